package wordtray.lexicon.files;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.BoardProblem;
import wordtray.lexicon.input.InputException;

/** Reads faces as they are written in boards and dice files. Safe to share. */
final class FaceReader {
    /** Spaces, and what spreadsheets and the framed tray put between and around cells. */
    private static final String BETWEEN = ",;|\" \t\u00A0\u1680\u180E\u202F\u205F\u3000"
            + "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A";

    private final Map<Integer, Face> byLetter = new ConcurrentHashMap<>();
    private final Folding folding;

    FaceReader(Folding folding) {
        this.folding = folding;
    }

    /** The pieces of a line, which are faces or runs of faces. */
    static List<String> pieces(String line) {
        EntryLimit.checkMarks(line);
        String composed = Normalizer.normalize(line, Normalizer.Form.NFC);
        if (Folding.isSpellable(composed)) {
            return List.of(composed);
        }
        List<String> pieces = new ArrayList<>();
        StringTokenizer tokens = new StringTokenizer(composed, BETWEEN);
        while (tokens.hasMoreTokens()) {
            pieces.add(tokens.nextToken());
        }
        return pieces;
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

    /** A face for each letter of a run. */
    List<Face> facesOfRun(String run) {
        List<Face> faces = new ArrayList<>(run.length());
        for (int at = 0; at < run.length(); at = run.offsetByCodePoints(at, 1)) {
            faces.add(byLetter.computeIfAbsent(run.codePointAt(at), letter -> face(Character.toString(letter))));
        }
        return faces;
    }

    private Face face(String text) {
        if (text.equals("#")) {
            return Face.BLANK;
        }
        String letters = folding.fold(text);
        if (!Folding.isSpellable(letters) || RuleSet.lengthOf(letters) > 2) {
            throw new InputException(new BoardProblem.BadFace(text));
        }
        return new Face(letters);
    }
}
