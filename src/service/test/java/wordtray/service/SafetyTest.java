package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.game.OwnWords;
import wordtray.core.history.HistoryItem;
import wordtray.core.mode.Round;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.events.ServiceEvent;
import wordtray.service.log.ErrorLog;
import wordtray.service.round.LiveRound;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.Recovery;
import wordtray.store.disk.StoreException;

/** A store that fails, or is damaged. */
class SafetyTest extends ServicesFixture {
    @Test
    void aNewerDatabaseIsLeftUntouchedAndTheRoundGoesOn() throws IOException, SQLException {
        finish("ant");
        waitAWhile();
        sql("PRAGMA user_version = 99");
        byte[] before = Files.readAllBytes(database());

        LiveRound round = play("ant", "panel");
        round.pause();

        assertThat(services.rounds()
                        .resume(round.snapshot().token())
                        .orElseThrow()
                        .finish()
                        .scorecard()
                        .score())
                .isEqualTo(3);
        assertThatThrownBy(() -> services.history().deleteAll()).isInstanceOf(StoreException.class);
        assertThat(events)
                .isNotEmpty()
                .allMatch(event -> event instanceof ServiceEvent.StoreFailed(StoreException cause)
                        && cause.reason() == StoreException.Reason.NEWER_VERSION);
        assertThat(database()).hasBinaryContent(before);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "100, 5000", "40960, 0", "40960, 4096"})
    void aDamagedDatabaseIsSetAsideAndTheBackupRestored(int length, int spoiledFrom) throws IOException {
        finish("ant");
        restart();
        byte[] damaged = spoil(length, spoiledFrom);

        assertThat(services.history().all()).hasSize(1);
        assertThat(folder.resolve("wordtray.damaged-1.db")).hasBinaryContent(damaged);
        assertThat(recovery().setAside().orElseThrow()).hasFileName("wordtray.damaged-1.db");
        assertThat(recovery().backupMadeAt()).isPresent();
    }

    @Test
    void damageThatOnlyTheBackupMeetsCostsNeitherTheBackupNorTheRound() throws IOException, SQLException {
        finish("ant");
        waitAWhile();
        finish("trench");
        spoil((int) Files.size(database()), 4096 * (sql("SELECT max(rootpage) FROM sqlite_schema") - 1));

        waitAWhile();

        assertThat(services.history().count()).isEqualTo(2);
        assertThat(recovery().backupMadeAt()).isPresent();
    }

    @Test
    void withNoGoodBackupItStartsAfreshAndDeletesNothing() throws IOException {
        Files.createDirectories(folder);
        Files.writeString(database(), "not a database ".repeat(100));
        Files.writeString(folder.resolve("wordtray.backup.db"), "nor this ".repeat(100));
        Files.writeString(folder.resolve("wordtray.damaged-1.db"), "earlier");

        assertThat(scoresBeside(finish("ant"))).hasSize(1);
        assertThat(folder.resolve("wordtray.damaged-1.db")).hasContent("earlier");
        assertThat(folder.resolve("wordtray.damaged-2.db")).content().startsWith("not a database");
        assertThat(folder.resolve("wordtray.damaged-backup-1.db")).content().startsWith("nor this");
        assertThat(recovery().backupMadeAt()).isEmpty();
    }

    @Test
    void aRoundThatCouldNotBeSavedIsSavedUnaskedOnceItCanBe() throws IOException {
        Files.writeString(folder, "in the way");
        Round played = finish("ant", "panel");
        services.scores().name(played, new PlayerName("Ada"));
        waitAWhile();
        waitAWhile();
        assertThat(events).isNotEmpty().hasOnlyElementsOfType(ServiceEvent.StoreFailed.class);

        Files.delete(folder);
        waitAWhile();

        assertThat(events).endsWith(new ServiceEvent.SavedAtLast());
        assertThat(anotherCopy().history().all())
                .extracting(HistoryItem.InFull::entries, full -> full.round().name())
                .containsExactly(tuple(played.entries(), "Ada"));
    }

    @Test
    void aFailureThatTheGameGetsByWithoutIsLogged() throws SQLException {
        finish("ant");
        sql("PRAGMA user_version = 99");

        try (ErrorLog _ = ErrorLog.open(new DataFolder(folder.toString()))) {
            assertThat(services.words().ownWords("en")).isEqualTo(OwnWords.NONE);
        }

        assertThat(folder.resolve("wordtray.log")).content().contains("NEWER_VERSION");
    }

    @Test
    void aFaultIsLoggedOnceAndThePlayerToldWhere() {
        Exception fault = new IllegalStateException("out of joint");
        try (ErrorLog log = ErrorLog.open(new DataFolder(folder.toString()))) {
            log.report(fault);
            assertThat(log.report(fault)).hasValue(folder.resolve("wordtray.log"));
        }

        assertThat(folder.resolve("wordtray.log")).content().containsOnlyOnce("out of joint");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aVanishedDatabaseIsRestoredAndCostsTheBackupNothing(boolean deleted) throws IOException {
        finish("ant");
        finish("panel");
        finish("trench");
        restart();
        if (deleted) {
            Files.delete(database());
        } else {
            spoil(0, 0);
        }

        finish("ant");
        restart();
        assertThat(recovery().setAside()).isEmpty();
        assertThat(services.history().count()).isEqualTo(4);

        Files.delete(database());
        assertThat(services.history().count()).isEqualTo(4);
    }

    @Test
    void aBackupWithRoundsThatWereLostIsKept() throws IOException, SQLException {
        finish("ant");
        finish("panel");
        restart();
        sql("DELETE FROM round WHERE score = 2");
        byte[] good = Files.readAllBytes(folder.resolve("wordtray.backup.db"));

        finish("trench");
        restart();
        finish("ant");
        restart();

        assertThat(events).containsExactly(new ServiceEvent.KeptBackup(folder.resolve("wordtray.backup-1.db")));
        assertThat(folder.resolve("wordtray.backup-1.db")).hasBinaryContent(good);
    }

    @Test
    void roundsThatThePlayerDeletesStayDeleted() throws IOException {
        long first = finish("ant").token();
        finish("panel");
        restart();
        services.history().delete(first);
        finish("trench");
        restart();
        assertThat(events).isEmpty();

        services.history().deleteAll();
        Files.delete(database());

        assertThat(services.history().count()).isZero();
        assertThat(folder).isDirectoryNotContaining("glob:**backup-*");
    }

    @Test
    void closingBacksUpALargeDatabaseThoughNoBackupIsDue() throws IOException, SQLException {
        finish("ant");
        waitAWhile();
        sql("INSERT INTO setting VALUES ('ballast', hex(zeroblob(4100000)))");
        Files.setLastModifiedTime(folder.resolve("wordtray.backup.db"), FileTime.from(now));
        finish("panel");
        waitAWhile();
        assertThat(Files.size(folder.resolve("wordtray.backup.db"))).isLessThan(1_000_000);

        restart();
        Files.delete(database());

        assertThat(services.history().count()).isEqualTo(2);
    }

    private Recovery.Replaced recovery() {
        assertThat(events).hasSize(1);
        return (Recovery.Replaced) ((ServiceEvent.Recovered) events.getFirst()).recovery();
    }

    /** Cuts the database to a length, and overwrites it from a position on. */
    private byte[] spoil(int length, int from) throws IOException {
        byte[] bytes = Arrays.copyOf(Files.readAllBytes(database()), length);
        Arrays.fill(bytes, Math.min(from, length), length, (byte) 'x');
        Files.write(database(), bytes);
        return bytes;
    }
}
