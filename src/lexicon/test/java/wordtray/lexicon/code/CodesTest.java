package wordtray.lexicon.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.game.ShareCode;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.input.CodeProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Refusals;

class CodesTest {
    private static final Board BOARD = new BoardReader(Folding.PLAIN).read("YATR/PHNE/XCEY/SVLQ");
    private static final ShareCode PLAIN =
            new ShareCode("en", BOARD, RuleSet.HOUSE, ClockRule.THREE_MINUTES, Optional.empty());
    private static final ShareCode CHALLENGE = PLAIN.from("Zoë 🎲", List.of("trench", "queen"));
    private static final String PLAIN_TEXT = "WT1-Y65C2-CZHRF-X98KA-WVNXG-P9BH3-5ZAZZ";
    private static final String CHALLENGE_TEXT =
            "WT1-3MPEF-4N0YP-8CNHN-ERNH1-PA94H-8PJAX-305NR-ZZD6K-6QCRS-DCSG3-RW3JM-4E35N";

    @Test
    void codesOfVersion1NeverChange() {
        assertThat(Codes.write(PLAIN)).isEqualTo(PLAIN_TEXT);
        assertThat(Codes.read(CHALLENGE_TEXT)).isEqualTo(CHALLENGE);
    }

    @Property
    void aCodeReadsBackAsItWasWritten(@ForAll("codes") ShareCode code) {
        assertThat(Codes.read(Codes.write(code))).isEqualTo(code);
    }

    @Test
    void aCodeSurvivesAChatProgram() {
        assertThat(List.of(
                        CHALLENGE_TEXT.toLowerCase(Locale.ROOT),
                        CHALLENGE_TEXT.replace("-", "\r\n> "),
                        CHALLENGE_TEXT.replace("-", "\u00a0–\u200b"),
                        CHALLENGE_TEXT.replace('0', 'O').replace('1', 'l'),
                        CHALLENGE_TEXT + " good luck!",
                        CHALLENGE_TEXT + "\n10:42 PM",
                        "[10:41] w/ Tim: " + CHALLENGE_TEXT + " be back at 5",
                        "WT1-AAAAA was wrong, try " + CHALLENGE_TEXT,
                        "Beat this! `" + CHALLENGE_TEXT + "`."))
                .allSatisfy(text -> assertThat(Codes.read(text)).isEqualTo(CHALLENGE));
    }

    @Property(seed = "1")
    void aCodeIsFoundWhateverFollowsIt(
            @ForAll @StringLength(max = 30) @AlphaChars @NumericChars @Chars(' ') String message) {
        assertThat(Codes.read(PLAIN_TEXT + " " + message)).isEqualTo(PLAIN);
    }

    @Test
    void anyOneWrongOrMissingSymbolIsCaught() {
        String symbols = CHALLENGE_TEXT.replace("-", "");
        for (int at = "WT1".length(); at < symbols.length(); at++) {
            for (String wrong : List.of("", "0", "7", "Z", "U", "é")) {
                String typed = symbols.substring(0, at) + wrong + symbols.substring(at + 1);
                if (!typed.equals(symbols)) {
                    assertThat(Refusals.problem(() -> Codes.read(typed))).isEqualTo(new CodeProblem.Mistyped());
                }
            }
        }
    }

    @Test
    void aBadCodeIsRefusedWithItsCause() {
        assertThat(List.of("", "WT1", "WT2-AAAAA", "WT1-A".repeat(20_001)))
                .map(text -> Refusals.problem(() -> Codes.read(text)))
                .containsExactly(
                        new CodeProblem.NotACode("WT1"),
                        new CodeProblem.Mistyped(),
                        new CodeProblem.Newer(),
                        new CodeProblem.TooLong(100_000));
    }

    @Property
    void aForgedCodeIsEitherReadOrRefused(@ForAll("forgeries") String forged) {
        Throwable fault = catchThrowable(() -> Codes.read(forged));

        assertThat(Optional.ofNullable(fault).filter(thrown -> !(thrown instanceof InputException)))
                .isEmpty();
    }

    @Provide
    Arbitrary<ShareCode> codes() {
        Arbitrary<Board> boards = Arbitraries.of(Face.QU, Face.BLANK, new Face("th"), new Face("z"), new Face("ж"))
                .list()
                .ofSize(6)
                .map(faces -> new Board(2, 3, faces));
        Arbitrary<Optional<ShareCode.Challenge>> friends = Arbitraries.strings()
                .withChars("aqzß")
                .ofMaxLength(8)
                .list()
                .ofMaxSize(9)
                .map(words -> new ShareCode.Challenge("李 =1", words))
                .optional(0.5);
        return Combinators.combine(boards, Arbitraries.of(RuleSet.ALL), Arbitraries.of(ClockRule.ALL), friends)
                .as((board, rules, clock, friend) -> new ShareCode("en", board, rules.withMinLength(5), clock, friend));
    }

    /** A good code with a symbol changed, and then sealed again. */
    @Provide
    Arbitrary<String> forgeries() {
        int[] good = CodeText.open(CHALLENGE_TEXT);
        return Combinators.combine(
                        Arbitraries.integers().between(0, good.length - 1),
                        Arbitraries.integers().between(0, 31))
                .as((at, symbol) -> {
                    int[] forged = good.clone();
                    forged[at] = symbol;
                    return CodeText.seal(forged);
                });
    }
}
