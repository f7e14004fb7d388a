package wordtray.data.store;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import wordtray.data.launch.Version;
import wordtray.data.text.Wording;

/** Where a fault of ours is written down, so that the player need not see it. */
public final class ErrorLog {
    private static final String FILE = "wordtray.log";

    private final DataFolder folder;
    private final Set<String> written = new HashSet<>();

    public ErrorLog(DataFolder folder) {
        this.folder = folder;
    }

    /** Gives one line for the player. A fault that repeats, perhaps at every frame, is written once. */
    public synchronized String write(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        try {
            if (!written.contains(trace.toString())) {
                folder.create();
                String heading =
                        Instant.now() + " Wordtray " + Version.number() + " on " + System.getProperty("os.name");
                Files.writeString(
                        folder.file(FILE),
                        heading + "\n" + trace + "\n",
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
                written.add(trace.toString());
            }
            return Wording.say("error.logged", folder.file(FILE));
        } catch (IOException | InvalidPathException _) {
            return Wording.say("error.unlogged", fault.toString(), folder.name());
        }
    }
}
