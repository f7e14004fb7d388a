package wordtray.cli.records;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wordtray.cli.terminal.Terminal;
import wordtray.frontend.ServiceTexts;
import wordtray.lexicon.files.Progress;
import wordtray.service.Services;

/** Restores a backup. */
@Command(
        name = "restore",
        header = "Add what is missing from a backup. Nothing is removed.",
        footer = "%nExample:%n  wordtray-cli restore wordtray-backup.zip")
public final class RestoreCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A file that backup made.")
    private Path file = Path.of("");

    public RestoreCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Services services = terminal.services()) {
            terminal.line(new ServiceTexts(terminal.messages())
                    .describe(services.backups().restore(file, Progress.UNWATCHED)));
        }
    }
}
