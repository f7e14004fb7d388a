package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.OwnWords;
import wordtray.core.history.Ranking;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Replay;
import wordtray.core.mode.Round;
import wordtray.core.mode.Shared;
import wordtray.core.mode.Unranked;
import wordtray.core.rules.ClockRule;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.Foldings;
import wordtray.service.words.WordService;

class OwnWordsTest extends ServicesFixture {
    private static final OwnWords OWN = new OwnWords(Set.of("chap", "tany", "zzz"), Set.of("panel"));

    @Test
    void anAddedWordScoresButNotInTheHighScores() {
        Round round = finish(OWN.applyTo(game(CLASSIC)), "tany", "ant");

        assertThat(round.scorecard().score()).isEqualTo(2);
        assertThat(scoresBeside(round)).extracting(ScoreTable.HighScore::score).containsExactly(1);
        assertThat(Ranking.of(round)).isEqualTo(new Ranking(Optional.empty(), 1, 1));
        assertThat(round.challenge("").challenge().orElseThrow().words()).containsExactly("ant");
        assertThat(scoresBeside(finish(round.game(), "tany"))).hasSize(1);
    }

    @Test
    void anAddedWordCannotBuyTimeForAHighScore() {
        Game game = OWN.applyTo(game(CLASSIC.withClock(ClockRule.GAIN)));

        assertThat(Ranking.of(finish(game, "ant")).whyNot()).isEmpty();
        assertThat(Ranking.of(finish(game, "ant", "tany")).whyNot()).hasValue(Unranked.ADDED_WORDS);
    }

    @Test
    void aHiddenWordStillScoresButIsNeverMissed() {
        Game game = OWN.applyTo(game(CLASSIC));

        assertThat(finish(game).scorecard().missed())
                .extracting(Answer::text)
                .contains("ant")
                .doesNotContain("panel");
        assertThat(finish(game, "panel").scorecard().score()).isEqualTo(2);
    }

    @Test
    void finishedRoundsStayAsTheyWere() {
        Round before = finish("ant");
        Round after = finish(OWN.applyTo(game(CLASSIC)), "tany");
        services.words().setHidden("en", "trench", true);

        assertThat(history())
                .extracting(round -> round.scorecard().possible())
                .containsExactly(
                        after.scorecard().possible(), before.scorecard().possible());
    }

    @Test
    void boardsThatOthersPlayTooHaveNoneOfThePlayersWords() {
        Game chosen = services.dealing().deal(new Chosen(BOARD)).game();
        services.words().setAdded("en", "tany", true);
        services.words().setHidden("en", "panel", true);
        services.words().setHidden("en", "one", true);

        assertThat(services.dealing().deal(new Chosen(BOARD)).game().added()).containsExactly("tany");
        assertThat(List.of(new Shared(chosen.code()), new Daily(TODAY), new Replay(chosen)))
                .map(services.dealing()::deal)
                .map(Round::game)
                .allMatch(
                        game -> game.added().isEmpty() && game.solved().hidden().isEmpty());
    }

    @Test
    void eachLanguageHasItsOwnListsAndEitherCanBeUndone() {
        WordService words = services.words();
        words.setAdded("en", "tany", true);
        words.setHidden("en", "ant", true);
        assertThat(words.ownWords("en")).isEqualTo(new OwnWords(Set.of("tany"), Set.of("ant")));
        assertThat(words.ownWords("fr")).isEqualTo(OwnWords.NONE);

        words.setAdded("en", "tany", false);
        words.setHidden("en", "ant", false);
        assertThat(words.ownWords("en")).isEqualTo(OwnWords.NONE);
    }

    @Test
    void aRoundKeepsTheFoldingOfItsList() {
        Dictionary turkish = Dictionary.ofSpellings(
                Foldings.forList("ı", Folding.PLAIN), List.of(Word.everyday("kır"), Word.everyday("kir")));
        Dealer dealer = new Dealer(ENGLISH, ENGLISH.ownList("own", turkish), new SeededRandom(1), false);
        finish(dealer.on(new BoardReader(dealer.folding()).read("KI/İR"), CLASSIC), "kir");

        Round stored = history().getFirst();

        assertThat(stored.scorecard().missed())
                .extracting(answer -> stored.game().spelling(answer.text()))
                .containsExactly("kır");
    }
}
