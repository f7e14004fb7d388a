package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import wordtray.core.history.Career;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.core.players.Avatar;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.players.Player;
import wordtray.core.words.Answer;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.lexicon.language.Language;
import wordtray.service.events.Undo;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.Settings;

/** Two grown-ups and a child on one computer. */
class PlayersTest extends ServicesFixture {
    private Player ada;
    private Player bo;
    private Player kit;

    @BeforeEach
    void moveIn() {
        services.settings().load();
        ada = services.players().enrol(new PlayerName("Ada"));
        bo = services.players().add(new PlayerName("Bo"), Avatar.OWL, false);
        kit = services.players().add(new PlayerName("Kit"), Avatar.CAT, true);
    }

    private void as(Player player) {
        services.players().choose(player);
    }

    @Test
    void eachSeesOnlyTheirOwnProgress() {
        play(services.rounds().deal(new Daily(TODAY)), "plane").finish();
        services.words().setStarred("en", "trench", true);
        services.words().setAdded("en", "tany", true);
        as(bo);
        finish("ant");
        services.settings().set(Settings.LANGUAGE, Language.of("fr"));
        restart();

        assertThat(services.players().current()).isEqualTo(bo);
        assertThat(history()).map(Round::foundWords).containsExactly(List.of("ant"));
        assertThat(services.statistics().career()).isEqualTo(new Career(1, 1, "ant"));
        assertThat(services.daily().calendar(ENGLISH).streak(TODAY).current()).isZero();
        assertThat(services.words().starred("en")).isEmpty();
        assertThat(services.words().ownWords("en").added()).isEmpty();
        as(ada);
        assertThat(services.settings().get(Settings.LANGUAGE)).isEqualTo(ENGLISH);
        assertThat(history()).map(Round::foundWords).containsExactly(List.of("plane"));
        assertThat(services.daily().calendar(ENGLISH).streak(TODAY).current()).isOne();
        assertThat(services.daily().calendars().get(bo.id()).tries()).isEmpty();
    }

    @Test
    void anUnfinishedRoundWaitsForItsOwnPlayer() {
        LiveRound left = play("panel");
        services.rounds().release(left);
        as(bo);
        assertThat(services.rounds().unfinished()).isEmpty();
        play(services.rounds().deal(new Solo())).finish();

        as(ada);

        assertThat(services.rounds().unfinished()).map(Round::foundWords).containsExactly(List.of("panel"));
    }

    @Test
    void highScoresAreTheComputersAndFollowAPlayersName() {
        finish("ant");
        services.scores().name(finish("trench"), new PlayerName("Granny"));
        as(bo);
        Round last = finish("panel");

        services.players().rename(ada.id(), new PlayerName("Adele"));

        assertThat(scoresBeside(last)).map(ScoreTable.HighScore::name).containsExactly("Granny", "Bo", "Adele");
    }

    @Test
    void aChildsFilterCannotBeTurnedOffAndTheirReviewHasOnlyEverydayWords() {
        as(kit);
        services.settings().set(Settings.FAMILY_FILTER, false);
        Round played = finish("ant");

        assertThat(services.settings().familyFilter()).isTrue();
        assertThat(played.reviewedBy(kit).scorecard().missed())
                .map(Answer::text)
                .containsExactly("panel");
        assertThat(played.reviewedBy(bo).scorecard().missed()).map(Answer::text).contains("trench");
    }

    @Test
    void aChildsBoardsSpellNoFilteredWord() {
        as(kit);

        assertThat(Stream.generate(() -> services.dealing().deal(new Solo())).limit(30))
                .flatMap(round -> round.game().solved().allAnswers())
                .noneMatch(answer -> answer.word().flagged());
    }

    @Test
    void deletingAPlayerTakesTheirProgressAndUndoBringsItAllBack() {
        finish("ant");
        as(bo);
        finish("trench");
        services.words().setStarred("en", "panel", true);
        services.settings().set(Settings.LANGUAGE, Language.of("fr"));

        Undo undo = services.players().delete(bo.id());
        assertThat(services.players().all()).containsExactly(ada, kit);
        assertThat(services.history().allOf(Optional.empty())).hasSize(1);
        undo.run();
        as(bo);
        restart();

        assertThat(services.players().all()).containsExactly(ada, bo, kit);
        assertThat(history()).map(Round::foundWords).containsExactly(List.of("trench"));
        assertThat(services.words().starred("en")).containsExactly("panel");
        assertThat(services.settings().get(Settings.LANGUAGE).tag()).isEqualTo("fr");
    }

    @Test
    void aPlayersSeatAtAPartyFollowsTheirNameAndFeedsNoLevel() {
        play(dealt(party(Participant.of(bo.nametag(), Input.KEYBOARD)), game(CLASSIC)))
                .finish();

        services.players().rename(bo.id(), new PlayerName("Boris"));

        assertThat(history().getFirst().participants())
                .map(one -> one.who().name())
                .containsExactly("Boris");
        assertThat(services.results().recentLadders()).isEmpty();
    }

    @Test
    void twoPlayersCannotShareAName() {
        assertThatThrownBy(() -> services.players().rename(bo.id(), new PlayerName("ADA")))
                .isInstanceOf(InputException.class);
        assertThat(services.players().all()).containsExactly(ada, bo, kit);
    }

    @Test
    void deletingAHistoryLeavesTheRoundsThatOthersSatAt() {
        finish("ant");
        play(dealt(party(Participant.of(bo.nametag(), Input.KEYBOARD)), game(CLASSIC)))
                .finish();

        services.history().deleteAll();
        as(bo);

        assertThat(services.history().allOf(Optional.empty())).hasSize(1);
        assertThat(history()).hasSize(1);
    }

    @Test
    void aPlayerWhoComesBackToATakenNameGetsANumber() {
        Undo undo = services.players().delete(bo.id());
        services.players().add(new PlayerName("Bo"), Avatar.OWL, false);

        undo.run();

        assertThat(services.players().all()).map(Player::name).containsExactly("Ada", "Bo 2", "Kit", "Bo");
    }
}
