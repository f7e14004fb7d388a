package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import wordtray.core.craft.TargetBoard;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.game.Screening;
import wordtray.core.game.WordList;
import wordtray.core.mode.Round;
import wordtray.core.mode.TrailPuzzle;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.puzzle.Blank;
import wordtray.core.puzzle.Difficulty;
import wordtray.core.puzzle.PuzzleMaker;
import wordtray.core.puzzle.Trail;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;

class TrailTest {
    @ParameterizedTest
    @MethodSource("wordtray.lexicon.language.LanguagesTest#tags")
    void everyPuzzleCanBeFinishedAndSpellsNothingRude(String tag) {
        Language language = Language.of(tag);
        WordList words = Bundled.list(tag);
        Dealer dealer = new Dealer(language, words, new SeededRandom(1), false);
        Trail trail = language.trail();
        assertThat(trail.boards()).hasSize(Trail.LENGTH);

        for (int number = 1; number <= Trail.LENGTH; number++) {
            TargetBoard made = trail.board(number);
            Optional<Difficulty> difficulty = Trail.difficultyOf(Trail.chapterOf(number));
            Game game = dealer.on(
                    made,
                    GameOptions.classic(language)
                            .withRules(difficulty.map(Difficulty::rules).orElse(RuleSet.HOUSE)));
            Round round = new Round(
                    1,
                    PlayerId.FIRST,
                    new TrailPuzzle(number),
                    game.withClock(ClockRule.UNTIMED),
                    List.of(Participant.of(Player.FIRST.self(), Input.KEYBOARD)));
            List<Blank> blanks = round.puzzle().blanks();

            assertThat(round.carrying(blanks.stream().map(Blank::word).toList())
                            .puzzle()
                            .isComplete())
                    .as("puzzle " + number)
                    .isTrue();
            assertThat(words.filter().wordsOn(made.board(), Screening.STRICT)).isEmpty();
            if (difficulty.isPresent()) {
                assertThat(difficulty
                                .orElseThrow()
                                .misfit(blanks.stream().map(Blank::answer).toList()))
                        .as("puzzle " + number)
                        .isZero();
            } else {
                assertThat(blanks)
                        .hasSameSizeAs(made.targets())
                        .hasSizeBetween(3, 6)
                        .allSatisfy(blank -> assertThat(Path.of(
                                        "../../resources/pictures",
                                        blank.target().picture().orElseThrow() + ".png"))
                                .exists());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFreshPuzzleFitsItsDifficulty(Difficulty difficulty) {
        PuzzleMaker maker =
                new PuzzleMaker(Bundled.list("en"), Language.english().dice("modern"), new SeededRandom(7));

        assertThat(maker.misfit(maker.make(difficulty), difficulty)).isZero();
    }
}
