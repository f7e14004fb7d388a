package wordtray.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** A PDF as another library reads it. */
record ReadPdf(
        List<String> pages, List<List<TextPosition>> letters, float width, boolean fontsEmbedded, boolean hasPictures) {
    static ReadPdf of(Path file) throws IOException {
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            List<String> pages = new ArrayList<>();
            List<List<TextPosition>> letters = new ArrayList<>();
            PDFTextStripper stripper = new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    letters.getLast().add(letter);
                    super.processTextPosition(letter);
                }
            };
            boolean embedded = true;
            boolean pictures = false;
            for (PDPage page : document.getPages()) {
                letters.add(new ArrayList<>());
                stripper.setStartPage(letters.size());
                stripper.setEndPage(letters.size());
                pages.add(stripper.getText(document));
                for (COSName font : page.getResources().getFontNames()) {
                    embedded &= page.getResources().getFont(font).isEmbedded();
                }
                pictures |= page.getResources().getXObjectNames().iterator().hasNext();
            }
            return new ReadPdf(pages, letters, document.getPage(0).getMediaBox().getWidth(), embedded, pictures);
        }
    }

    /** The board of a page that has one, from where its large letters stand. */
    String board(int page) {
        Map<Integer, String> rows = letters.get(page).stream()
                .filter(letter -> letter.getFontSizeInPt() > 24)
                .sorted(Comparator.comparing(TextPosition::getX))
                .collect(Collectors.groupingBy(
                        letter -> Math.round(letter.getY()),
                        TreeMap::new,
                        Collectors.mapping(TextPosition::getUnicode, Collectors.joining())));
        return String.join("/", rows.values());
    }
}
