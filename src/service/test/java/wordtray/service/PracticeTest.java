package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.coach.Habits;
import wordtray.core.game.GameKind;
import wordtray.core.game.Targets;
import wordtray.core.history.ProgressPoint;
import wordtray.core.mode.NothingDueException;
import wordtray.core.mode.Practice;
import wordtray.core.rules.RuleSet;

class PracticeTest extends ServicesFixture {
    @Test
    void starredWordsComeFirstAndDroppedOnesNever() {
        finish("trench");
        services.words().setStarred("en", "zebra", true);
        services.words().setStarred("en", "ant", false);

        assertThat(services.words().due("en")).containsExactly("zebra", "panel");
        assertThat(services.words().starred("en")).containsExactly("zebra");
    }

    @Test
    void aFoundWordWaitsLongerThanAMissedOneAndTheRoundDoesNotRank() {
        play(dealt(new Practice(), game(CLASSIC).withTargets(Targets.of(List.of("ant", "panel")))), "ant")
                .finish();

        assertThat(services.scores().tables()).isEmpty();
        assertThat(services.statistics().kinds()).isEmpty();
        assertThat(history().getFirst().game().targets().words()).containsExactly("ant", "panel");
        assertThat(dueAfter(Duration.ZERO)).isEmpty();
        assertThat(dueAfter(Duration.ofHours(1))).containsExactly("panel");
        assertThat(dueAfter(Duration.ofHours(23))).containsExactly("panel", "ant");
    }

    @Test
    void practiceNeedsFiveWords() {
        Stream.of("tea", "note", "stone", "rain")
                .forEach(word -> services.words().setStarred("en", word, true));
        assertThatThrownBy(() -> services.rounds().deal(new Practice())).isInstanceOf(NothingDueException.class);

        services.words().setStarred("en", "salt", true);
        assertThat(services.rounds().deal(new Practice()).game().targets().words())
                .hasSize(5);
    }

    @Test
    void statisticsFollowOneKindOfGame() {
        finish(game(CLASSIC.withRules(RuleSet.OFFICIAL)), "trench");
        finish("ant");
        finish("ant", "panel");

        GameKind classic = services.statistics().kinds().getFirst();

        assertThat(services.statistics().progress(classic))
                .containsExactly(new ProgressPoint(1, 1, 50), new ProgressPoint(2, 3, 100));
        assertThat(services.statistics().habits(classic).missedWords()).containsExactly(new Habits.Count("panel", 1));
    }

    private List<String> dueAfter(Duration time) {
        now = now.plus(time);
        return services.words().due("en");
    }
}
