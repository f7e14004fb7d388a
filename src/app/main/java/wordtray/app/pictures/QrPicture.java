package wordtray.app.pictures;

import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** A QR code, as large as fits. For a camera's sake, its squares are whole pixels, and always black on white. */
public final class QrPicture extends Region {
    private final Canvas canvas = new Canvas();
    private List<List<Boolean>> squares = List.of();

    public QrPicture() {
        canvas.setManaged(false);
        getChildren().add(canvas);
        getStyleClass().add("qr");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    }

    /** Row by row, with the margin. A dark square is true. */
    public void show(List<List<Boolean>> shown) {
        squares = shown;
        canvas.setWidth(0);
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double square = Math.floor(Math.min(getWidth(), getHeight()) / Math.max(1, squares.size()));
        double side = square * squares.size();
        canvas.relocate(Math.floor((getWidth() - side) / 2), Math.floor((getHeight() - side) / 2));
        if (Math.abs(side - canvas.getWidth()) > 0) {
            canvas.setWidth(side);
            canvas.setHeight(side);
            draw(square, side);
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    private void draw(double square, double side) {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, side, side);
        pen.setFill(Color.WHITE);
        pen.fillRoundRect(0, 0, side, side, 3 * square, 3 * square);
        pen.setFill(Color.BLACK);
        for (int row = 0; row < squares.size(); row++) {
            for (int column = 0; column < squares.size(); column++) {
                if (squares.get(row).get(column)) {
                    pen.fillRect(column * square, row * square, square, square);
                }
            }
        }
    }
}
