package wordtray.tools.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs another program, with its output shown. */
final class Tool {
    private Tool() {}

    /** One of the programs of the JDK that is running this. */
    static void jdk(String name, List<String> arguments, Map<String, String> environment)
            throws IOException, InterruptedException {
        String program = Path.of(System.getProperty("java.home"), "bin", name).toString();
        run(Stream.concat(Stream.of(program), arguments.stream()).toList(), environment);
    }

    static void run(List<String> command, Map<String, String> environment) throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(command).inheritIO();
        process.environment().putAll(environment);
        int exit = process.start().waitFor();
        if (exit != 0) {
            throw new IOException(command.getFirst() + " ended with exit code " + exit);
        }
    }
}
