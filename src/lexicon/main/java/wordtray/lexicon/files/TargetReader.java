package wordtray.lexicon.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.craft.Target;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;

/** Reads one teacher's list: finds its titles and its columns, and takes the targets and their clues. */
final class TargetReader {
    /** A target has no more words than this, so anything longer is a clue or a row of targets. */
    private static final int PHRASE = 3;

    /** Stands for the column of targets where every cell is one. */
    private static final int EVERY = -1;

    private record Entry(long line, String text, String clue) {}

    private final TargetSpeller speller;
    private final TargetList.Columns columns;
    private final List<TargetList.LeftOut> leftOut = new ArrayList<>();
    private boolean doubtful;

    TargetReader(TargetSpeller speller, TargetList.Columns columns) {
        this.speller = speller;
        this.columns = columns;
    }

    TargetList read(String text) {
        List<TargetLine> lines = TextLine.numbered(text)
                .filter(line -> !line.text().isBlank())
                .limit(4L * TargetList.MOST_WORDS + 1)
                .map(TargetLine::of)
                .toList();
        if (lines.size() > 4 * TargetList.MOST_WORDS) {
            throw new InputException(new ListProblem.TooManyWords(TargetList.MOST_WORDS));
        }
        List<TargetLine> body = new ArrayList<>();
        OptionalInt named = OptionalInt.empty();
        boolean numbered = ListText.most(lines, TargetLine::isMarked);
        boolean table = ListText.most(
                lines.stream().filter(line -> !line.isComment()).toList(),
                line -> line.cells().size() > 1);
        for (TargetLine line : lines) {
            if (line.isComment() || line.cells().isEmpty()) {
                leave(
                        line.number(),
                        line.text(),
                        line.isComment() ? TargetList.Reason.COMMENT : TargetList.Reason.UNSPELLABLE);
            } else if ((lines.size() > 1 && isHeading(line, body.isEmpty()))
                    || ((numbered || table) && isRemark(line, body.isEmpty()))) {
                leave(line.number(), line.text(), TargetList.Reason.TITLE);
                named = line.cells().size() > 1
                        ? IntStream.range(0, line.cells().size())
                                .filter(column -> ListText.isColumnName(line.cell(column)))
                                .findFirst()
                        : named;
            } else {
                body.add(unlabelled(line));
            }
        }
        List<TargetLine> kept = withoutNotes(body);
        int column = named.orElseGet(() -> columnOf(kept));
        return take(kept.stream()
                .flatMap(line -> entries(line, column, body.size() == 1))
                .toList());
    }

    /** A title has a number or ends in a colon. The first line is also one if it names the list or its columns. */
    private static boolean isHeading(TargetLine line, boolean first) {
        String text = TextLine.unmarked(line.text());
        boolean numbered = line.cells().size() == 1
                && TextLine.isCapitalised(text)
                && line.cell(0).matches(".*\\h\\d.*")
                && !isLabelled(line);
        return text.endsWith(":") || numbered || (first && !line.isMarked() && namesTheList(line));
    }

    /** Such as "Spelling words", "word, meaning" or "Vocabulary: Unit 3". */
    private static boolean namesTheList(TargetLine line) {
        boolean capitalised = TextLine.isCapitalised(line.text());
        return line.explanation().isEmpty()
                ? line.cells().stream().flatMap(ListText::pieces).anyMatch(ListText::isColumnName)
                        && (capitalised || line.cells().size() > 1)
                : capitalised && line.explanation().matches("\\p{L}+\\h\\d+");
    }

    /** Among numbered lines or the rows of a table, a plain line is a remark if it is the first or a sentence. */
    private static boolean isRemark(TargetLine line, boolean first) {
        return !line.isMarked()
                && line.cells().size() == 1
                && TextLine.isCapitalised(line.text())
                && (first || ListText.pieces(line.cell(0)).count() >= PHRASE);
    }

    /** Whether targets follow a label, as in "Week 1: cat, dog". */
    private static boolean isLabelled(TargetLine line) {
        return line.explanation().contains(",")
                && (line.cell(0).matches(".*\\d.*")
                        || ListText.pieces(line.cell(0)).anyMatch(ListText::isColumnName));
    }

    private TargetLine unlabelled(TargetLine line) {
        if (!isLabelled(line)) {
            return line;
        }
        leave(line.number(), line.cell(0), TargetList.Reason.TITLE);
        return TargetLine.of(new TextLine(line.number(), line.explanation()));
    }

    /** A third or later column that says the same in most rows, such as "done", holds the teacher's notes. */
    private List<TargetLine> withoutNotes(List<TargetLine> body) {
        List<String> last = body.stream()
                .filter(line -> line.cells().size() > 2)
                .map(line -> line.cells().getLast())
                .toList();
        if (last.size() < 2 || !ListText.most(last, cell -> Collections.frequency(last, cell) > 1)) {
            return body;
        }
        return body.stream()
                .map(line -> {
                    int size = line.cells().size();
                    if (size <= 2) {
                        return line;
                    }
                    leave(line.number(), line.cells().getLast(), TargetList.Reason.COMMENT);
                    return new TargetLine(
                            line.number(), line.text(), line.cells().subList(0, size - 1), line.explanation());
                })
                .toList();
    }

    /** The column that holds the targets. */
    private int columnOf(List<TargetLine> body) {
        List<TargetLine> rows =
                body.stream().filter(line -> line.cells().size() > 1).toList();
        if (ListText.most(rows, TargetLine::isMarkedThroughout)) {
            return EVERY;
        }
        long wordy = rows.stream()
                .filter(line -> line.cells().stream()
                        .anyMatch(cell -> ListText.pieces(cell).count() > PHRASE))
                .count();
        if (2 * wordy >= rows.size()) {
            return ListText.most(
                            rows,
                            line -> ListText.pieces(line.cell(0)).count()
                                    > ListText.pieces(line.cell(1)).count())
                    ? 1
                    : 0;
        }
        boolean pairs = rows.size() > 1
                && rows.size() >= body.size() - 1
                && rows.stream().allMatch(line -> line.cells().size() == 2);
        return pairs ? columnOfPairs(rows) : columnOfGrid(rows);
    }

    /** A wider table is all targets, unless just one of its columns is in the list's language. */
    private int columnOfGrid(List<TargetLine> rows) {
        int[] known = IntStream.range(0, rows.getFirst().cells().size())
                .filter(column -> isKnown(rows, column))
                .toArray();
        boolean even = rows.stream()
                .allMatch(line -> line.cells().size() == rows.getFirst().cells().size());
        return even && rows.size() > 1 && known.length == 1 ? known[0] : EVERY;
    }

    private int columnOfPairs(List<TargetLine> rows) {
        boolean first = isKnown(rows, 0);
        boolean second = isKnown(rows, 1);
        boolean explained =
                ListText.most(rows, line -> ListText.isPhrase(line.clue(1)) && !ListText.isPhrase(line.cell(0)));
        doubtful = columns == TargetList.Columns.UNSAID && first == second && !explained;
        return switch (columns) {
            case UNSAID -> second && !first ? 1 : 0;
            case FIRST -> 0;
            case SECOND -> 1;
            case BOTH -> EVERY;
        };
    }

    /** Two languages share many words, so a column needs three in four to be in one. */
    private boolean isKnown(List<TargetLine> rows, int column) {
        return 4
                        * rows.stream()
                                .filter(line -> speller.isKnown(line.cell(column)))
                                .count()
                >= 3L * rows.size();
    }

    private Stream<Entry> entries(TargetLine line, int column, boolean alone) {
        List<String> cells =
                IntStream.range(0, line.cells().size()).mapToObj(line::cell).toList();
        if (cells.size() > 1 && column != EVERY && column < cells.size()) {
            String clue = IntStream.range(0, cells.size())
                    .filter(other -> other != column)
                    .mapToObj(line::clue)
                    .filter(cell -> cells.size() == 2 || !TargetSpeller.isNote(cell))
                    .findFirst()
                    .orElse("");
            return Stream.of(new Entry(line.number(), cells.get(column), clue));
        }
        boolean spaced = cells.size() == 1
                && line.explanation().isEmpty()
                && !line.isMarked()
                && (alone
                        || ListText.pieces(speller.withoutArticle(cells.getFirst(), false))
                                        .count()
                                > PHRASE)
                && !speller.word(cells.getFirst(), false)
                        .equals(speller.word(
                                ListText.pieces(cells.getFirst()).toList().getLast(), false));
        return (spaced ? ListText.pieces(cells.getFirst()) : cells.stream())
                .map(cell -> new Entry(line.number(), cell, line.explanation()));
    }

    private TargetList take(List<Entry> entries) {
        boolean verbs = TargetSpeller.areVerbs(entries.stream().map(Entry::text).toList());
        Map<String, TargetList.Row> rows = new LinkedHashMap<>();
        for (Entry entry : entries) {
            String clue = entry.clue().length() > TargetList.LONGEST_CLUE ? "" : entry.clue();
            if (!clue.equals(entry.clue())) {
                leave(entry.line(), entry.clue(), TargetList.Reason.LONG_CLUE);
            }
            for (String text : speller.texts(entry.text())) {
                String word = speller.word(text, verbs);
                if (!Folding.isSpellable(speller.letters(word))) {
                    leave(entry.line(), text, TargetList.Reason.UNSPELLABLE);
                } else if (rows.putIfAbsent(
                                speller.letters(word),
                                new TargetList.Row(entry.line(), new Target(word, clue, text), speller.isKnown(text)))
                        != null) {
                    leave(entry.line(), text, TargetList.Reason.REPEATED);
                }
            }
            if (rows.size() > TargetList.MOST_WORDS) {
                throw new InputException(new ListProblem.TooManyWords(TargetList.MOST_WORDS));
            }
        }
        leftOut.sort(Comparator.comparingLong(TargetList.LeftOut::line));
        return new TargetList(List.copyOf(rows.values()), List.copyOf(leftOut), doubtful);
    }

    private void leave(long line, String text, TargetList.Reason reason) {
        leftOut.add(new TargetList.LeftOut(line, text, reason));
    }
}
