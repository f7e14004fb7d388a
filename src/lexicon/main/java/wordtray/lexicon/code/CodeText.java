package wordtray.lexicon.code;

import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordtray.core.dice.SeededRandom;
import wordtray.lexicon.input.CodeProblem;
import wordtray.lexicon.input.InputException;

/** A code's symbols as text that survives being typed, or sent through a chat program. */
final class CodeText {
    static final int MAX_CHARACTERS = 100_000;

    /** Crockford's base 32, which leaves out the letters that look like digits. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int BASE = DIGITS.length();
    private static final String PREFIX = "WT";
    private static final char VERSION = '1';
    private static final int GROUP = 5;
    private static final int CHECK_LENGTH = 4;

    /** The largest prime that four symbols can hold. It catches any one wrong symbol, and any two that are swapped. */
    private static final int CHECK_PRIME = 1_048_573;

    /** Text before the prefix is the sender's own. */
    private static final Pattern CODE = Pattern.compile("(?s)(?<![\\p{L}\\d])W\\W*T\\W*([\\dIL].*)");

    private CodeText() {}

    static String seal(int[] symbols) {
        String body = IntStream.of(masked(symbols)).mapToObj(CodeText::digit).collect(Collectors.joining());
        return PREFIX + VERSION + (body + check(body)).replaceAll(".{1," + GROUP + "}", "-$0");
    }

    /** Passes over case, anything before the prefix, and whatever is not a letter or a digit. */
    static int[] open(String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw new InputException(new CodeProblem.TooLong(MAX_CHARACTERS));
        }
        Matcher code = CODE.matcher(text.toUpperCase(Locale.ROOT));
        if (!code.find()) {
            throw new InputException(new CodeProblem.NotACode(PREFIX + VERSION));
        }
        String digits =
                code.group(1).replaceAll("[^\\p{L}\\d]", "").replace('O', '0').replaceAll("[IL]", "1");
        if (digits.charAt(0) != VERSION) {
            throw new InputException(new CodeProblem.Newer());
        }
        String body = digits.substring(1, Math.max(1, digits.length() - CHECK_LENGTH));
        if (!digits.chars().allMatch(digit -> DIGITS.indexOf(digit) >= 0)
                || !digits.equals(VERSION + body + check(body))) {
            throw new InputException(new CodeProblem.Mistyped());
        }
        return masked(body.chars().map(DIGITS::indexOf).toArray());
    }

    /** Keeps the words from being read at a glance; it is no secret. Masking twice gives the symbols back. */
    private static int[] masked(int[] symbols) {
        RandomGenerator mask = new SeededRandom(symbols.length);
        return IntStream.of(symbols).map(symbol -> symbol ^ mask.nextInt(BASE)).toArray();
    }

    private static String check(String body) {
        int sum = body.chars().map(DIGITS::indexOf).reduce(1, (total, symbol) -> (total * BASE + symbol) % CHECK_PRIME);
        return IntStream.range(0, CHECK_LENGTH)
                .mapToObj(place -> digit((sum >> (5 * place)) % BASE))
                .collect(Collectors.joining());
    }

    private static String digit(int symbol) {
        return DIGITS.substring(symbol, symbol + 1);
    }
}
