package wordtray.text.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.lexicon.files.WholeFile;

/** Writes tables that a spreadsheet can open safely. */
public final class Csv {
    /** Where a formula could start. A spreadsheet that splits at semicolons or tabs ignores quotes in mid-cell. */
    private static final Pattern FORMULA = Pattern.compile("(?<=^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@])");

    private static final QuoteStrategy QUOTE_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.contains(";") || value.contains("\t");
        }
    };

    private final CsvWriter writer;

    /** Nothing is buffered here, so flushing and closing the output are left to its owner. */
    public Csv(Writer out, String... header) {
        writer = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(QUOTE_SEPARATORS)
                .bufferSize(0)
                .build(out);
        writer.writeRecord(header);
    }

    /** Saves a table as a file for a spreadsheet. One that is there already is replaced only by a whole one. */
    public static void save(Path file, Consumer<Writer> table) {
        WholeFile.write(file, bytes -> {
            Writer out = new OutputStreamWriter(bytes, UTF_8);
            // Without a byte-order mark, Excel reads names in the machine's old code page.
            out.write('\uFEFF');
            table.accept(out);
            out.flush();
        });
    }

    /** Text that a spreadsheet would run as a formula gets an apostrophe in front, which keeps it text. */
    public void row(Object... cells) {
        writer.writeRecord(Stream.of(cells)
                .map(cell -> cell instanceof String text ? FORMULA.matcher(text).replaceAll("'") : cell.toString())
                .toList());
    }
}
