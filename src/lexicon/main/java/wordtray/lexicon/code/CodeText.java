package wordtray.lexicon.code;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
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

    private static final Pattern START = Pattern.compile("(?<![\\p{L}\\d])W\\W*+T\\W*+([\\dIL])");

    private static final Pattern GROUPS = Pattern.compile("[\\p{L}\\d]+");

    /** No message has more false starts than this, and each costs a pass over the rest. */
    private static final int MOST_STARTS = 20;

    private CodeText() {}

    static String seal(int[] symbols) {
        String body = IntStream.of(masked(symbols)).mapToObj(CodeText::digit).collect(Collectors.joining());
        return PREFIX
                + VERSION
                + (body + check(body.chars().reduce(1, CodeText::add))).replaceAll(".{1," + GROUP + "}", "-$0");
    }

    /** Finds a code in any message. It passes over case, and whatever is not a letter or a digit. */
    static int[] open(String message) {
        if (message.length() > MAX_CHARACTERS) {
            throw new InputException(new CodeProblem.TooLong(MAX_CHARACTERS));
        }
        String text = message.toUpperCase(Locale.ROOT);
        List<MatchResult> starts =
                START.matcher(text).results().limit(MOST_STARTS).toList();
        return starts.stream()
                .filter(CodeText::isOurVersion)
                .flatMap(start -> body(text.substring(start.end())).stream())
                .findFirst()
                .map(body -> masked(body.chars().map(DIGITS::indexOf).toArray()))
                .orElseThrow(() -> new InputException(problem(starts)));
    }

    private static boolean isOurVersion(MatchResult start) {
        return asDigits(start.group(1)).charAt(0) == VERSION;
    }

    private static CodeProblem problem(List<MatchResult> starts) {
        if (starts.isEmpty()) {
            return new CodeProblem.NotACode(PREFIX + VERSION);
        }
        return starts.stream().anyMatch(CodeText::isOurVersion) ? new CodeProblem.Mistyped() : new CodeProblem.Newer();
    }

    /** Nothing marks the end of a code, so it is the last end of a group at which the check comes out right. */
    private static Optional<String> body(String text) {
        StringBuilder digits = new StringBuilder();
        int length = 0;
        int sum = 1;
        int found = -1;
        for (Matcher group = GROUPS.matcher(asDigits(text));
                group.find() && group.group().chars().allMatch(digit -> DIGITS.indexOf(digit) >= 0); ) {
            digits.append(group.group());
            for (; length < digits.length() - CHECK_LENGTH; length++) {
                sum = add(sum, digits.charAt(length));
            }
            found = digits.substring(length).equals(check(sum)) ? length : found;
        }
        return found < 0 ? Optional.empty() : Optional.of(digits.substring(0, found));
    }

    private static String asDigits(String text) {
        return text.replace('O', '0').replace('I', '1').replace('L', '1');
    }

    /** Keeps the words from being read at a glance; it is no secret. Masking twice gives the symbols back. */
    private static int[] masked(int[] symbols) {
        RandomGenerator mask = new SeededRandom(symbols.length);
        return IntStream.of(symbols).map(symbol -> symbol ^ mask.nextInt(BASE)).toArray();
    }

    private static int add(int sum, int digit) {
        return (sum * BASE + DIGITS.indexOf(digit)) % CHECK_PRIME;
    }

    private static String check(int sum) {
        return IntStream.range(0, CHECK_LENGTH)
                .mapToObj(place -> digit((sum >> (5 * place)) % BASE))
                .collect(Collectors.joining());
    }

    private static String digit(int symbol) {
        return DIGITS.substring(symbol, symbol + 1);
    }
}
