package wordtray.party;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A kind of operating system, and how to keep it awake. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    LINUX;

    /** The flags ask for the system and the display, continuously. They hold until the thread that set them ends. */
    private static final String WINDOWS_SCRIPT = """
            $q = [char]34; \
            $call = '[DllImport(' + $q + 'kernel32' + $q + ')]'; \
            $call += ' public static extern uint SetThreadExecutionState(uint f);'; \
            (Add-Type -Name Power -MemberDefinition $call -PassThru)::SetThreadExecutionState(2147483651); \
            [Console]::In.ReadToEnd()""";

    private static final System.Logger LOG = System.getLogger(OperatingSystem.class.getName());

    public static OperatingSystem current() {
        String name = System.getProperty("os.name", "");
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return name.startsWith("Mac") ? MAC : LINUX;
    }

    /** Each helper runs until its input ends, which the system sees to even if this program is killed. */
    Runnable stayAwake() {
        List<Process> helpers =
                commands().stream().flatMap(command -> start(command).stream()).toList();
        return () -> helpers.forEach(Process::destroy);
    }

    /** On Linux, logind stops the sleep, and each desktop has its own way to stop the screen from dimming. */
    private List<List<String>> commands() {
        return switch (this) {
            case WINDOWS -> List.of(List.of("powershell", "-NoProfile", "-Command", WINDOWS_SCRIPT));
            case MAC -> List.of(List.of("caffeinate", "-di", "cat"));
            case LINUX ->
                List.of(
                        List.of("systemd-inhibit", "--what=idle:sleep", "--who=Wordtray", "--why=Party", "cat"),
                        List.of("gnome-session-inhibit", "--app-id", "Wordtray", "--inhibit", "idle:suspend", "cat"),
                        List.of("kde-inhibit", "--power", "--screenSaver", "cat"));
        };
    }

    private static Optional<Process> start(List<String> command) {
        try {
            return Optional.of(new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start());
        } catch (IOException failure) {
            LOG.log(System.Logger.Level.DEBUG, "This system lacks " + command.getFirst(), failure);
            return Optional.empty();
        }
    }
}
