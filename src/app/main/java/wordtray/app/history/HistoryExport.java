package wordtray.app.history;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import wordtray.lexicon.files.Progress;
import wordtray.service.history.HistoryService;
import wordtray.text.script.HistoryCsv;

/** Writes the history to a file, which is replaced only once the new one is whole. */
final class HistoryExport {
    private HistoryExport() {}

    /** Gives what went wrong, if anything did. */
    static Optional<IOException> write(HistoryService history, Path file, Progress progress) {
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        double total = Math.max(1, history.count());
        AtomicInteger written = new AtomicInteger();
        try {
            try (Writer out = Files.newBufferedWriter(draft)) {
                // Without a byte-order mark, Excel reads names in the machine's old code page.
                out.write('\uFEFF');
                HistoryCsv.write(history.all().peek(_ -> progress.reach(written.getAndIncrement() / total)), out);
            }
            progress.reach(1);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(failure);
        } catch (UncheckedIOException failure) {
            return Optional.of(requireNonNull(failure.getCause()));
        } finally {
            draft.toFile().delete();
        }
    }
}
