package wordtray.app.print;

import java.util.List;
import java.util.stream.DoubleStream;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import wordtray.app.pictures.Drawing;
import wordtray.app.pictures.Picture;
import wordtray.print.Area;
import wordtray.print.Mark;

/** A page as it will be printed, on white paper whatever the theme. */
final class PagePicture extends Drawing {
    PagePicture(PrintViewModel.Page page) {
        super(page.paper().width(), page.paper().height());
        Rectangle paper = new Rectangle(page.paper().width(), page.paper().height(), Color.WHITE);
        paper.setStroke(Color.GRAY);
        shapes().add(paper);
        page.marks().stream().map(PagePicture::shape).forEach(shapes()::add);
    }

    private static Node shape(Mark mark) {
        return switch (mark) {
            case Mark.Text(Mark.Point at, String text, Mark.Style style) -> {
                Text shape = new Text(at.x(), at.y(), text);
                shape.setFont(Font.font("Inter", style.bold() ? FontWeight.BOLD : FontWeight.NORMAL, style.size()));
                shape.setFill(Color.gray(style.shade()));
                yield shape;
            }
            case Mark.Picture(Area area, String code) -> {
                Picture picture = new Picture(code);
                picture.resizeRelocate(area.x(), area.y(), area.width(), area.height());
                picture.setManaged(false);
                yield picture;
            }
            case Mark.Box(Area area, double corner, double width, double shade) -> {
                Rectangle box = new Rectangle(area.x(), area.y(), area.width(), area.height());
                box.setArcWidth(2 * corner);
                box.setArcHeight(2 * corner);
                yield outlined(box, width, shade);
            }
            case Mark.Line(List<Mark.Point> points, double width, double shade) ->
                outlined(
                        new Polyline(points.stream()
                                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                                .toArray()),
                        width,
                        shade);
        };
    }

    private static Shape outlined(Shape shape, double width, double shade) {
        shape.setFill(null);
        shape.setStroke(Color.gray(shade));
        shape.setStrokeWidth(width);
        shape.setStrokeLineCap(StrokeLineCap.ROUND);
        shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return shape;
    }
}
