package wordtray.data.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.words.Folding;

/**
 * A short cut for the boards that programs write by the million: ASCII letters, as a square or in equal rows between
 * slashes. It gives just what a {@link BoardReader} would in full.
 */
final class PlainBoards {
    private static final int ASCII = 128;

    /** Null for a character that is no face. */
    private final @Nullable Face[] faces = new Face[ASCII];

    PlainBoards(Folding folding) {
        for (char letter = 'A'; letter < ASCII; letter++) {
            faces[letter] = Character.isLetter(letter) ? new Face(folding.fold(String.valueOf(letter))) : null;
        }
    }

    /** Gives nothing for text in any other form. */
    Optional<Board> read(String text) {
        int slash = text.indexOf('/');
        int columns = slash < 0 ? (int) Math.sqrt(text.length()) : slash;
        int stride = slash < 0 ? columns : columns + 1;
        int rows = slash < 0 ? columns : (text.length() + 1) / stride;
        if (columns == 0 || (rows - 1) * stride + columns != text.length() || rows * columns > Board.MAX_CELLS) {
            return Optional.empty();
        }
        List<Face> read = new ArrayList<>(rows * columns);
        for (int start = 0; start < text.length(); start += stride) {
            if (!addRow(text, start, start + columns, read)
                    || (slash >= 0 && start > 0 && text.charAt(start - 1) != '/')) {
                return Optional.empty();
            }
        }
        return Optional.of(new Board(rows, columns, read));
    }

    private boolean addRow(String text, int from, int to, List<Face> read) {
        for (int at = from; at < to; at++) {
            Face face = text.charAt(at) < ASCII ? faces[text.charAt(at)] : null;
            if (face == null) {
                return false;
            }
            read.add(face);
        }
        return true;
    }
}
