package wordtray.core.dice;

import java.util.List;
import wordtray.core.board.Face;

/** A die. A real one has six faces; one that stands for a random letter has a face for each letter. */
public record Die(List<Face> faces) {

    public Die {
        if (faces.isEmpty()) {
            throw new IllegalArgumentException("A die needs a face");
        }
        faces = List.copyOf(faces);
    }
}
