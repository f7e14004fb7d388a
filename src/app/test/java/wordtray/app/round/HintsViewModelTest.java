package wordtray.app.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.common.Background;
import wordtray.app.common.Messages;
import wordtray.core.board.Cell;
import wordtray.core.dice.SeededRandom;
import wordtray.core.rules.ClockRule;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameOptions;
import wordtray.data.game.Origin;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.store.PlayedRound;

class HintsViewModelTest {
    @Test
    void hintsLeadToTheLastWordWhichEndsTheRound(@TempDir Path folder) {
        Language english = Language.english();
        WordList words = WordList.own("own", new Dictionary(Folding.PLAIN, List.of(Word.everyday("trench"))));
        Game game = new Dealer(english, words, new SeededRandom(1), Origin.SHAKEN)
                .on(Games.board(Games.BOARD), GameOptions.classic(english).withClock(ClockRule.UNTIMED), Origin.CHOSEN);
        Games.Desk desk = new Games.Desk(folder);
        RoundViewModel round = new RoundViewModel(PlayedRound.begin(game), () -> 0, desk.records, new Games.Route());
        HintsViewModel hints = new HintsViewModel(round, new Background(Runnable::run, Runnable::run));
        round.settle();
        List<String> said = new ArrayList<>();

        while (!hints.isExhausted().getValue()) {
            hints.ask();
            said.add(hints.text().getValue());
        }

        assertThat(hints.leftByDie().getValue()).isEqualTo(Map.of(new Cell(0, 2), 1));
        assertThat(said).hasSize(3);
        assertThat(said.get(1)).startsWith(said.get(0)).contains("ditch").doesNotContainIgnoringCase("trench");
        assertThat(said.get(2)).contains("TRENCH");

        round.speller().type("TRENCH ");
        round.tick();
        assertThat(round.ending().getValue()).isEqualTo(Messages.say("round.cleared"));
        desk.store.close();
    }
}
