package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import wordtray.core.craft.Target;
import wordtray.core.game.BoardSet;
import wordtray.core.game.GameKind;
import wordtray.core.history.HistoryItem;
import wordtray.core.history.Ranking;
import wordtray.core.history.RoundResult;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.PartyMode;
import wordtray.core.mode.Rivals;
import wordtray.core.mode.Round;
import wordtray.core.mode.Shared;
import wordtray.core.mode.Solo;
import wordtray.core.party.Phase;
import wordtray.core.party.Room;
import wordtray.core.party.Seat;
import wordtray.core.party.TargetReport;
import wordtray.core.players.FriendId;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Player;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Level;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.HeadToHead;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Standing;
import wordtray.service.history.HistoryService;
import wordtray.service.party.LiveParty;
import wordtray.service.party.PartyState;
import wordtray.service.settings.DiceType;
import wordtray.service.settings.Overrides;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;

/** The databases that releases have written. */
class ReleasedDatabasesTest extends ServicesFixture {
    private static final Nametag YOU = Player.FIRST.self();

    @Test
    void version1OpensWhole() throws IOException {
        restore("version-1.db");

        assertThat(services.history().all())
                .extracting(
                        full -> full.round().found().points(),
                        full -> full.round().name(),
                        HistoryItem.InFull::words)
                .containsExactly(tuple(3, "", List.of("trench")), tuple(2, "Zoë", List.of("aaa", "aaaa")));
        assertThat(history().getFirst().scorecard().missed()).hasSize(156);
        assertThat(services.scores().tables())
                .map(ScoreTable::kind)
                .extracting(
                        GameKind::rows,
                        kind -> kind.words().name(),
                        kind -> kind.dice().name())
                .containsExactly(tuple(3, "own.txt", "dice.txt"));
        assertThat(services.rounds().unfinished())
                .map(round -> round.scorecard().score())
                .containsExactly(2);
        assertThat(services.scores().usualName()).isEqualTo("Zoë");
    }

    @Test
    void version2OpensWhole() throws IOException {
        restore("version-2.db");
        LocalDate day = LocalDate.of(2026, 12, 26);

        assertThat(history())
                .extracting(
                        round -> round.game().kind().clock().name(),
                        round -> round.scorecard().score(),
                        round -> round.hints().asked(),
                        ReleasedDatabasesTest::nametags)
                .containsExactly(
                        tuple("untimed", 44, List.of("ant"), List.of()),
                        tuple("strikes", 0, List.of(), List.of()),
                        tuple("fixed", 7, List.of(), List.of(YOU, Nametag.of(new FriendId("")))),
                        tuple("fixed", 6, List.of(), List.of(YOU, Nametag.of(new RivalId(Strength.CASUAL, 1)))),
                        tuple("fixed", 6, List.of(), List.of()));
        assertThat(services.rounds().unfinished().getFirst().mode().dailyDate()).hasValue(day);
        assertThat(services.daily().calendar(ENGLISH).tries()).containsOnlyKeys(day);
        assertThat(services.scores().usualName()).isEqualTo("Ada");
    }

    @Test
    void someoneWhoPlayedBeforeThereWereLanguagesStaysInEnglish() throws IOException {
        restore("version-2.db");
        SettingsService settings =
                anotherCopy(Locale.FRANCE, Overrides.none(temp)).settings();
        settings.load();

        assertThat(settings.get(Settings.LANGUAGE)).isEqualTo(ENGLISH);
    }

    @Test
    void version3OpensWhole() throws IOException {
        restore("version-3.db");
        Round latest = history().getFirst();

        assertThat(services.history().count()).isEqualTo(3);
        assertThat(latest.scorecard().found())
                .extracting(answer -> latest.game().spelling(answer.text()))
                .containsExactly("été", "tec");
        assertThat(Ranking.of(latest).addedPoints()).isEqualTo(1);
        assertThat(services.words().ownWords("fr").added()).containsExactly("tec");
    }

    @Test
    void version3KeepsEveryModeAndEveryPlayer() throws IOException {
        restore("version-3-modes.db");
        Nametag casual = Nametag.of(new RivalId(Strength.CASUAL, 1));

        assertThat(history())
                .map(round -> round.mode().type())
                .contains(Solo.TYPE, Rivals.TYPE, PartyMode.TYPE, Shared.TYPE);
        assertThat(history())
                .map(ReleasedDatabasesTest::nametags)
                .contains(
                        List.of(
                                YOU,
                                casual,
                                Nametag.of(new RivalId(Strength.CASUAL, 2)),
                                Nametag.of(new RivalId(Strength.MASTER, 1))),
                        List.of(Nametag.of(new GuestId(1001), "Ann"), Nametag.of(new GuestId(2))),
                        List.of(YOU, Nametag.of(new FriendId("Casual"))));
    }

    @Test
    void version3KeepsItsSettings() throws IOException {
        restore("version-3-modes.db");
        restart();
        GameKind kind = services.dealing().nextKind();

        assertThat(kind)
                .extracting(each -> each.words().id(), each -> each.rules(), GameKind::clock, GameKind::richness)
                .containsExactly("de", RuleSet.OFFICIAL.withMinLength(4), ClockRule.GAIN, Richness.RICH);
        assertThat(services.settings().get(Settings.DICE)).isEqualTo(DiceType.VINTAGE);
        assertThat(services.settings().familyFilter()).isFalse();
        assertThat(services.settings().rivals().strengths()).containsExactly(Strength.KEEN, Strength.MASTER);
    }

    @Test
    void version4KeepsLevelsWinnersAndReplies() throws IOException {
        restore("version-4.db");
        List<HistoryItem> rounds = services.history().page(HistoryService.NEWEST);
        Map<Long, RoundResult> results = services.results().of(rounds);

        assertThat(rounds)
                .map(round -> results.get(round.token()).level().orElseThrow())
                .containsExactly(Level.NONE, Level.CASUAL, Level.KEEN, Level.BEGINNER);
        assertThat(services.results().headToHead())
                .containsOnly(
                        entry(new FriendId("Bob"), new HeadToHead(0, 0, 1)),
                        entry(RivalId.first(Strength.CASUAL), new HeadToHead(0, 0, 1)));
    }

    @Test
    void version5KeepsAPartyInTheMiddleOfItsMatch() throws IOException {
        restore("version-5.db");

        PartyState state = services.parties()
                .resume(services.parties().unfinished().getFirst().token())
                .orElseThrow()
                .state();

        assertThat(state.phase()).isEqualTo(Phase.REVEAL);
        assertThat(state.party().room()).isEqualTo(new Room("NLMCDX", "", "127.0.0.1", 8642, false));
        assertThat(state.seats())
                .extracting(Seat::input, Seat::minLength)
                .containsExactly(
                        tuple(Input.PHONE, 4), tuple(Input.PHONE, 0), tuple(Input.PHONE, 0), tuple(Input.KEYBOARD, 0));
        assertThat(state.totals().scores()).map(Scoreline.Score::points).containsExactly(40, 47, 45, 0);
        assertThat(history().getLast().game().added()).containsExactly("rpti");
    }

    @Test
    void version7KeepsAPuzzlesStarAndAPartyOfTeams() throws IOException {
        restore("version-7.db");

        assertThat(services.practice().trail(ENGLISH).stars(33)).isEqualTo(1);
        assertThat(history().getFirst().standings())
                .map(standing -> standing.who().name())
                .containsExactlyInAnyOrder("Ann", "Ben", "Cleo", "Dev", "Eli", "Kit");
        assertThat(history().getFirst().scoreline().scores())
                .map(Scoreline.Score::points)
                .containsExactlyInAnyOrder(8, 4);
    }

    @Test
    void version6KeepsASetAndItsClassReport() throws IOException {
        restore("version-6.db");
        BoardSet set = services.sets().all().getFirst();

        assertThat(set.name()).isEqualTo("Week 12");
        assertThat(set.boards().stream().flatMap(board -> board.targets().stream()))
                .hasSize(20)
                .contains(new Target("island", "land with water all round it"));
        assertThat(services.history().targetReport(history().getFirst()).pupils())
                .map(TargetReport.Pupil::missed)
                .containsExactly(List.of(), List.of("enough"), List.of("notice", "though"), List.of("caught"));
    }

    @Test
    void anUnfinishedRoundOnPaperBecomesAParty() throws IOException, SQLException {
        restore("version-3-modes.db");
        try (Connection old =
                        DriverManager.getConnection("jdbc:sqlite:" + database().toUri());
                Statement statement = old.createStatement()) {
            statement.executeUpdate("""
       DELETE FROM opponent WHERE round_id IN (SELECT id FROM round WHERE origin = 'TABLE');
       UPDATE round SET finish_order = NULL, elapsed = 60000 WHERE origin = 'TABLE'""");
        }
        restart();

        LiveParty party = services.parties()
                .resume(services.parties().unfinished().getFirst().token())
                .orElseThrow();

        assertThat(party.elapsed()).hasMinutes(1);
        party.finish();
        assertThat(party.state().phase()).isEqualTo(Phase.TALLY);
        assertThat(nametags(party.state().round().orElseThrow()))
                .containsExactly(Nametag.of(new GuestId(1), "Ann"), Nametag.of(new GuestId(2)));
    }

    private static List<Nametag> nametags(Round round) {
        return round.standings().stream().map(Standing::who).toList();
    }
}
