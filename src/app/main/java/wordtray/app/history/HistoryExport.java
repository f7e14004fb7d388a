package wordtray.app.history;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import wordtray.data.store.History;
import wordtray.data.store.HistoryCsv;
import wordtray.data.text.Wording;

/** Writes the history to a file, which is replaced only once the new one is whole. */
final class HistoryExport {
    private HistoryExport() {}

    /** Gives what went wrong, if anything did. */
    static Optional<String> write(History history, Path file, BooleanSupplier cancelled) {
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        try {
            try (Writer out = Files.newBufferedWriter(draft)) {
                // Without a byte-order mark, Excel reads names in the machine's old code page.
                out.write('\uFEFF');
                HistoryCsv.write(history.all().takeWhile(_ -> !cancelled.getAsBoolean()), out);
            }
            if (!cancelled.getAsBoolean()) {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(Wording.cause(failure));
        } catch (UncheckedIOException failure) {
            return Optional.of(Wording.cause(requireNonNull(failure.getCause())));
        } finally {
            draft.toFile().delete();
        }
    }
}
