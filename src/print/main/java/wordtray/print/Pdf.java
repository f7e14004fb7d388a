package wordtray.print;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.openpdf.text.Document;
import org.openpdf.text.ExceptionConverter;
import org.openpdf.text.Image;
import org.openpdf.text.Rectangle;
import org.openpdf.text.pdf.PdfContentByte;
import org.openpdf.text.pdf.PdfWriter;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.language.Pictures;

/** Writes marks as a PDF, whose pages are measured from the bottom. */
record Pdf(PdfContentByte ink, float height, Typeface typeface) {
    static void write(Handout handout, String title, Typeface typeface, OutputStream out, Progress progress)
            throws IOException {
        Paper paper = handout.paper();
        try {
            Document document = new Document(new Rectangle(paper.width(), paper.height()));
            PdfWriter writer = PdfWriter.getInstance(document, out);
            document.addTitle(title);
            document.addCreator("Wordtray");
            document.open();
            Pdf pdf = new Pdf(writer.getDirectContent(), paper.height(), typeface);
            for (int page = 0; page < handout.pageCount(); page++) {
                progress.reach((double) page / handout.pageCount());
                document.newPage();
                pdf.ink.setLineCap(PdfContentByte.LINE_CAP_ROUND);
                pdf.ink.setLineJoin(PdfContentByte.LINE_JOIN_ROUND);
                handout.page(page).forEach(pdf::draw);
            }
            document.close();
        } catch (ExceptionConverter wrapped) {
            throw wrapped.getException() instanceof IOException cause ? cause : new IOException(wrapped);
        }
    }

    private void draw(Mark mark) {
        switch (mark) {
            case Mark.Text(Mark.Point at, String text, Mark.Style style) -> {
                ink.beginText();
                ink.setGrayFill((float) style.shade());
                ink.setFontAndSize(typeface.font(style), (float) style.size());
                ink.setTextMatrix((float) at.x(), up(at.y()));
                ink.showText(text);
                ink.endText();
            }
            case Mark.Picture(Area area, String code) -> picture(area, code);
            case Mark.Box(Area area, double corner, double width, double shade) -> {
                choose(width, shade);
                ink.roundRectangle(
                        (float) area.x(), up(area.bottom()), (float) area.width(), (float) area.height(), (float)
                                corner);
                ink.stroke();
            }
            case Mark.Line(List<Mark.Point> points, double width, double shade) -> {
                choose(width, shade);
                ink.moveTo((float) points.getFirst().x(), up(points.getFirst().y()));
                points.stream().skip(1).forEach(point -> ink.lineTo((float) point.x(), up(point.y())));
                ink.stroke();
            }
        }
    }

    private void picture(Area area, String code) {
        try {
            ink.addImage(
                    Image.getInstance(Pictures.png(code).orElseThrow()),
                    (float) area.width(),
                    0,
                    0,
                    (float) area.height(),
                    (float) area.x(),
                    up(area.bottom()));
        } catch (IOException failure) {
            throw new ExceptionConverter(failure);
        }
    }

    private void choose(double width, double shade) {
        ink.setLineWidth((float) width);
        ink.setGrayStroke((float) shade);
    }

    private float up(double y) {
        return (float) (height - y);
    }
}
