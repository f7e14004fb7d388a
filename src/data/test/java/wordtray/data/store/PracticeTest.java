package wordtray.data.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.coach.Habits;
import wordtray.core.coach.Hints;
import wordtray.core.dice.SeededRandom;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;
import wordtray.data.game.WordList;

class PracticeTest extends StoreFixture {

    @Test
    void starredWordsComeFirstAndDroppedOnesNever() {
        store.journal().finish(round("trench"));
        PracticeList list = store.practice("en");
        list.star("zebra", true);
        list.star("ant", false);

        assertThat(list.due()).containsExactly("zebra", "panel");
        assertThat(list.starred()).containsExactly("zebra");
    }

    @Test
    void aFoundWordWaitsLongerThanAMissedOneAndTheRoundDoesNotRank() {
        PlayedRound played = round("ant");
        Game game = played.game();
        PlayedRound practice = new PlayedRound(
                played.token(),
                game.withOrigin(Origin.PRACTICE).withTargets(List.of("ant", "panel")),
                played.elapsed(),
                played.entries(),
                Hints.NONE);
        store.journal().finish(practice);
        store.journal().finish(practice);

        assertThat(store.scores().tables()).isEmpty();
        assertThat(store.statistics().kinds()).isEmpty();
        assertThat(store.history()
                        .open(played.token(), true)
                        .orElseThrow()
                        .game()
                        .targets())
                .containsExactly("ant", "panel");
        assertThat(dueAfter(Duration.ZERO)).isEmpty();
        assertThat(dueAfter(Duration.ofHours(1))).containsExactly("panel");
        assertThat(dueAfter(Duration.ofDays(1))).containsExactly("panel", "ant");
    }

    @Test
    void statisticsFollowOneKindOfGame() {
        store.journal().finish(round(CLASSIC.withRules(RuleSet.OFFICIAL), Origin.SHAKEN, "trench"));
        store.journal().finish(round("ant"));
        store.journal().finish(round("ant", "panel"));
        Statistics.Kind classic = store.statistics().kinds().getFirst();

        assertThat(store.statistics().progress(classic))
                .containsExactly(new Statistics.Point(1, 1, 50), new Statistics.Point(2, 3, 100));
        assertThat(store.statistics().habits(classic).missedWords()).containsExactly(new Habits.Count("panel", 1));
    }

    @Test
    void thePromisedWordsAreOnEachOfAThousandBoards() {
        WordList words = WordList.bundled(ENGLISH);
        List<String> everyday = words.dictionary()
                .words()
                .filter(word -> word.tier() == Tier.EVERYDAY
                        && !word.flagged()
                        && word.text().matches(".{3,6}"))
                .map(Word::text)
                .toList();
        for (int seed = 0; seed < 1000; seed++) {
            SeededRandom random = new SeededRandom(seed);
            List<String> due = Stream.generate(() -> everyday.get(random.nextInt(everyday.size())))
                    .distinct()
                    .limit(seed % 50 == 0 ? 5 : 30)
                    .toList();
            Game game = new Dealer(ENGLISH, words, random, Origin.SHAKEN)
                    .practice(due, true)
                    .orElseThrow();

            assertThat(game.targets())
                    .hasSizeGreaterThanOrEqualTo(5)
                    .isSubsetOf(due)
                    .isSubsetOf(game.puzzle().shownAnswers().stream()
                            .map(Answer::text)
                            .toList());
        }
    }

    private List<String> dueAfter(Duration time) {
        try (Store later = new Store(
                new DataFolder(folder.toString()), InstantSource.fixed(Instant.EPOCH.plus(time)), notices::add)) {
            return later.practice("en").due();
        }
    }
}
