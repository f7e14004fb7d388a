package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Round;
import wordtray.core.rules.Preset;
import wordtray.service.events.ServiceEvent;
import wordtray.service.history.HistoryService;
import wordtray.service.party.LiveParty;
import wordtray.store.disk.Recovery;

/** A database that is sound, but has a value that makes no sense or states the wrong version. */
class RepairTest extends ServicesFixture {
    private static final String SPOIL_ONE = "UPDATE entry SET verdict = 'ACCEPTEE' WHERE word = 'panel'";

    @BeforeEach
    void playTwoRounds() {
        finish("ant");
        finish("panel");
        restart();
    }

    @Test
    void aRoundThatCannotBeReadComesBackFromTheBackup() throws SQLException, IOException {
        sql(SPOIL_ONE);
        byte[] damaged = Files.readAllBytes(database());

        assertThat(history()).map(Round::foundWords).containsExactly(List.of("panel"), List.of("ant"));
        assertThat(events).containsExactly(repaired(0));
        assertThat(folder.resolve("wordtray.damaged-1.db")).hasBinaryContent(damaged);
    }

    @Test
    void withNoBackupItCostsOnlyThatRound() throws SQLException, IOException {
        Files.delete(folder.resolve("wordtray.backup.db"));
        sql(SPOIL_ONE);

        assertThat(history()).map(Round::foundWords).containsExactly(List.of("ant"));
        assertThat(events).containsExactly(repaired(1));
    }

    @Test
    void itIsNeverCopiedOverTheBackupEvenIfNothingHasReadIt() throws SQLException, IOException {
        sql(SPOIL_ONE);
        finish("trench");
        restart();
        assertThat(events).containsExactly(repaired(0));

        Files.delete(database());

        assertThat(history()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 3, 5})
    void aWrongVersionIsCorrected(int version) throws SQLException {
        sql("PRAGMA user_version = " + version);

        finish("trench");

        assertThat(history()).hasSize(3);
        assertThat(events).containsExactly(repaired(0));
    }

    @Test
    void tablesOfNoVersionMakeWayForTheBackup() throws SQLException {
        sql("DROP TABLE participant");

        finish("trench");

        assertThat(history()).hasSize(3);
        assertThat(events).singleElement().isInstanceOf(ServiceEvent.Recovered.class);
    }

    /** Each column of each table is spoiled in one row, in turn, and then everything is read. */
    @Test
    void noValueCostsMoreThanItsOwnRound() throws SQLException, IOException {
        fillEveryTable();
        int rounds = services.history().count();
        byte[] good = Files.readAllBytes(database());

        for (String spoiling : spoilings()) {
            Files.write(database(), good);
            sql(spoiling);

            assertThatCode(this::readEverything).as(spoiling).doesNotThrowAnyException();
            assertThat(services.history().count()).as(spoiling).isGreaterThanOrEqualTo(rounds - 1);
            assertThat(events).as(spoiling).noneMatch(ServiceEvent.StoreFailed.class::isInstance);
        }
    }

    private void fillEveryTable() {
        services.sets()
                .add(new BoardSet(
                        0,
                        "Week",
                        "en",
                        Preset.CLASSIC,
                        "ant",
                        false,
                        List.of(new TargetBoard(BOARD, List.of(Target.blank("ant"))))));
        play(services.rounds().deal(new Daily(TODAY, false))).finish();
        LiveParty party = services.parties().open(true);
        party.shake(party.deal(Optional.of(new Chosen(BOARD))).orElseThrow());
        party.finish();
        restart();
    }

    private List<String> spoilings() throws SQLException {
        List<String> spoilings = new ArrayList<>();
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet columns = statement.executeQuery("""
                        SELECT tables.name, columns.name, columns.type,
                            (SELECT group_concat(name) FROM pragma_table_info(tables.name) WHERE pk)
                        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                        WHERE tables.type = 'table' AND columns.name NOT IN ('id', 'token', 'round_id')""")) {
            while (columns.next()) {
                spoilings.add("UPDATE %1$s SET %2$s = %3$s WHERE (%4$s) = (SELECT %4$s FROM %1$s ORDER BY 1 DESC)"
                        .formatted(
                                columns.getString(1),
                                columns.getString(2),
                                columns.getString(3).equals("TEXT") ? "'?'" : "-9",
                                columns.getString(4)));
            }
        }
        return spoilings;
    }

    private void readEverything() {
        history().forEach(round -> RoundResult.of(round));
        services.results().of(services.history().page(HistoryService.NEWEST));
        services.scores().tables();
        services.statistics().kinds();
        services.rounds().unfinished();
        services.parties().unfinished();
        services.sets().all();
        services.daily().calendar(ENGLISH);
    }

    private ServiceEvent repaired(int lost) {
        return new ServiceEvent.Recovered(new Recovery.Repaired(folder.resolve("wordtray.damaged-1.db"), lost));
    }
}
