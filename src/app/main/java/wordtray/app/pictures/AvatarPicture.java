package wordtray.app.pictures;

import java.util.List;
import javafx.scene.shape.Circle;
import wordtray.core.players.Avatar;

/** A player's face, on a disc of its own colour. */
public final class AvatarPicture extends Picture {
    private static final int COLOURS = 6;

    public AvatarPicture(Avatar avatar) {
        super(avatar.picture());
        getStyleClass().add("face");
        shapes().getLast().setScaleX(0.86);
        shapes().getLast().setScaleY(0.86);
        shapes().addFirst(styled(
                new Circle(50, 50, 50), "avatar-" + List.of(Avatar.values()).indexOf(avatar) % COLOURS));
    }
}
