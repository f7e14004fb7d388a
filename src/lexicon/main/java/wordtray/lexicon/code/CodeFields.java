package wordtray.lexicon.code;

import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.input.CodeProblem;
import wordtray.lexicon.input.InputException;

/** Numbers, text and faces as a code's symbols, which are 0 to 31. The letters a to z take one each. */
final class CodeFields {
    private static final int BLANK = 26;
    private static final int PAIR = 27;
    /** Any other character follows, as a number. */
    private static final int OTHER = 28;

    private static final int END = 29;
    /** A number is base-16 digits, the lowest first, and this is added to all but the last. */
    private static final int MORE = 16;

    private static final int MOST_DIGITS = 6;

    private CodeFields() {}

    static final class Writer {
        private final IntStream.Builder symbols = IntStream.builder();

        void number(int value) {
            int rest = value;
            for (; rest >= MORE; rest /= MORE) {
                symbols.add(MORE + rest % MORE);
            }
            symbols.add(rest);
        }

        void text(String text) {
            text.codePoints().forEach(this::character);
            symbols.add(END);
        }

        void face(Face face) {
            String letters = face.equals(Face.QU) ? "q" : face.letters();
            if (RuleSet.lengthOf(letters) != 1) {
                symbols.add(face.isBlank() ? BLANK : PAIR);
            }
            letters.codePoints().forEach(this::character);
        }

        int[] symbols() {
            return symbols.build().toArray();
        }

        private void character(int character) {
            if (character >= 'a' && character <= 'z') {
                symbols.add(character - 'a');
            } else {
                symbols.add(OTHER);
                number(character);
            }
        }
    }

    /** Anyone can seal a code, so whatever is out of range is an {@link InputException}. */
    static final class Reader {
        private final PrimitiveIterator.OfInt symbols;

        Reader(int[] symbols) {
            this.symbols = IntStream.of(symbols).iterator();
        }

        boolean hasMore() {
            return symbols.hasNext();
        }

        int number(int least, int most) {
            int value = 0;
            int symbol = MORE;
            for (int digit = 0; symbol >= MORE; digit++) {
                require(digit < MOST_DIGITS);
                symbol = next();
                value += (symbol % MORE) << (4 * digit);
            }
            require(value >= least && value <= most);
            return value;
        }

        <T> T oneOf(List<T> values) {
            return values.get(number(0, values.size() - 1));
        }

        String text() {
            StringBuilder text = new StringBuilder();
            for (int symbol = next(); symbol != END; symbol = next()) {
                text.append(character(symbol));
            }
            return text.toString();
        }

        /** A face's letters. */
        String face() {
            int symbol = next();
            return switch (symbol) {
                case BLANK -> "";
                case PAIR -> character(next()) + character(next());
                default -> character(symbol);
            };
        }

        private String character(int symbol) {
            require(symbol < BLANK || symbol == OTHER);
            return Character.toString(symbol == OTHER ? number(0, Character.MAX_CODE_POINT) : 'a' + symbol);
        }

        private int next() {
            require(hasMore());
            return symbols.nextInt();
        }

        private static void require(boolean holds) {
            if (!holds) {
                throw new InputException(new CodeProblem.Damaged());
            }
        }
    }
}
