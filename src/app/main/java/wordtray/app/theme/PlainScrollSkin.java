package wordtray.app.theme;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * Paints a scroll pane's content directly. The usual skin paints it into a texture first, which doubles the cost of
 * every change, and stays in memory long after its screen has gone. {@code controls.css} names this class.
 */
public final class PlainScrollSkin extends ScrollPaneSkin {
    public PlainScrollSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
    }
}
