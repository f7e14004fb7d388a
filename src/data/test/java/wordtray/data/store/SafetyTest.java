package wordtray.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.contest.Standing;

class SafetyTest extends StoreFixture {

    @Test
    void aDatabaseOfVersion1OpensWhole() throws IOException {
        restore("version-1.db");

        List<PastRound.InFull> rounds = store.history().all().toList();
        assertThat(rounds)
                .extracting(
                        full -> full.round().found().points(),
                        full -> full.round().name(),
                        PastRound.InFull::words)
                .containsExactly(tuple(3, "", List.of("trench")), tuple(2, "Zoë", List.of("aaa", "aaaa")));
        assertThat(store.history()
                        .open(rounds.getFirst().round().token(), true)
                        .orElseThrow()
                        .scorecard()
                        .missed())
                .hasSize(157);
        assertThat(store.scores().tables())
                .singleElement()
                .extracting(table -> table.kind().title())
                .isEqualTo("Custom 3×3 · own.txt · dice.txt");
        assertThat(store.journal().unfinished())
                .map(round -> round.scorecard().score())
                .hasValue(2);
        assertThat(store.settings().read().get(Setting.LAST_NAME)).isEqualTo("Zoë");
    }

    @Test
    void aDatabaseOfVersion2OpensWhole() throws IOException {
        restore("version-2.db");

        List<PlayedRound> rounds = store.history()
                .all()
                .map(full -> store.history().open(full.round().token(), true).orElseThrow())
                .toList();

        assertThat(rounds)
                .extracting(
                        round -> round.game().kind().clock().name(),
                        round -> round.scorecard().score(),
                        round -> round.hints().asked(),
                        round -> round.standings().stream().map(Standing::name).toList())
                .containsExactly(
                        tuple("untimed", 44, List.of("ant"), List.of()),
                        tuple("strikes", 0, List.of(), List.of()),
                        tuple("fixed", 7, List.of(), List.of("You", "")),
                        tuple("fixed", 6, List.of(), List.of("You", "Casual")),
                        tuple("fixed", 6, List.of(), List.of()));
        LocalDate day = LocalDate.of(2026, 12, 26);
        assertThat(store.journal().unfinished().orElseThrow().game().day()).hasValue(day);
        assertThat(store.daily("en").calendar().tries()).containsOnlyKeys(day);
        assertThat(store.settings().read().get(Setting.LAST_NAME)).isEqualTo("Ada");
    }

    @Test
    void aDatabaseOfVersion3OpensWhole() throws IOException {
        restore("version-3.db");

        PlayedRound latest = store.history()
                .open(store.history().page(History.NEWEST).getFirst().token(), true)
                .orElseThrow();
        assertThat(store.history().count()).isEqualTo(3);
        assertThat(latest.scorecard().found())
                .extracting(answer -> latest.game().spelling(answer.text()))
                .containsExactly("été", "tec");
        assertThat(latest.addedScore()).isEqualTo(1);
        assertThat(store.personal("fr").read().added()).containsExactly("tec");
    }

    @Test
    void someoneWhoPlayedBeforeThereWereLanguagesStaysInEnglish() throws IOException {
        restore("version-2.db");
        assertThat(store.settings().language(Locale.FRANCE).tag()).isEqualTo("en");
    }

    @Test
    void aNewerDatabaseIsLeftUntouched() throws IOException, SQLException {
        store.journal().finish(round("ant"));
        try (Sql sql = new Sql(database(), false)) {
            sql.run("PRAGMA user_version = " + (Schema.VERSION + 1));
        }
        byte[] before = Files.readAllBytes(database());

        assertThatThrownBy(() -> store.journal().finish(round("ant")))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("newer version");
        assertThatThrownBy(() -> store.history().deleteAll()).isInstanceOf(StoreException.class);
        assertThat(database()).hasBinaryContent(before);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "100, 5000", "40960, 0", "40960, 4096"})
    void aDamagedDatabaseIsSetAsideAndTheBackupRestored(int length, int spoiledFrom) throws IOException {
        PlayedRound first = round("ant");
        store.journal().finish(first);
        store.journal().backUp(first);
        byte[] damaged = spoil(length, spoiledFrom);

        assertThat(store.history().all()).hasSize(1);
        assertThat(folder.resolve("wordtray.damaged-1.db")).hasBinaryContent(damaged);
        assertThat(notices).singleElement().asString().contains("was restored", "wordtray.damaged-1.db");
    }

    @Test
    void damageThatOnlyTheBackupMeetsCostsNeitherTheBackupNorTheRound() throws IOException, SQLException {
        PlayedRound first = round("ant");
        PlayedRound second = round("trench");
        store.journal().finish(first);
        store.journal().backUp(first);
        store.journal().finish(second);
        try (Sql sql = new Sql(database(), true)) {
            spoil(
                    (int) Files.size(database()),
                    4096 * ((int) sql.number("SELECT max(rootpage) FROM sqlite_schema") - 1));
        }
        store.journal().backUp(second);

        assertThat(store.history().count()).isEqualTo(2);
        assertThat(notices).hasSize(1);
    }

    @Test
    void withNoGoodBackupItStartsAfreshAndDeletesNothing() throws IOException {
        Files.createDirectories(folder);
        Files.writeString(database(), "not a database ".repeat(100));
        Files.writeString(folder.resolve("wordtray.backup.db"), "nor this ".repeat(100));
        Files.writeString(folder.resolve("wordtray.damaged-1.db"), "earlier");

        assertThat(store.journal().finish(round("ant")).scores()).hasSize(1);
        assertThat(folder.resolve("wordtray.damaged-1.db")).hasContent("earlier");
        assertThat(folder.resolve("wordtray.damaged-2.db")).content().startsWith("not a database");
        assertThat(folder.resolve("wordtray.damaged-backup-1.db")).content().startsWith("nor this");
        assertThat(notices).singleElement().asString().contains("started afresh");
    }

    @Test
    void aSaveMakesUpForThoseThatFailed() throws IOException {
        PlayedRound played = round("ant", "panel");
        Files.writeString(folder, "in the way");
        assertThatThrownBy(() -> store.journal().save(played))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("cannot save");

        Files.delete(folder);
        store.journal().finish(played);
        assertThat(store.history().all()).extracting(PastRound.InFull::entries).containsExactly(played.entries());
    }

    @Test
    void aFaultIsLoggedOnceAndThePlayerToldWhere() {
        ErrorLog log = new ErrorLog(new DataFolder(folder.toString()));
        Exception fault = new IllegalStateException("out of joint");
        log.write(fault);

        assertThat(log.write(fault)).hasLineCount(1).endsWith("wordtray.log").doesNotContain("Exception");
        assertThat(folder.resolve("wordtray.log")).content().containsOnlyOnce("out of joint");
    }

    private void restore(String fixture) throws IOException {
        Files.createDirectories(folder);
        try (InputStream bytes = getClass().getResourceAsStream(fixture)) {
            Files.copy(bytes, database());
        }
    }

    /** Cuts the database to a length, and overwrites it from a position on. */
    private byte[] spoil(int length, int from) throws IOException {
        byte[] bytes = Arrays.copyOf(Files.readAllBytes(database()), length);
        Arrays.fill(bytes, Math.min(from, length), length, (byte) 'x');
        Files.write(database(), bytes);
        return bytes;
    }
}
