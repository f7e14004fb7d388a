package wordtray.lexicon.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.BoardProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Remark;

/** Reads a board in any of the forms that people write. See {@code docs/files.md}. */
public final class BoardReader {

    /** Several times the longest way to write the largest board. */
    public static final int MAX_CHARACTERS = 100_000;

    private static final int MOST_TITLE_LINES = 4;

    private static final Pattern FRAME = Pattern.compile("\\h*\\+[-+]*\\h*");
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,3}) ?[ x×] ?([1-9]\\d{0,3})");

    private final FaceReader faceReader;
    private final Consumer<Remark> remarks;

    /** For the game's own text, and for a board that the player is about to see. */
    public BoardReader(Folding folding) {
        this(folding, _ -> {});
    }

    /** The remarks say what was made of a line that could be a title. */
    public BoardReader(Folding folding, Consumer<Remark> remarks) {
        this.faceReader = new FaceReader(folding);
        this.remarks = remarks;
    }

    public Board read(Path file) {
        return read(TextFile.read(file, 1), new Location.File(file.toString()));
    }

    public Board read(String text) {
        return read(text, new Location.BoardText(text));
    }

    private Board read(String text, Location location) {
        try {
            return parse(text);
        } catch (InputException problem) {
            throw problem.at(location);
        }
    }

    private Board parse(String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw new InputException(new BoardProblem.TooLarge());
        }
        List<WrittenRow> rows = rows(text.indexOf('\n') < 0 && text.indexOf('\r') < 0 ? text : withoutTitles(text));
        Size stated = rows.isEmpty() ? null : Size.of(rows.getFirst());
        if (stated != null) {
            rows.removeFirst();
        }
        if (rows.isEmpty()) {
            throw new InputException(new BoardProblem.Empty());
        }
        try {
            return arrange(rows, stated, text);
        } catch (InputException problem) {
            // A stray character is the likelier cause of a wrong shape, and the more useful one to name.
            rows.forEach(row -> row.pieces().forEach(faceReader::facesOfRun));
            throw problem;
        }
    }

    private String withoutTitles(String text) {
        List<String> lines = text.strip().lines().toList();
        for (int first = 1; first < Math.min(lines.size(), MOST_TITLE_LINES + 1); first++) {
            String below = String.join("\n", lines.subList(first, lines.size()));
            List<WrittenRow> rows = rows(below);
            boolean sized = !rows.isEmpty() && Size.of(rows.getFirst()) != null;
            if (sized || (BoardTitle.isSquare(rows) && !text.contains("/"))) {
                return withoutTitles(text, lines.subList(0, first), below);
            }
        }
        return text;
    }

    private String withoutTitles(String text, List<String> above, String below) {
        List<String> titles =
                above.stream().filter(line -> !rows(line).isEmpty()).toList();
        List<String> rows = below.lines().filter(line -> !rows(line).isEmpty()).toList();
        if (titles.isEmpty()) {
            return text;
        }
        boolean gap = below.lines().findFirst().orElseThrow().isBlank()
                && below.strip().lines().noneMatch(String::isBlank);
        Optional<String> size = titles.stream()
                .filter(line -> Size.of(rows(line).getFirst()) != null)
                .findFirst();
        if (size.isEmpty() && titles.stream().allMatch(line -> BoardTitle.isTitle(line, gap, rows))) {
            remarks.accept(new Remark.SkippedBoardTitle(titles.getFirst().strip()));
            return below;
        }
        if (size.isEmpty()
                && titles.size() == 1
                && WrittenRow.of(titles.getFirst()).canHave(rows.size())) {
            remarks.accept(new Remark.TookFirstRow(titles.getFirst().strip(), rows.size() + 1, rows.size()));
        }
        return text;
    }

    private static List<WrittenRow> rows(String text) {
        List<WrittenRow> rows = new ArrayList<>();
        for (StringTokenizer lines = new StringTokenizer(text, "/\r\n"); lines.hasMoreTokens(); ) {
            String line = lines.nextToken();
            WrittenRow row = WrittenRow.of(line);
            if (!row.pieces().isEmpty()
                    && !(line.contains("+") && FRAME.matcher(line).matches())) {
                rows.add(row);
            }
        }
        return rows;
    }

    private Board arrange(List<WrittenRow> rows, @Nullable Size stated, String text) {
        if (rows.size() > 1 || text.contains("/") || text.contains("+")) {
            return fromRows(rows, stated);
        }
        WrittenRow only = rows.getFirst();
        return only.isListOfRows() ? fromRows(only.asRows(), stated) : fromOneLine(only, stated);
    }

    /** The widest rectangle wins, so QU is two dice wherever it can be. */
    private Board fromRows(List<WrittenRow> rows, @Nullable Size stated) {
        if (stated != null && stated.rows() != rows.size()) {
            throw new InputException(new BoardProblem.WrongRowCount(stated.rows(), stated.columns(), rows.size()));
        }
        WrittenRow shortest = Collections.min(rows, Comparator.comparingInt(WrittenRow::most));
        int columns = stated == null ? shortest.most() : stated.columns();
        List<Face> faces = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            WrittenRow row = rows.get(index);
            if (!row.canHave(columns)) {
                throw new InputException(
                        stated == null
                                ? new BoardProblem.Ragged(rows.indexOf(shortest) + 1, columns, index + 1, row.most())
                                : new BoardProblem.WrongRowLength(stated.rows(), columns, index + 1, row.most()));
            }
            faces.addAll(row.faces(columns, faceReader));
        }
        return board(rows.size(), columns, faces);
    }

    private Board fromOneLine(WrittenRow line, @Nullable Size stated) {
        int side = (int) Math.sqrt(line.most());
        Size size = stated == null ? new Size(side, side) : stated;
        int count = size.rows() * size.columns();
        if (line.canHave(count)) {
            return board(size.rows(), size.columns(), line.faces(count, faceReader));
        }
        if (line.most() > Board.MAX_CELLS) {
            throw new InputException(new BoardProblem.TooLarge());
        }
        throw new InputException(
                stated == null
                        ? new BoardProblem.NotSquare(line.most())
                        : new BoardProblem.WrongDiceCount(stated.rows(), stated.columns(), line.most()));
    }

    private static Board board(int rows, int columns, List<Face> faces) {
        if (faces.size() > Board.MAX_CELLS) {
            throw new InputException(new BoardProblem.TooLarge());
        }
        return new Board(rows, columns, faces);
    }

    /** What a first line of two numbers says. */
    private record Size(int rows, int columns) {
        static @Nullable Size of(WrittenRow line) {
            if (!Character.isDigit(line.pieces().getFirst().charAt(0))) {
                return null;
            }
            Matcher size = SIZE.matcher(String.join(" ", line.pieces()));
            return size.matches() ? new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))) : null;
        }
    }
}
