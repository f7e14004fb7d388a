package wordtray.lexicon.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a teacher's list, without its markup, in cells.
 *
 * @param cells split at tabs, or else at semicolons or commas; each keeps any number or bullet
 * @param explanation what follows a colon, a dash or a bracket, in a line that has no tabs
 */
record TargetLine(long number, String text, List<String> cells, String explanation) {
    private static final Pattern TAG = Pattern.compile("</?\\p{Alpha}[^<>]*>|\\[sound:[^\\[\\]]*]");
    private static final Pattern BREAK =
            Pattern.compile("(?i)<(?:br|/?div|/?p)\\b[^<>]*>|&nbsp;|[\\p{Cc}\\p{Z}&&[^\\t]]");
    private static final Map<String, String> ENTITIES =
            Map.of("&lt;", "<", "&gt;", ">", "&quot;", "\"", "&#39;", "'", "&#x27;", "'");
    private static final Pattern HASH_NUMBER = Pattern.compile("(?<=^|\\t)#(\\d+)");

    /** Columns that were lined up with spaces. */
    private static final Pattern GAP = Pattern.compile(" {3,}+| {1,2}(?=\\d+[.)] )");

    private static final Pattern EXPLANATION = Pattern.compile(":|[=→]| [-–—]|[-–—] |[–—]| (?=[(\\[])");
    private static final Pattern BRACKETED = Pattern.compile("^[(\\[]([^()\\[\\]]*)[)\\]]$");

    static TargetLine of(TextLine line) {
        String text = TAG.matcher(BREAK.matcher(line.text()).replaceAll(" ")).replaceAll("");
        for (Map.Entry<String, String> entity : ENTITIES.entrySet()) {
            text = text.replace(entity.getKey(), entity.getValue());
        }
        text = HASH_NUMBER.matcher(text.replace("&amp;", "&")).replaceAll("$1.").strip();
        String body = TargetSpeller.withoutNotes(text);
        int start = body.length() - TextLine.unmarked(body).length();
        Matcher explanation = EXPLANATION.matcher(body).region(start, body.length());
        if (body.contains("\t") || body.contains("\"") || !explanation.find()) {
            return new TargetLine(line.number(), text, cells(body), "");
        }
        String rest = body.substring(explanation.end()).strip();
        return new TargetLine(
                line.number(),
                text,
                cells(body.substring(0, explanation.start())),
                BRACKETED.matcher(rest).replaceFirst("$1"));
    }

    /** Whether it starts with a number or a bullet. */
    boolean isMarked() {
        return !TextLine.unmarked(text).equals(text);
    }

    /** Whether its first and last cells are numbered alike, as where one list runs in several columns. */
    boolean isMarkedThroughout() {
        String form = markerForm(cells.getFirst());
        return !form.isEmpty() && form.equals(markerForm(cells.getLast()));
    }

    /** The same for "1. " and "12. ", and empty for a cell with no number or bullet. */
    private static String markerForm(String cell) {
        return cell.substring(0, cell.length() - TextLine.unmarked(cell).length())
                .replaceAll("[\\p{L}\\d]+", "1")
                .strip();
    }

    boolean isComment() {
        return text.startsWith("#") || text.startsWith("```");
    }

    /** A cell without its number or bullet, or nothing if the line has no such cell. */
    String cell(int column) {
        return column < cells.size() ? ListText.bare(cells.get(column)) : "";
    }

    /** A cell as a clue, which may begin with a number: "7 days". Only the line's own "1." or bullet is taken off. */
    String clue(int column) {
        String cell = cells.get(column);
        return column == 0 && !cell.matches("[\\d.]*\\d .*") ? ListText.bare(cell) : ListText.plain(cell);
    }

    /** Cells that have no letter are numbering or decoration. */
    private static List<String> cells(String text) {
        String spread = GAP.matcher(text).replaceAll("\t");
        char separator = Stream.of('\t', '|', ';')
                .filter(sign -> spread.indexOf(sign) >= 0)
                .findFirst()
                .orElse(',');
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(spread)) {
            return reader.stream()
                    .flatMap(row -> row.getFields().stream())
                    .map(cell -> cell.replaceAll(" +", " ").strip())
                    .filter(TextLine::hasLetter)
                    .toList();
        } catch (CsvParseException | IOException _) {
            return List.of(text.strip());
        }
    }
}
