package wordtray.cli.records;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wordtray.cli.terminal.Terminal;
import wordtray.lexicon.files.Progress;
import wordtray.service.Services;

/** Writes a backup. */
@Command(
        name = "backup",
        header = "Save every player, set and import in one file.",
        footer = "%nExample:%n  wordtray-cli backup wordtray-backup.zip")
public final class BackupCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The file to write.")
    private Path file = Path.of("");

    public BackupCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Services services = terminal.services()) {
            services.backups().backUp(file, Progress.UNWATCHED);
            terminal.line(terminal.messages().get("backup.saved", file));
        }
    }
}
