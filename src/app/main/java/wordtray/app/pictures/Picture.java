package wordtray.app.pictures;

import java.io.ByteArrayInputStream;
import java.util.Optional;
import javafx.beans.NamedArg;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import wordtray.lexicon.language.Pictures;

/** One of the bundled pictures, as large as fits. It is decoration, so whatever holds it must have the name. */
public class Picture extends Drawing {
    private static final double SIZE = 100;

    /** Takes the code point of the picture's emoji, in hexadecimal. */
    public Picture(@NamedArg("code") String code) {
        super(SIZE, SIZE);
        Optional<byte[]> file = Pictures.png(code);
        if (file.isEmpty()) {
            // A list may have any emoji for a clue, and the system's font may know it.
            Text emoji = new Text(0, 0.85 * SIZE, Character.toString(Integer.parseInt(code, 16)));
            emoji.setFont(Font.font(0.8 * SIZE));
            shapes().add(emoji);
            return;
        }
        Rectangle ground = styled(new Rectangle(SIZE, SIZE), "picture-ground");
        ground.setArcWidth(SIZE / 3);
        ground.setArcHeight(SIZE / 3);
        ImageView image = new ImageView(new Image(new ByteArrayInputStream(file.get())));
        image.setFitWidth(SIZE);
        image.setFitHeight(SIZE);
        shapes().addAll(ground, image);
    }
}
