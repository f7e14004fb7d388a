package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wordtray.core.contest.Strength;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.words.Answer;
import wordtray.core.words.Tier;

/** The rivals on the real word list. */
class RivalsTest {
    private static final int BOARDS = 1000;
    private static final Duration ROUND = Duration.ofMinutes(3);

    /** What one strength found in three minutes, on each board. */
    private static final Map<Strength, List<List<Answer>>> FOUND = play();

    private static Map<Strength, List<List<Answer>>> play() {
        Language english = Language.english();
        Dealer dealer = new Dealer(english, english.loadWords(), new SeededRandom(1), true);
        GameOptions options = GameOptions.classic(english).withFamilyFilter(false);
        Map<Strength, List<List<Answer>>> found = new EnumMap<>(Strength.class);
        for (int board = 0; board < BOARDS; board++) {
            Game game = dealer.against(List.of(Strength.values()), dealer.shake(options));
            for (Strength strength : Strength.values()) {
                List<String> words =
                        game.opponents().get(strength.ordinal()).until(ROUND).words();
                List<Answer> answers = game.puzzle().allAnswers().stream()
                        .filter(answer -> words.contains(answer.text()))
                        .toList();
                assertThat(answers).hasSameSizeAs(words);
                found.computeIfAbsent(strength, _ -> new ArrayList<>()).add(answers);
            }
        }
        return found;
    }

    /** These are the figures in the manual. */
    @ParameterizedTest
    @CsvSource({
        "BEGINNER, 7.9, 8.1, 0",
        "CASUAL, 13.1, 13.9, 981",
        "KEEN, 19.8, 22.2, 979",
        "EXPERT, 28.4, 33.8, 986",
        "MASTER, 40.4, 52.5, 999"
    })
    void eachStrengthOutscoresTheOneBelow(Strength strength, double words, double points, int boardsAhead) {
        Strength below = Strength.values()[Math.max(0, strength.ordinal() - 1)];

        long ahead = IntStream.range(0, BOARDS)
                .filter(board -> points(strength, board) > points(below, board))
                .count();

        assertThat((double) all(strength).count() / BOARDS).isCloseTo(words, within(0.05));
        assertThat((double) all(strength).mapToInt(Answer::points).sum() / BOARDS)
                .isCloseTo(points, within(0.05));
        assertThat(ahead).isEqualTo(boardsAhead);
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheTopKnowsObscureWordsAndNoneIsRude(Strength strength) {
        assertThat(all(strength).anyMatch(answer -> answer.word().tier() == Tier.OBSCURE))
                .isEqualTo(strength == Strength.MASTER);
        assertThat(all(strength)).noneMatch(answer -> answer.word().flagged());
    }

    private static Stream<Answer> all(Strength strength) {
        return FOUND.get(strength).stream().flatMap(List::stream);
    }

    private static int points(Strength strength, int board) {
        return FOUND.get(strength).get(board).stream().mapToInt(Answer::points).sum();
    }
}
