package wordtray.app.pictures;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.SVGPath;
import wordtray.core.players.Nametag;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;

/** A rival's face, on a die of its own colour. */
public final class RivalFace extends Drawing {
    /** Paths on a square of 100, painted in this order: in the second colour, in white, in ink, and as lines of ink. */
    private record Features(String trim, String white, String ink, String lines) {}

    public RivalFace(Strength rival) {
        super(100, 100);
        getStyleClass().addAll("face", "face-" + rival.name().toLowerCase(Locale.ROOT));
        Features features = features(rival);
        shapes().addAll(
                        path(
                                "M32 20h36a22 22 0 0 1 22 22v36a22 22 0 0 1-22 22"
                                        + "H32a22 22 0 0 1-22-22V42a22 22 0 0 1 22-22z",
                                "face-side"),
                        path(
                                "M32 18h36a22 22 0 0 1 22 22v32a22 22 0 0 1-22 22"
                                        + "H32a22 22 0 0 1-22-22V40a22 22 0 0 1 22-22z",
                                "face-skin"),
                        path(features.trim(), "face-trim"),
                        path(features.white(), "face-white"),
                        path(features.ink(), "face-ink"),
                        path(features.lines(), "face-lines"));
    }

    /** A rival's face or a player's, or a plain disc with a figure on it for anyone else. */
    public static Region of(Nametag who) {
        if (who.id() instanceof RivalId rival) {
            return new RivalFace(rival.strength());
        }
        if (who.avatar().isPresent()) {
            return new AvatarPicture(who.avatar().orElseThrow());
        }
        Drawing person = styled(new Drawing(100, 100), "face");
        person.shapes()
                .addAll(
                        styled(new Circle(50, 57, 42), "face-figure"),
                        path(disc(50, 45, 13) + "M27 80a23 18 0 0 1 46 0z", "face-ink"));
        return person;
    }

    private static Features features(Strength rival) {
        return switch (rival) {
            case BEGINNER ->
                new Features(
                        "M50 20C48 8 38 2 28 5c1 10 9 15 22 15zM50 20C52 6 64-1 76 2c-1 12-12 18-26 18z",
                        disc(35, 52, 12) + disc(65, 52, 12),
                        disc(37, 51, 6) + disc(63, 51, 6),
                        "M43 74q7 7 14 0");
            case CASUAL ->
                new Features(
                        "M10 38a22 22 0 0 1 22-22h36a22 22 0 0 1 21 15h11v7z",
                        "",
                        "M20 46h26v8a11 11 0 0 1-11 10h-4a11 11 0 0 1-11-10z"
                                + "M54 46h26v8a11 11 0 0 1-11 10h-4a11 11 0 0 1-11-10z",
                        "M44 49h12M38 77q16 6 28-5");
            case KEEN ->
                new Features(
                        "M13 28h74l3 12H10zM88 32l12-12v10zM88 34l12 4-4 9z",
                        "M33 68h34a17 16 0 0 1-34 0z",
                        disc(36, 57, 5) + disc(64, 57, 5),
                        "M27 45l16 4M73 45l-16 4M33 68h34a17 16 0 0 1-34 0z");
            case EXPERT ->
                new Features(
                        "M50 2l44 14-44 14L6 16zM88 17h3v19h-3z",
                        disc(34, 53, 12) + disc(66, 53, 12),
                        disc(35, 54, 4) + disc(65, 54, 4)
                                + "M50 72c-6-5-14-1-22 6 10 4 18 2 22-2 4 4 12 6 22 2-8-7-16-11-22-6z",
                        disc(34, 53, 12) + disc(66, 53, 12) + "M46 52h8");
            case MASTER ->
                new Features(
                        "M22 28L18 3l18 12L50 0l14 15L82 3l-4 25z",
                        "M26 66q24-8 48 0C72 84 60 98 50 100 40 98 28 84 26 66z",
                        "",
                        "M26 50q9 8 18 0M56 50q9 8 18 0M43 74q7 4 14 0");
        };
    }

    private static String disc(int x, int y, int radius) {
        return String.format(
                Locale.ROOT,
                "M%d %da%3$d %3$d 0 1 0 %4$d 0a%3$d %3$d 0 1 0-%4$d 0z",
                x - radius,
                y,
                radius,
                2 * radius);
    }

    private static Node path(String content, String style) {
        SVGPath path = new SVGPath();
        path.setContent(content);
        return styled(path, style);
    }
}
