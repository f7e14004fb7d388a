package wordtray.app.common;

import javafx.scene.control.Control;
import javafx.scene.control.Label;

/** Names controls for screen readers. */
public final class Names {
    private Names() {}

    /** For a control with a value, such as a field. Its accessible text would be read in place of the value. */
    public static void give(Control control, String name) {
        new Label(name).setLabelFor(control);
    }
}
