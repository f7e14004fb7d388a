package wordtray.lexicon.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Remark;

/** Reads a set of dice, one die on each line. See {@code docs/files.md}. */
public final class DiceReader {

    private static final int FACES = 6;
    private static final Set<Integer> TRAYS = Set.of(9, 16, 25, 36);

    /** A die may start with a blank, so a comment needs a space after its # and a word that is no face. */
    private static final Pattern COMMENT = Pattern.compile("\\h*#+\\h.*\\p{L}{3}.*");

    private static final Pattern FACE_START = Pattern.compile("(?=[\\p{Lu}#])");

    private static final Pattern LABEL = Pattern.compile("(?i)\"?(?:(?:die|dice|cube)\\h*)?\\d+\"?[.):,;\\h]+");

    /** Tanglet's files have the dice for 4×4, and then those for 5×5. */
    private static final int TANGLET_SMALL = 16;

    private static final int TANGLET_ALL = 41;
    private static final int MOST_TITLES = 4;

    private final FaceReader faceReader;
    private final Consumer<Remark> remarks;

    public DiceReader(Folding folding, Consumer<Remark> remarks) {
        this.faceReader = new FaceReader(folding);
        this.remarks = remarks;
    }

    public DiceFile read(Path file) {
        return read(String.valueOf(file.getFileName()), file.toString(), text(file));
    }

    static String text(Path file) {
        return TextFile.read(file, 1);
    }

    public DiceFile read(String name, String text) {
        return read(name, name, text);
    }

    private DiceFile read(String name, String source, String text) {
        List<TextLine> lines = TextLine.numbered(text)
                .filter(line -> (TextLine.hasLetter(line.text())
                                || FaceReader.pieces(line.text()).stream().anyMatch(piece -> piece.contains("#")))
                        && !COMMENT.matcher(line.text()).matches())
                .toList();
        int titles = titles(lines);
        List<Die> dice =
                lines.stream().skip(titles).map(line -> die(line, source)).toList();
        if (!isWholeFile(dice.size())) {
            throw new InputException(new DiceProblem.WrongCount(dice.size()))
                    .at(new Location.Line(source, text.lines().count()));
        }
        if (titles > 0) {
            remarks.accept(
                    new Remark.SkippedTitles(source, titles, lines.getFirst().text()));
        }
        if (dice.size() != TANGLET_ALL) {
            return new DiceFile(new DiceSet(name, dice));
        }
        remarks.accept(new Remark.TookTwoSets(source));
        return new DiceFile(List.of(
                new DiceSet(name, dice.subList(0, TANGLET_SMALL)),
                new DiceSet(name, dice.subList(TANGLET_SMALL, TANGLET_ALL))));
    }

    /** Lines are titles only if they are unlike dice, and a whole set is left without them. */
    private int titles(List<TextLine> lines) {
        for (int titles = 0; titles <= MOST_TITLES && titles < lines.size(); titles++) {
            if (isWholeFile(lines.size() - titles)) {
                return titles;
            }
            if (!isUnlikeADie(lines.get(titles))) {
                break;
            }
        }
        return 0;
    }

    /** A title of six letters, such as French, would also do as a die. */
    private boolean isUnlikeADie(TextLine line) {
        try {
            var _ = die(line, "");
            return line.text().matches("\\p{Lu}\\p{Ll}{5}");
        } catch (InputException _) {
            return true;
        }
    }

    private static boolean isWholeFile(int dice) {
        return TRAYS.contains(dice) || dice == TANGLET_ALL;
    }

    private Die die(TextLine line, String source) {
        Matcher label = LABEL.matcher(line.text());
        List<String> pieces = FaceReader.pieces(
                label.lookingAt() ? line.text().substring(label.end()) : TextLine.unmarked(line.text()));
        try {
            return die(pieces);
        } catch (InputException problem) {
            throw problem.at(new Location.Line(source, line.number()));
        }
    }

    private Die die(List<String> pieces) {
        List<Face> faces = faceReader.faces(pieces.size() == 1 ? split(pieces.getFirst()) : pieces);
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
