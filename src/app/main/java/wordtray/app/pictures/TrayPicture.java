package wordtray.app.pictures;

import java.util.Collections;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import wordtray.app.tray.DieSide;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;

/** A small picture of a tray, which cannot be played. */
public final class TrayPicture extends Drawing {
    private static final double SIZE = 440;
    private static final double RIM = 20;

    public TrayPicture() {
        super(SIZE, SIZE);
        getStyleClass().add("tray-picture");
    }

    public TrayPicture(Board board) {
        this();
        show(board);
    }

    public void show(Board board) {
        double pitch = (SIZE - 2 * RIM) / Math.max(board.rows(), board.columns());
        shapes().setAll(styled(new Rectangle(SIZE, SIZE), "tray-base", "rounded"));
        for (Cell cell : board.cells()) {
            DieSide die = new DieSide(board.face(cell));
            die.getTransforms()
                    .addAll(
                            new Translate(RIM + (cell.column() + 0.5) * pitch, RIM + (cell.row() + 0.5) * pitch),
                            new Scale(0.88 * pitch / DieSide.SIZE, 0.88 * pitch / DieSide.SIZE));
            shapes().add(die);
        }
    }

    /** A classic tray that gives nothing away. */
    public static Board unknown() {
        return new Board(4, 4, Collections.nCopies(16, new Face("?")));
    }
}
