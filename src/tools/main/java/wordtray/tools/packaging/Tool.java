package wordtray.tools.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs another program, with its output shown. */
final class Tool {
    private Tool() {}

    /** One of the programs of the JDK that is running this. */
    static void jdk(String name, List<String> arguments) throws IOException, InterruptedException {
        run(Path.of(System.getProperty("java.home"), "bin", name).toString(), arguments);
    }

    static void run(String program, List<String> arguments) throws IOException, InterruptedException {
        List<String> command =
                Stream.concat(Stream.of(program), arguments.stream()).toList();
        int exit = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (exit != 0) {
            throw new IOException(program + " ended with exit code " + exit);
        }
    }
}
