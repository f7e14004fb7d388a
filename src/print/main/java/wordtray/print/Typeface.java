package wordtray.print;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.openpdf.text.pdf.BaseFont;
import wordtray.lexicon.files.EntryLimit;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PrintProblem;

/** The game's own font, which every PDF embeds. */
final class Typeface {
    private static final String MORE = "…";

    private final BaseFont regular = load("Inter-Regular.ttf");
    private final BaseFont bold = load("Inter-Bold.ttf");

    BaseFont font(Mark.Style style) {
        return style.bold() ? bold : regular;
    }

    double width(String text, Mark.Style style) {
        return font(style).getWidthPoint(text, (float) style.size());
    }

    /**
     * The text on one line, with its accents composed and nothing invisible.
     *
     * @throws InputException if the font lacks one of its characters
     */
    String printable(String text) {
        EntryLimit.checkMarks(text);
        String plain = Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\p{Cc}\\p{Z}]", " ");
        plain.codePoints()
                .filter(character -> !regular.charExists(character))
                .findFirst()
                .ifPresent(character -> {
                    throw new InputException(new PrintProblem.NoGlyph(Character.toString(character), plain));
                });
        return plain;
    }

    /** Breaks text at its spaces. A word that is wider than a line is cut short. */
    List<String> wrap(String text, Mark.Style style, double width) {
        List<String> lines = new ArrayList<>();
        for (String word : printable(text).strip().split(" +", -1)) {
            if (!lines.isEmpty() && width(lines.getLast() + " " + word, style) <= width) {
                lines.add(lines.removeLast() + " " + word);
            } else {
                lines.add(cut(word, style, width));
            }
        }
        return lines;
    }

    /** The style, made smaller if the text would not otherwise fit a width. */
    Mark.Style fitting(String text, Mark.Style style, double width) {
        return new Mark.Style(
                style.size() * Math.min(1, width / width(printable(text), style)), style.bold(), style.shade());
    }

    private String cut(String word, Mark.Style style, double width) {
        String shown = word;
        for (int end = word.length() - 1; end > 0 && width(shown, style) > width; end--) {
            shown = word.substring(0, end) + MORE;
        }
        return shown;
    }

    private static BaseFont load(String file) {
        try (InputStream in = requireNonNull(Typeface.class.getResourceAsStream(file), file)) {
            return BaseFont.createFont(file, BaseFont.IDENTITY_H, BaseFont.EMBEDDED, false, in.readAllBytes(), null);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
