package wordtray.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Round;
import wordtray.core.players.Avatar;
import wordtray.core.players.Player;
import wordtray.core.rules.Preset;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.input.BackupProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.backup.BackupService;

/** Backing up on one computer, and restoring on another. */
class MovingTest extends ServicesFixture {
    private static final Progress UNWATCHED = _ -> {};

    private Path backup;

    @BeforeEach
    void backUpAndMove() {
        services.settings().load();
        services.players().enrol(new PlayerName("Ada"));
        play(services.rounds().deal(new Daily(TODAY)), "plane").finish();
        services.imports().addWords(services.imports().read("pets", "cat\ndog\n", Optional.empty(), UNWATCHED), "Pets");
        services.sets()
                .add(new BoardSet(
                        0,
                        "Week",
                        "en",
                        Preset.CLASSIC,
                        "ant",
                        false,
                        List.of(new TargetBoard(BOARD, List.of(Target.blank("ant"))))));
        services.players().choose(services.players().add(new PlayerName("Kit"), Avatar.CAT, true));
        finish("ant");
        services.words().setStarred("en", "panel", true);
        backup = temp.resolve("family backup.zip");
        services.backups().backUp(backup, UNWATCHED);
        folder = temp.resolve("new computer");
        restart();
    }

    private BackupService.Restored restoreFrom(Path file) {
        return services.backups().restore(file, UNWATCHED);
    }

    @Test
    void everyoneArrivesWholeAndOnlyOnce() {
        assertThat(restoreFrom(backup)).isEqualTo(new BackupService.Restored(2, 2, 1, 1));
        assertThat(restoreFrom(backup)).isEqualTo(new BackupService.Restored(0, 0, 0, 0));

        List<Player> players = services.players().all();
        assertThat(players)
                .extracting(Player::name, Player::child)
                .containsExactly(tuple("Ada", false), tuple("Kit", true));
        assertThat(services.imports().all()).map(Import::name).containsExactly("Pets");
        assertThat(services.sets().all()).map(BoardSet::name).containsExactly("Week");
        services.players().choose(players.getFirst());
        assertThat(history()).map(Round::foundWords).containsExactly(List.of("plane"));
        assertThat(services.daily().calendar(ENGLISH).streak(TODAY).current()).isOne();
        services.players().choose(players.getLast());
        assertThat(history()).map(Round::foundWords).containsExactly(List.of("ant"));
        assertThat(services.words().starred("en")).containsExactly("panel");
    }

    @Test
    void whoeverAlreadyPlaysThereLosesNothing() {
        Round own = finish("trench");

        restoreFrom(backup);

        assertThat(services.players().all()).map(Player::name).containsExactly("", "Ada", "Kit");
        assertThat(history()).map(Round::token).containsExactly(own.token());
    }

    @Test
    void aFileThatIsNoWholeBackupIsRefusedWithItsCause() throws IOException {
        byte[] whole = Files.readAllBytes(backup);

        assertRefused(Arrays.copyOf(whole, whole.length / 2), new BackupProblem.CutShort());
        assertRefused("Dear Ada".getBytes(UTF_8), new BackupProblem.NotABackup());
        assertRefused(zip(Map.of("wordtray.db", new byte[4096])), new BackupProblem.Damaged());
        whole[100] ^= 1;
        assertRefused(whole, new BackupProblem.Damaged());
    }

    @Test
    void aBackupFromANewerVersionIsRefused() throws IOException {
        byte[] database = databaseInBackup();
        // SQLite keeps its user_version in the four bytes from 60.
        database[63] = 99;

        assertRefused(zip(Map.of("wordtray.db", database)), new BackupProblem.Newer());
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.txt", "imports/words/../../../outside.txt", "imports\\..\\..\\outside.txt"})
    void noEntryIsWrittenOutsideTheDataFolder(String name) throws IOException {
        assertRefused(
                zip(Map.of("wordtray.db", databaseInBackup(), name, new byte[1])), new BackupProblem.NotABackup());
        assertThat(temp.resolve("outside.txt")).doesNotExist();
    }

    private void assertRefused(byte[] content, BackupProblem cause) throws IOException {
        Path file = Files.write(temp.resolve("other.zip"), content);

        assertThatThrownBy(() -> restoreFrom(file))
                .isInstanceOfSatisfying(
                        InputException.class,
                        refusal -> assertThat(refusal.problem()).isEqualTo(cause));
        assertThat(services.players().stored()).hasSize(1);
        assertThat(services.imports().all()).isEmpty();
    }

    private byte[] databaseInBackup() throws IOException {
        try (ZipFile zip = new ZipFile(backup.toFile())) {
            return zip.getInputStream(zip.getEntry("wordtray.db")).readAllBytes();
        }
    }

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
