package wordtray.data.files;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.data.text.InputException;
import wordtray.data.text.Wording;

/** Reads faces as they are written in boards and dice files. */
record FaceReader(Folding folding) {

    /** Spaces, and what spreadsheets and the framed tray put between and around cells. */
    private static final Pattern BETWEEN = Pattern.compile("[\\h,;|\"]+");

    /** The pieces of a line, which are faces or runs of faces. */
    static List<String> pieces(String line) {
        return BETWEEN.splitAsStream(Normalizer.normalize(line, Normalizer.Form.NFC))
                .filter(piece -> !piece.isEmpty())
                .toList();
    }

    /** Splits a run into single letters. */
    static List<String> letters(String run) {
        return run.codePoints().mapToObj(Character::toString).toList();
    }

    /** Splits a run into single letters, except that Q and U side by side stay together. */
    static List<String> lettersJoiningQu(String run) {
        return letters(run.replaceAll("[Qq][Uu]", "q"));
    }

    List<Face> faces(List<String> texts) {
        return texts.stream().map(this::face).toList();
    }

    private Face face(String text) {
        if (text.equals("#")) {
            return Face.BLANK;
        }
        String letters = folding.fold(text);
        if (!Folding.isSpellable(letters) || RuleSet.lengthOf(letters) > 2) {
            throw new InputException("face.bad", Wording.excerpt(text));
        }
        return new Face(letters);
    }
}
