package wordtray.text.script;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Writer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes tables that a spreadsheet can open safely. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("^(?=\\s*[=+\\-@])");

    private final CsvWriter writer;

    /** Nothing is buffered here, so flushing and closing the output are left to its owner. */
    public Csv(Writer out, String... header) {
        writer = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(out);
        writer.writeRecord(header);
    }

    /** Text that a spreadsheet would run as a formula gets an apostrophe in front, which keeps it text. */
    public void row(Object... cells) {
        writer.writeRecord(Stream.of(cells)
                .map(cell -> cell instanceof String text ? FORMULA.matcher(text).replaceFirst("'") : cell.toString())
                .toList());
    }
}
