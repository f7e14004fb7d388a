package wordtray.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import wordtray.text.Messages;

/** Text in neat columns. Numbers stand to the right of theirs, and everything else to the left. */
public final class TextTable {
    private static final int SCREEN_WIDTH = 80;
    private static final String GAP = "  ";

    /** One very long cell sticks out, and does not push every other row after it. */
    private static final int MAX_COLUMN = 48;

    private final List<List<Object>> rows = new ArrayList<>();

    public TextTable row(Object... cells) {
        rows.add(List.of(cells));
        return this;
    }

    /** Lines of items, as many to a line as fit the screen. */
    public static List<String> flow(List<String> items) {
        int width = items.stream().mapToInt(TextTable::width).max().orElse(0) + GAP.length();
        TextTable table = new TextTable();
        items.stream()
                .gather(Gatherers.windowFixed(Math.max(1, SCREEN_WIDTH / width)))
                .forEach(row -> table.row(row.toArray()));
        return table.lines();
    }

    public List<String> lines() {
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        int[] widths = new int[columns];
        boolean[] numeric = new boolean[columns];
        for (List<Object> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.clamp(width(text(row.get(column))), widths[column], MAX_COLUMN);
                numeric[column] |= row.get(column) instanceof Number;
            }
        }
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> pad(text(row.get(column)), widths[column], numeric[column]))
                        .collect(Collectors.joining(GAP))
                        .stripTrailing())
                .toList();
    }

    private static String text(Object cell) {
        return Messages.printable(cell.toString());
    }

    private static String pad(String text, int width, boolean toRight) {
        String padding = " ".repeat(Math.max(0, width - width(text)));
        return toRight ? padding + text : text + padding;
    }

    /** The cells that text takes on a terminal: none for an accent, and two for the scripts of East Asia. */
    private static int width(String text) {
        return text.codePoints().map(TextTable::width).sum();
    }

    private static int width(int character) {
        if (character < 0x300) {
            return 1;
        }
        return switch (Character.UnicodeScript.of(character)) {
            case HAN, HIRAGANA, KATAKANA, HANGUL -> 2;
            default -> Character.getType(character) == Character.NON_SPACING_MARK ? 0 : 1;
        };
    }
}
