package wordtray.lexicon.files;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;

/**
 * A list that is one column of a table.
 *
 * @param headings the number of rows above the first word
 * @param column from 0
 */
record ListTable(char separator, int headings, int column) implements ListShape {
    private static final List<Character> SEPARATORS = List.of('\t', '|', ';', ',');
    private static final int MOST_HEADINGS = 6;

    /** A column of words has few repeats, unlike one of parts of speech or of topics. */
    private static final double LEAST_DISTINCT = 0.7;

    private record Row(long line, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        /** The cells that have a letter. */
        List<String> texts() {
            return cells.stream().filter(TextLine::hasLetter).toList();
        }

        long filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }

        /** Unlike Week 1 and Week 2, headings of a word each stand over columns of different kinds. */
        boolean namesColumns() {
            return texts().size() > 1 && texts().stream().allMatch(ListText::isWord);
        }

        boolean hasWordIn(int column) {
            return ListText.isWord(ListText.head(cell(column)));
        }
    }

    /** Finds nothing if the text is no table, or if all its cells are words, as in a grid. */
    static Optional<ListTable> find(String text, List<TextLine> sample) {
        for (char separator : SEPARATORS) {
            if (ListText.most(
                    sample,
                    line -> ListText.head(TextLine.unmarked(line.text())).indexOf(separator) >= 0)) {
                Optional<ListTable> table = find(sampleRows(text, separator), separator);
                if (table.isPresent()) {
                    return table;
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public void read(String text, ListEntries entries) {
        try {
            rows(text, separator).limit(headings).forEach(row -> entries.skipTitle(String.join(", ", row.texts())));
            rows(text, separator).skip(headings).forEach(row -> take(row, entries));
        } catch (CsvParseException _) {
            throw new InputException(new ListProblem.BrokenTable());
        }
        entries.sayColumn(column + 1);
    }

    private void take(Row row, ListEntries entries) {
        for (int index = 0; index < row.cells().size(); index++) {
            String cell = row.cell(index);
            String taken = index == column ? ListText.head(cell).split("\t", 2)[0] : "";
            if (index == column) {
                entries.add(taken);
            }
            entries.leave(row.line(), cell.substring(taken.length()));
        }
    }

    private static Optional<ListTable> find(List<Row> rows, char separator) {
        if (rows.size() < 2) {
            return Optional.empty();
        }
        int headings = headings(rows);
        List<Row> body = rows.subList(headings, rows.size());
        List<Integer> texts = columns(body)
                .filter(column -> body.stream().map(row -> row.cell(column)).anyMatch(TextLine::hasLetter))
                .toList();
        List<Integer> words =
                texts.stream().filter(column -> holdsWords(body, column)).toList();
        List<Integer> varied =
                words.stream().filter(column -> isVaried(body, column)).toList();
        List<Row> above = rows.subList(0, headings);
        Optional<Integer> named = words.stream()
                .filter(column ->
                        above.stream().anyMatch(row -> row.texts().size() > 1 && namesWords(row.cell(column))))
                .findFirst();
        boolean headed = above.stream().anyMatch(Row::namesColumns);
        if (named.isEmpty() && !headed && varied.equals(texts) && isGrid(body, varied.size())) {
            return Optional.empty();
        }
        return named.or(() -> Stream.concat(varied.stream(), words.stream()).findFirst())
                .map(column -> new ListTable(separator, above.size(), column));
    }

    /** A row that names the column of words is the last heading, and every lone cell above it is a title. */
    private static int headings(List<Row> rows) {
        int most = Math.min(MOST_HEADINGS, rows.size() - 1);
        int lone = (int)
                rows.stream().limit(most).takeWhile(row -> row.filled() == 1).count();
        if (lone < most
                && rows.get(lone).namesColumns()
                && rows.get(lone).texts().stream().anyMatch(ListText::isColumnName)) {
            return lone + 1;
        }
        int headings = 0;
        while (headings < most && isHeading(rows.get(headings), rows.subList(headings + 1, rows.size()))) {
            headings++;
        }
        return headings;
    }

    /** Two full columns are more likely to be words beside their translations. */
    private static boolean isGrid(List<Row> body, int columns) {
        return columns > 2 || (columns == 2 && body.getLast().texts().size() == 1);
    }

    private static boolean isHeading(Row row, List<Row> below) {
        List<String> texts = row.texts();
        boolean title = texts.stream().map(ListText::head).noneMatch(ListText::isWord)
                || (row.filled() == 1
                        && TextLine.isCapitalised(texts.getFirst())
                        && below.stream().allMatch(other -> other.filled() > 1));
        boolean aboveNumbers = columns(List.of(row))
                .anyMatch(column -> TextLine.hasLetter(row.cell(column))
                        && below.stream().allMatch(other -> other.cell(column).matches("[^\\p{L}]*\\d[^\\p{L}]*")));
        boolean inCapitals = texts.size() > 1
                && texts.stream().noneMatch(ListText::startsSmall)
                && below.stream().allMatch(other -> other.texts().stream().anyMatch(ListText::startsSmall));
        return title || aboveNumbers || inCapitals || texts.stream().limit(2).anyMatch(ListText::isColumnName);
    }

    private static boolean namesWords(String heading) {
        return ListText.pieces(heading).anyMatch(ListText::isColumnName);
    }

    private static boolean holdsWords(List<Row> body, int column) {
        return ListText.most(
                body.stream()
                        .filter(row -> TextLine.hasLetter(row.cell(column)))
                        .toList(),
                row -> row.hasWordIn(column));
    }

    private static boolean isVaried(List<Row> body, int column) {
        List<String> cells = body.stream()
                .map(row -> row.cell(column))
                .filter(TextLine::hasLetter)
                .toList();
        return Set.copyOf(cells).size() >= LEAST_DISTINCT * cells.size();
    }

    private static Stream<Integer> columns(List<Row> rows) {
        return IntStream.range(
                        0,
                        rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0))
                .boxed();
    }

    /** Text that is no good as a table may still be good as lines. */
    private static List<Row> sampleRows(String text, char separator) {
        try {
            return rows(text, separator).limit(SAMPLE).toList();
        } catch (CsvParseException _) {
            return List.of();
        }
    }

    private static Stream<Row> rows(String text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .commentStrategy(CommentStrategy.SKIP)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .ofCsvRecord(text)
                .stream()
                .map(row -> new Row(
                        row.getStartingLineNumber(),
                        row.getFields().stream()
                                .map(cell -> ListText.withoutComment(cell).strip())
                                .toList()))
                .filter(row -> !row.texts().isEmpty());
    }
}
