package wordtray.lexicon.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;

/** Reads a set of dice, one die on each line. See {@code docs/files.md}. */
public final class DiceReader {

    private static final int FACES = 6;
    private static final Set<Integer> TRAYS = Set.of(9, 16, 25, 36);

    /** A die may start with a blank, so a comment needs a space after its # and a word that is no face. */
    private static final Pattern COMMENT = Pattern.compile("\\h*#+\\h.*\\p{L}{3}.*");

    private static final Pattern FACE_START = Pattern.compile("(?=[\\p{Lu}#])");

    private final FaceReader faceReader;

    public DiceReader(Folding folding) {
        this.faceReader = new FaceReader(folding);
    }

    public DiceSet read(Path file) {
        return new DiceSet(String.valueOf(file.getFileName()), dice(text(file), file.toString()));
    }

    static String text(Path file) {
        return TextFile.read(file, 1);
    }

    public DiceSet read(String name, String text) {
        return new DiceSet(name, dice(text, name));
    }

    private List<Die> dice(String text, String source) {
        List<Die> dice = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            List<String> pieces = FaceReader.pieces(line);
            boolean isCount = dice.isEmpty() && String.join(" ", pieces).matches("\\d+");
            if (!pieces.isEmpty() && !isCount && !COMMENT.matcher(line).matches()) {
                try {
                    dice.add(die(pieces));
                } catch (InputException problem) {
                    throw problem.at(new Location.Line(source, number));
                }
            }
        }
        if (!TRAYS.contains(dice.size())) {
            throw new InputException(new DiceProblem.WrongCount(dice.size())).at(new Location.Line(source, number));
        }
        return dice;
    }

    private Die die(List<String> pieces) {
        List<Face> faces = faceReader.faces(pieces.size() > 1 ? pieces : split(pieces.getFirst()));
        if (faces.size() != FACES) {
            throw new InputException(new DiceProblem.WrongFaces(faces.size()));
        }
        return new Die(faces);
    }

    /** Six letters are six faces. More need capitals to mark where faces start, unless the only pair is QU. */
    private static List<String> split(String run) {
        List<String> letters = FaceReader.letters(run);
        if (letters.size() <= FACES) {
            return letters;
        }
        List<String> byCapitals = FACE_START.splitAsStream(run).toList();
        return byCapitals.size() == FACES ? byCapitals : FaceReader.lettersJoiningQu(run);
    }
}
