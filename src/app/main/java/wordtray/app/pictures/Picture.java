package wordtray.app.pictures;

import static java.util.Objects.requireNonNull;

import javafx.scene.image.ImageView;

/** One of the bundled pictures, as large as fits. It is decoration, so whatever holds it must have the name. */
public class Picture extends Drawing {
    private static final double SIZE = 100;

    /** Takes the code point of the picture's emoji, in hexadecimal. */
    public Picture(String code) {
        super(SIZE, SIZE);
        ImageView image = new ImageView(
                requireNonNull(Picture.class.getResource(code + ".png"), code).toExternalForm());
        image.setFitWidth(SIZE);
        image.setFitHeight(SIZE);
        shapes().add(image);
    }
}
