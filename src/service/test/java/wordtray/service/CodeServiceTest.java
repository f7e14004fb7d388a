package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import org.junit.jupiter.api.Test;
import wordtray.core.game.ShareCode;
import wordtray.core.history.Ranking;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Round;
import wordtray.core.mode.Shared;
import wordtray.core.players.FriendId;
import wordtray.core.scoring.HeadToHead;
import wordtray.core.scoring.Standing;
import wordtray.lexicon.language.Language;
import wordtray.service.history.HistoryService;
import wordtray.service.round.CodeService;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.Settings;

class CodeServiceTest extends ServicesFixture {
    private static final FriendId ANN = new FriendId("Ann");

    private Round playBoard(String... words) {
        return play(services.rounds().deal(new Chosen(BOARD)), words).finish();
    }

    private ShareCode todaysCode() {
        return services.dealing().deal(new Daily(TODAY)).game().code();
    }

    private List<Integer> compare(ShareCode code) {
        return ((CodeService.Next.Compare) services.codes().open(code))
                .round().standings().stream().map(Standing::points).toList();
    }

    @Test
    void aReplyIsSetAgainstTheFirstRoundOnItsBoardAndCountsOnce() {
        Round sent = playBoard("trench", "panel");
        playBoard("trench", "panel", "quench");
        ShareCode reply = sent.game().code().from("Ann", List.of("panel", "hat", "zzz"));

        assertThat(compare(reply)).containsExactly(3, 1);
        assertThat(compare(reply.from("Ann", List.of("quench", "queen")))).containsExactly(5, 5);
        restart();

        assertThat(services.results().headToHead()).containsOnly(entry(ANN, new HeadToHead(1, 0, 0)));
        assertThat(services.history().count()).isEqualTo(2);
        assertThat(history().getLast().standings()).map(Standing::points).containsExactly(3, 1);
        assertThat(services.results()
                        .of(services.history().page(HistoryService.NEWEST))
                        .get(sent.token())
                        .scoreline()
                        .isWon())
                .isTrue();
    }

    @Test
    void aChallengeThatWasPlayedCountsOnceHoweverOftenItIsPasted() {
        ShareCode challenge =
                services.dealing().deal(new Chosen(BOARD)).game().code().from("Ann", List.of("trench"));
        assertThat(services.codes().open(challenge)).isEqualTo(new CodeService.Next.Play(new Shared(challenge)));
        play(services.rounds().deal(new Shared(challenge)), "hat").finish();

        assertThat(compare(challenge)).containsExactly(1, 3);
        assertThat(services.results().headToHead()).containsOnly(entry(ANN, new HeadToHead(0, 0, 1)));
    }

    @Test
    void yourOwnChallengeIsNoOpponentAndAPlainCodeIsPlayedAgain() {
        Round sent = playBoard("trench");

        assertThat(services.codes().open(sent.challenge(""))).isInstanceOf(CodeService.Next.Own.class);
        assertThat(services.codes().open(sent.game().code())).isInstanceOf(CodeService.Next.Play.class);
        assertThat(services.results().headToHead()).isEmpty();
    }

    @Test
    void aCodeForTodaysBoardIsTheDailyWhateverLanguageIsChosen() {
        ShareCode challenge = todaysCode().from("Casual", List.of("hair"));
        services.settings().set(Settings.LANGUAGE, Language.of("fr"));

        Round played =
                play(services.rounds().deal(new Shared(challenge)), "plane").finish();

        assertThat(Ranking.of(played).ranks()).isTrue();
        assertThat(services.daily().calendar(ENGLISH).streak(TODAY).current()).isEqualTo(1);
        assertThat(services.results().headToHead())
                .containsOnly(entry(new FriendId("Casual"), new HeadToHead(1, 0, 0)));
        assertThat(compare(challenge.plain())).containsExactly(2, 1);
    }

    @Test
    void aChallengerJoinsADailyTryThatWasLeft() {
        play(services.rounds().deal(new Daily(TODAY)), "plane").pause();

        LiveRound resumed =
                ((CodeService.Next.Resume) services.codes().open(todaysCode().from("Ann", List.of("hair")))).round();

        assertThat(resumed.mode()).isEqualTo(new Daily(TODAY, true));
        assertThat(resumed.finish().standings()).map(Standing::points).containsExactly(2, 1);
    }
}
