package wordtray.lexicon.files;

import java.util.List;
import java.util.stream.Stream;

/** Where the words of a list are. It is found once, from the first lines, and then holds for them all. */
sealed interface ListShape permits ListTable, ListLines {
    int SAMPLE = 200;
    int LONGEST_SAMPLE = 2000;

    static ListShape of(String text) {
        List<TextLine> sample = lines(text)
                .filter(line -> TextLine.hasLetter(line.text()))
                .limit(SAMPLE)
                .map(line -> new TextLine(
                        line.number(),
                        line.text()
                                .substring(
                                        0, Math.min(LONGEST_SAMPLE, line.text().length()))))
                .toList();
        return ListTable.find(text, sample).map(ListShape.class::cast).orElseGet(() -> new ListLines(sample));
    }

    /** The lines without their comments. */
    static Stream<TextLine> lines(String text) {
        return TextLine.numbered(text)
                .map(line -> new TextLine(
                        line.number(), ListText.withoutComment(line.text()).strip()))
                .filter(line -> !line.text().isEmpty());
    }

    void read(String text, ListEntries entries);
}
