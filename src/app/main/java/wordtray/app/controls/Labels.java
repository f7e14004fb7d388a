package wordtray.app.controls;

import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Makes labels. */
public final class Labels {
    private Labels() {}

    public static Label of(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** A label that is never cut short. */
    public static Label fixed(String text, String style) {
        Label label = of(text, style);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** Names a control with a value for screen readers. Its accessible text would be read in place of the value. */
    public static void name(Control control, String name) {
        new Label(name).setLabelFor(control);
    }
}
