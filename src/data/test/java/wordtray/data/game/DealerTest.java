package wordtray.data.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.board.Board;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.RuleSet;
import wordtray.data.files.BoardReader;
import wordtray.data.language.Language;

class DealerTest {
    private static final Language ENGLISH = Language.english();
    private static final WordList WORDS = WordList.bundled(ENGLISH);
    private static final GameOptions CLASSIC = GameOptions.classic(ENGLISH);

    @Test
    void dealsTheChosenBoardFirstAndFairShakesAfterIt() {
        Board chosen = new BoardReader(ENGLISH.folding()).read("xx/xx");
        Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), Origin.SHAKEN, chosen);

        assertThat(dealer.deal(CLASSIC))
                .extracting(Game::origin, game -> game.puzzle().board())
                .containsExactly(Origin.CHOSEN, chosen);
        assertThat(Stream.generate(() -> dealer.deal(CLASSIC)).limit(50)).allSatisfy(game -> {
            assertThat(game.origin()).isEqualTo(Origin.SHAKEN);
            assertThat(new Scorecard(game.puzzle(), List.of()).everydayPossible())
                    .isGreaterThanOrEqualTo(20);
        });
    }

    @Test
    void aKindOfGameIsNamedByWhatDiffersFromClassic() {
        Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), Origin.SHAKEN, null);
        GameOptions other =
                new GameOptions(ENGLISH.dice("big"), RuleSet.OFFICIAL.withMinLength(4), Duration.ofSeconds(90), true);

        assertThat(dealer.kind(CLASSIC).title()).isEqualTo("Classic 4×4 · English");
        assertThat(dealer.kind(other).title())
                .isEqualTo("Custom 5×5 · English · big dice · 1:30 · official rules · 4+ letters");
    }
}
