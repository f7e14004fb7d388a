package wordtray.lexicon.files;

import java.util.OptionalLong;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a word list, without its comment.
 *
 * @param first the first column
 * @param rest the columns after it, with their separators
 */
record ListLine(String first, String rest) {

    private static final String SPACES = " \f\u000B\u00A0\u2007\u202F\u3000";
    private static final String SEPARATORS = "\t,;";
    private static final Pattern COUNT =
            Pattern.compile("\"?(\\d{1,3}([,. '\u00A0\u202F]\\d{3}){1,3}|\\d{1,12})\"?[\\h,;\"]*");

    static ListLine of(String line) {
        String text = withoutComment(line.strip());
        int end = 0;
        while (end < text.length() && SEPARATORS.indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return new ListLine(text.substring(0, end), text.substring(end));
    }

    private static String withoutComment(String text) {
        for (int at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
            if (at == 0 || Character.isWhitespace(text.charAt(at - 1))) {
                return text.substring(0, at);
            }
        }
        return text;
    }

    /** Blank, a comment, or a spreadsheet's empty row. */
    boolean isEmpty() {
        return !entries().hasMoreTokens() && !new StringTokenizer(rest, SPACES + SEPARATORS + '"').hasMoreTokens();
    }

    /** The number that the line holds, if that is all it holds. */
    OptionalLong count() {
        Matcher count = COUNT.matcher(first + rest);
        return count.matches()
                ? OptionalLong.of(Long.parseLong(count.group(1).replaceAll("\\D", "")))
                : OptionalLong.empty();
    }

    /** The entries of the first column, read one at a time since a line may hold millions. */
    StringTokenizer entries() {
        return new StringTokenizer(unquoted(first.strip()), SPACES);
    }

    /** The entries of every column. */
    StringTokenizer allEntries() {
        return new StringTokenizer(first + rest, SPACES + SEPARATORS + '"');
    }

    boolean hasTextColumns() {
        return !rest.isEmpty() && rest.codePoints().anyMatch(Character::isLetter);
    }

    boolean hasNumberColumns() {
        return !hasTextColumns() && rest.codePoints().anyMatch(Character::isDigit);
    }

    private static String unquoted(String cell) {
        return cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")
                ? cell.substring(1, cell.length() - 1)
                : cell;
    }
}
