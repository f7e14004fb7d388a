package wordtray.lexicon.files;

import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.core.words.Folding;

/** A list that is no table: each line has words, or one word and its explanation, and some lines may be titles. */
final class ListLines implements ListShape {
    private static final String COMMAS = ",;|\t，、";
    private static final Pattern LAST_AND = Pattern.compile("\\h(?:and|&)\\h(?=\\S+$)");
    private static final Pattern FULL_STOP = Pattern.compile("[.!?…]+$");
    private static final int LONGEST_EXPLANATION = 15;

    private final boolean marked;
    private final boolean dashed;
    private final boolean oneALine;
    private final boolean commas;
    private final boolean explained;
    private final boolean phrases;
    private final boolean prose;
    private final boolean numbers;

    /** The number of the first line, if it stands apart as a title does, and otherwise 0. */
    private final long apart;

    ListLines(List<TextLine> sample) {
        marked = usually(sample, TextLine::isMarked);
        dashed = ListText.most(
                sample, line -> line.text().startsWith("-") || line.text().startsWith("*"));
        List<String> texts =
                sample.stream().map(line -> TextLine.unmarked(line.text())).toList();
        prose = texts.size() > 1 && ListText.most(texts, ListLines::isProse);
        oneALine = prose
                || usually(
                        texts,
                        text -> cells(ListText.head(text))
                                        .flatMap(ListText::pieces)
                                        .filter(TextLine::hasLetter)
                                        .count()
                                == 1);
        commas = usually(texts, ListLines::hasCommas);
        explained = ListText.most(texts, text -> !ListText.head(text).equals(text));
        phrases = !oneALine && ListText.most(texts, ListLines::hasPhrase);
        numbers = ListText.most(texts, ListLines::hasNumber);
        apart = standsApart(sample) ? sample.getFirst().number() : 0;
    }

    @Override
    public void read(String text, ListEntries entries) {
        long previous = 0;
        boolean opening = true;
        for (Iterator<TextLine> lines = ListShape.lines(text)
                        .filter(line -> TextLine.hasLetter(line.text()))
                        .iterator();
                lines.hasNext(); ) {
            TextLine line = lines.next();
            // Most titles can stand only at the start of the file, or after a gap.
            boolean mayOpen = opening || line.number() > previous + 1;
            opening = isTitle(line) || (mayOpen && isOpeningTitle(line, entries.isEmpty()));
            if (opening) {
                entries.skipTitle(line.text());
            } else {
                take(line, entries);
            }
            previous = line.number();
        }
    }

    private boolean isTitle(TextLine line) {
        return line.text().endsWith(":")
                || (!numbers
                        && !line.isMarked()
                        && TextLine.isCapitalised(line.text())
                        && hasNumber(line.text())
                        && !isLabelled(line.text()));
    }

    private boolean isOpeningTitle(TextLine line, boolean first) {
        String text = line.text();
        if (line.isMarked() || isLabelled(text)) {
            return false;
        }
        boolean namesTheList = ListText.isColumnName(text)
                || line.number() == apart
                || (TextLine.isCapitalised(text)
                        && !explained
                        && ListText.pieces(text).anyMatch(ListText::isColumnName));
        return marked || (first && namesTheList) || isOutOfPlace(text);
    }

    /** Whether a line is a phrase, where the others are not. */
    private boolean isOutOfPlace(String text) {
        if (prose) {
            return !isProse(text) && TextLine.isCapitalised(text);
        }
        boolean phrase = !phrases && hasPhrase(text);
        boolean amongWords = cells(text).filter(ListText::isWord).count() > 1;
        return (oneALine || commas) && !amongWords && (phrase || (!explained && text.contains(": ")));
    }

    private void take(TextLine line, ListEntries entries) {
        if (Folding.isSpellable(line.text())) {
            entries.add(line.text());
            return;
        }
        String text = TextLine.unmarked(dashed ? line.text().replaceFirst("^[-*](?=\\p{L}[^*]*$)", "") : line.text());
        String head = prose ? ListText.pieces(ListText.head(text)).findFirst().orElse("") : ListText.head(text);
        if (isLabelled(text)) {
            int colon = text.indexOf(':');
            entries.skipTitle(text.substring(0, colon + 1));
            takeAll(text.substring(colon + 1), line, entries);
        } else {
            takeAll(head, line, entries);
            String rest = text.substring(text.indexOf(head) + head.length());
            entries.leave(line.number(), rest);
        }
    }

    /** Between commas, a phrase is one entry, or an explanation if it follows a lone word. */
    private static void takeAll(String text, TextLine line, ListEntries entries) {
        boolean sentence = line.isMarked() || hasCommas(text);
        String words = sentence ? FULL_STOP.matcher(text.strip()).replaceFirst("") : text;
        List<String> first = cells(words).limit(3).toList();
        if (first.size() < 2 || first.stream().allMatch(ListText::isPhrase)) {
            cells(words).map(ListText::bare).flatMap(ListText::pieces).forEach(entries::add);
        } else if (first.size() == 2
                && !ListText.isPhrase(first.getFirst())
                && ListText.isPhrase(ListText.bare(first.getLast()))
                && !LAST_AND.matcher(words).find()) {
            entries.add(first.getFirst());
            entries.leave(line.number(), first.getLast());

        } else {
            cells(LAST_AND.matcher(words).replaceFirst(",")).forEach(entries::add);
        }
    }

    /** Whether words follow a label, as in {@code Week 1: cat, dog}. */
    private static boolean isLabelled(String text) {
        int colon = text.indexOf(':');
        if (colon < 0) {
            return false;
        }
        String label = text.substring(0, colon);
        List<String> words = cells(text.substring(colon + 1)).limit(3).toList();
        int fewest = ListText.isWord(label) && !ListText.isColumnName(label) ? 3 : 2;
        return words.size() >= fewest
                && TextLine.isCapitalised(label)
                && words.stream()
                        .map(word -> FULL_STOP.matcher(word).replaceFirst(""))
                        .allMatch(ListText::isWord);
    }

    /** A sentence has words of a letter or two, and is not in alphabetical order. */
    private static boolean isProse(String text) {
        List<String> pieces = ListText.pieces(ListText.head(text))
                .filter(TextLine::hasLetter)
                .limit(LONGEST_EXPLANATION + 1)
                .toList();
        return pieces.size() > 2
                && pieces.size() <= LONGEST_EXPLANATION
                && ListText.isWord(pieces.getFirst())
                && pieces.stream().skip(1).anyMatch(piece -> piece.length() <= 2)
                && !pieces.equals(pieces.stream().sorted().toList());
    }

    private static boolean standsApart(List<TextLine> sample) {
        return sample.size() > 2
                && TextLine.isCapitalised(sample.getFirst().text())
                && sample.get(1).number() > sample.getFirst().number() + 1
                && sample.get(2).number() == sample.get(1).number() + 1
                && ListText.startsSmall(sample.get(1).text());
    }

    private static boolean hasPhrase(String text) {
        return cells(ListText.head(text))
                .anyMatch(cell ->
                        ListText.pieces(cell).filter(TextLine::hasLetter).count() > 1);
    }

    private static boolean hasNumber(String text) {
        return ListText.pieces(ListText.head(text)).anyMatch(piece -> Character.isDigit(piece.charAt(0)));
    }

    private static boolean hasCommas(String text) {
        return cells(text).skip(1).findAny().isPresent();
    }

    private static Stream<String> cells(String text) {
        return ListText.split(text, COMMAS).map(String::strip).filter(TextLine::hasLetter);
    }

    /** Titles come first, so the last line settles a tie. */
    private static <T> boolean usually(List<T> lines, Predicate<T> holds) {
        return !lines.isEmpty()
                && ListText.most(
                        Stream.concat(lines.stream(), Stream.of(lines.getLast()))
                                .toList(),
                        holds);
    }
}
