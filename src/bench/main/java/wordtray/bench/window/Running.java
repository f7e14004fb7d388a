package wordtray.bench.window;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A program that has been started on the desktop, with its output in a file. It reads Linux's {@code /proc}. */
record Running(Process process, Path output) implements AutoCloseable {

    static Running start(List<String> command, Map<String, String> environment) {
        try {
            Path output = Files.createTempFile("wordtray-bench", ".txt");
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
            builder.environment().putAll(environment);
            return new Running(builder.start(), output);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    double residentMegabytes() throws IOException {
        return megabytes("VmRSS");
    }

    double peakMegabytes() throws IOException {
        return megabytes("VmHWM");
    }

    private double megabytes(String field) throws IOException {
        return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                .filter(line -> line.startsWith(field))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6)
                .sum();
    }

    /** It must have been started with {@link Frames#OPTIONS}. */
    Frames framesDuring(Runnable action) throws IOException {
        int before = Files.readString(output).length();
        action.run();
        return Frames.parse(Files.readString(output).substring(before));
    }

    /** The share of one processor that it uses during a wait. */
    double processorPercent(Duration wait) throws InterruptedException {
        Duration before = process.info().totalCpuDuration().orElseThrow();
        Thread.sleep(wait);
        return 100.0
                * process.info().totalCpuDuration().orElseThrow().minus(before).toMillis()
                / wait.toMillis();
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        Files.delete(output);
    }
}
