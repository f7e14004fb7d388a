package wordtray.data.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Board;
import wordtray.core.words.Folding;
import wordtray.data.text.InputException;
import wordtray.data.text.Wording;

/** Reads a board in any of the forms that people write. See {@code docs/files.md}. */
public final class BoardReader {

    /** Several times the longest way to write the largest board. */
    public static final int MAX_CHARACTERS = 100_000;

    private static final Pattern FRAME = Pattern.compile("\\h*\\+[-+]*\\h*");
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,3}) ?[ x×] ?([1-9]\\d{0,3})");

    private final FaceReader faceReader;
    private final PlainBoards plain;

    public BoardReader(Folding folding) {
        this.faceReader = new FaceReader(folding);
        this.plain = new PlainBoards(folding);
    }

    public Board read(Path file) {
        return read(TextFile.read(file, 1), file);
    }

    public Board read(String text) {
        return plain.read(text).orElseGet(() -> read(text, Wording.say("where.board", Wording.excerpt(text.strip()))));
    }

    private Board read(String text, Object source) {
        try {
            return parse(text);
        } catch (InputException problem) {
            throw problem.in(source);
        }
    }

    private Board parse(String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw new InputException("board.large", Board.MAX_CELLS);
        }
        List<WrittenRow> rows = text.replace('/', '\n')
                .lines()
                .filter(line -> !FRAME.matcher(line).matches())
                .map(WrittenRow::of)
                .filter(row -> !row.pieces().isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        Size stated = rows.isEmpty() ? null : Size.of(rows.getFirst());
        if (stated != null) {
            rows.removeFirst();
        }
        if (rows.isEmpty()) {
            throw new InputException("board.empty");
        }
        rows.forEach(row -> row.pieces().forEach(piece -> faceReader.faces(FaceReader.letters(piece))));
        if (rows.size() > 1 || text.contains("/") || text.contains("+")) {
            return fromRows(rows, stated);
        }
        WrittenRow only = rows.getFirst();
        return only.isListOfRows() ? fromRows(only.asRows(), stated) : fromOneLine(only, stated);
    }

    /** The widest rectangle wins, so QU is two dice wherever it can be. */
    private Board fromRows(List<WrittenRow> rows, @Nullable Size stated) {
        if (stated != null && stated.rows() != rows.size()) {
            throw stated.but("board.size.rows", rows.size());
        }
        WrittenRow shortest = Collections.min(rows, Comparator.comparingInt(WrittenRow::most));
        int columns = stated == null ? shortest.most() : stated.columns();
        List<String> cells = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            WrittenRow row = rows.get(index);
            if (!row.canHave(columns)) {
                throw stated == null
                        ? new InputException("board.ragged", rows.indexOf(shortest) + 1, columns, index + 1, row.most())
                        : stated.but("board.size.row", index + 1, row.most());
            }
            cells.addAll(row.cells(columns));
        }
        return board(rows.size(), columns, cells);
    }

    private Board fromOneLine(WrittenRow line, @Nullable Size stated) {
        int side = (int) Math.sqrt(line.most());
        Size size = stated == null ? new Size(side, side) : stated;
        int count = size.rows() * size.columns();
        if (line.canHave(count)) {
            return board(size.rows(), size.columns(), line.cells(count));
        }
        if (line.most() > Board.MAX_CELLS) {
            throw new InputException("board.large", Board.MAX_CELLS);
        }
        throw stated == null
                ? new InputException("board.notSquare", line.most())
                : stated.but("board.size.dice", line.most());
    }

    private Board board(int rows, int columns, List<String> cells) {
        if (cells.size() > Board.MAX_CELLS) {
            throw new InputException("board.large", Board.MAX_CELLS);
        }
        return new Board(rows, columns, faceReader.faces(cells));
    }

    /** What a first line of two numbers says. */
    private record Size(int rows, int columns) {

        static @Nullable Size of(WrittenRow line) {
            Matcher size = SIZE.matcher(String.join(" ", line.pieces()));
            return size.matches() ? new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))) : null;
        }

        InputException but(String key, Object... arguments) {
            return new InputException("board.size", rows, columns, Wording.say(key, arguments));
        }
    }
}
