package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Entry;
import wordtray.core.words.Answer;
import wordtray.core.words.Tier;

/** The rivals on the real word list. */
class RivalsTest {
    private static final int BOARDS = 1000;
    private static final Duration ROUND = Duration.ofMinutes(3);

    private static final Map<Strength, List<List<Entry>>> FINDS = new EnumMap<>(Strength.class);

    /** What one strength found in three minutes, on each board. */
    private static final Map<Strength, List<List<Answer>>> FOUND = play();

    private static Map<Strength, List<List<Answer>>> play() {
        Language english = Language.english();
        Dealer dealer = new Dealer(english, english.loadWords(), new SeededRandom(1), true);
        GameOptions options = GameOptions.classic(english).withFamilyFilter(false);
        Map<Strength, List<List<Answer>>> found = new EnumMap<>(Strength.class);
        for (int board = 0; board < BOARDS; board++) {
            Game game = dealer.shake(options);
            for (Strength strength : Strength.values()) {
                Participant rival = dealer.play(
                                Participant.of(Nametag.of(RivalId.first(strength)), Input.COMPUTER), strength, game)
                        .until(ROUND);
                List<String> words = rival.words();
                FINDS.computeIfAbsent(strength, _ -> new ArrayList<>()).add(rival.entries());
                List<Answer> answers = game.solved().allAnswers().stream()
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
        "BEGINNER, 8.1, 8.1, 0",
        "CASUAL, 12.9, 13.6, 988",
        "KEEN, 18.5, 21.0, 949",
        "EXPERT, 23.7, 32.7, 982",
        "MASTER, 40.3, 51.8, 997"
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

    /** The window says these things of them. */
    @Test
    void eachHasItsOwnWayOfPlaying() {
        Comparator<Strength> byLength = Comparator.comparingDouble(
                strength -> all(strength).mapToInt(Answer::length).average().orElseThrow());

        assertThat(Stream.of(Strength.values()).min(byLength)).hasValue(Strength.BEGINNER);
        assertThat(Stream.of(Strength.values()).max(byLength)).hasValue(Strength.EXPERT);
        assertThat(mostOften(pair -> pair.getLast().at().toMinutes() < 1)).isEqualTo(Strength.CASUAL);
        assertThat(mostOften(pair -> pair.getLast()
                        .ruling()
                        .word()
                        .startsWith(pair.getFirst().ruling().word().substring(0, 3))))
                .isEqualTo(Strength.KEEN);
    }

    /** The strength that most often does something with one word and the next. */
    private static Strength mostOften(Predicate<List<Entry>> habit) {
        return Collections.max(
                List.of(Strength.values()),
                Comparator.comparingDouble(strength -> FINDS.get(strength).stream()
                        .flatMap(finds -> finds.stream().gather(Gatherers.windowSliding(2)))
                        .mapToInt(pair -> habit.test(pair) ? 1 : 0)
                        .average()
                        .orElseThrow()));
    }
}
