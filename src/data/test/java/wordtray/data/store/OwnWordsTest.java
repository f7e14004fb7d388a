package wordtray.data.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Round;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.ClockRule;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.data.files.BoardReader;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;
import wordtray.data.game.OwnWords;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.text.Foldings;
import wordtray.data.text.PlayerName;

class OwnWordsTest extends StoreFixture {
    private static final OwnWords OWN = new OwnWords(Set.of("chap", "tany", "zzz"), Set.of("panel"));

    @Test
    void anAddedWordScoresButNotInTheHighScores() {
        PlayedRound round = play(OWN.applyTo(round().game()), "tany", "ant");
        ScoreTable table = store.journal().finish(round);

        assertThat(round.scorecard().score()).isEqualTo(2);
        assertThat(table.scores()).extracting(ScoreTable.HighScore::score).containsExactly(1);
        assertThat(round.rankingRemark()).hasValue("1 point from added words left out");
        assertThat(round.challenge(new PlayerName(""))
                        .challenger()
                        .orElseThrow()
                        .words())
                .containsExactly("ant");
        assertThat(store.journal().finish(play(round.game(), "tany")).scores()).hasSize(1);
    }

    @Test
    void anAddedWordCannotBuyTimeForAHighScore() {
        Game game = OWN.applyTo(
                round(CLASSIC.withClock(ClockRule.GAIN), Origin.SHAKEN).game());

        assertThat(play(game, "ant").whyUnranked()).isEmpty();
        assertThat(play(game, "ant", "tany").whyUnranked()).isPresent();
    }

    @Test
    void aHiddenWordStillScoresButIsNeverMissed() {
        Game game = OWN.applyTo(round().game());

        assertThat(play(game).scorecard().missed()).extracting(Answer::text).doesNotContain("panel");
        assertThat(play(game, "panel").scorecard().score()).isEqualTo(2);
    }

    @Test
    void finishedAndSharedRoundsStayAsTheyWere() {
        PlayedRound before = round("ant");
        PlayedRound after = play(OWN.applyTo(round().game()), "tany");
        store.journal().finish(before);
        store.journal().finish(after);
        store.personal("en").setHidden("trench", true);

        for (PlayedRound round : List.of(before, after)) {
            Scorecard stored =
                    store.history().open(round.token(), true).orElseThrow().scorecard();
            assertThat(stored.possible()).isEqualTo(round.scorecard().possible());
        }
        for (Origin origin : List.of(Origin.SHARED, Origin.DAILY, Origin.LATE_DAILY, Origin.REPLAYED)) {
            Game game = round(CLASSIC, origin).game();
            assertThat(OWN.applyTo(game)).isSameAs(game);
        }
    }

    @Test
    void eachLanguageHasItsOwnListsAndEitherCanBeUndone() {
        store.personal("en").setAdded("tany", true);
        store.personal("en").setHidden("ant", true);
        assertThat(store.personal("en").read()).isEqualTo(new OwnWords(Set.of("tany"), Set.of("ant")));
        assertThat(store.personal("fr").read()).isEqualTo(OwnWords.NONE);

        store.personal("en").setAdded("tany", false);
        store.personal("en").setHidden("ant", false);
        assertThat(store.personal("en").read()).isEqualTo(OwnWords.NONE);
    }

    @Test
    void theFirstRunTakesTheSystemsLanguageAndKeepsIt() {
        assertThat(store.settings().language(Locale.CANADA_FRENCH).tag()).isEqualTo("fr");
        assertThat(store.settings().language(Locale.GERMANY).tag()).isEqualTo("fr");
        assertThat(Language.nearest(Locale.JAPAN).tag()).isEqualTo("en");
    }

    @Test
    void aRoundKeepsTheFoldingOfItsList() {
        Dictionary turkish = Dictionary.ofSpellings(
                Foldings.forList("ı", Folding.PLAIN), List.of(Word.everyday("kır"), Word.everyday("kir")));
        Dealer dealer = new Dealer(ENGLISH, WordList.own("own", turkish), new SeededRandom(1), Origin.SHAKEN);
        PlayedRound round =
                play(dealer.on(new BoardReader(dealer.folding()).read("KI/İR"), CLASSIC, Origin.CHOSEN), "kir");
        store.journal().finish(round);

        PlayedRound stored = store.history().open(round.token(), true).orElseThrow();
        assertThat(stored.scorecard().missed())
                .extracting(answer -> stored.game().spelling(answer.text()))
                .containsExactly("kır");
    }

    private static PlayedRound play(Game game, String... words) {
        PlayedRound start = PlayedRound.begin(game);
        Round round = start.round(() -> 0);
        round.resume();
        Stream.of(words).forEach(round::enter);
        return start.upTo(round);
    }
}
