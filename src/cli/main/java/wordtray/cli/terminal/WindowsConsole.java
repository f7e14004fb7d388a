package wordtray.cli.terminal;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Optional;

/**
 * A standard stream that is a Windows console. Java reads and writes a console as bytes of its code page, which lacks
 * most letters, so this uses the console's own Unicode calls.
 */
@SuppressWarnings("restricted")
final class WindowsConsole {
    /** The numbers by which {@code GetStdHandle} knows the streams. */
    static final int INPUT = -10;

    static final int OUTPUT = -11;
    static final int ERROR = -12;

    private static final char CONTROL_Z = 26;

    private final SymbolLookup kernel = SymbolLookup.libraryLookup("kernel32", Arena.global());
    private final MemorySegment handle;

    private WindowsConsole(int stream) {
        handle = (MemorySegment) call(function("GetStdHandle", ADDRESS, JAVA_INT), stream);
    }

    static boolean isWindows() {
        return System.getProperty("os.name", "").startsWith("Windows");
    }

    /** Finds nothing on another system, or if the stream is a file or a pipe. */
    static Optional<WindowsConsole> of(int stream) {
        return isWindows()
                ? Optional.of(new WindowsConsole(stream)).filter(WindowsConsole::isConsole)
                : Optional.empty();
    }

    Reader reader() {
        MethodHandle read = transfer("ReadConsoleW");
        return new Reader() {
            @Override
            public int read(char[] characters, int from, int length) throws IOException {
                int count = move(read, characters, from, length);
                return count == 0 || characters[from] == CONTROL_Z ? -1 : count;
            }

            @Override
            public void close() {}
        };
    }

    Writer writer() {
        MethodHandle write = transfer("WriteConsoleW");
        return new Writer() {
            @Override
            public void write(char[] characters, int from, int length) throws IOException {
                for (int done = 0; done < length; ) {
                    done += move(write, characters, from + done, length - done);
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
    }

    private boolean isConsole() {
        try (Arena arena = Arena.ofConfined()) {
            return succeeds(function("GetConsoleMode", JAVA_INT, ADDRESS, ADDRESS), handle, arena.allocate(JAVA_INT));
        }
    }

    /** Reading and writing take the same arguments. Gives the number of characters that were moved. */
    private int move(MethodHandle transfer, char[] characters, int from, int length) throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment buffer = arena.allocate(JAVA_CHAR, length);
            MemorySegment count = arena.allocate(JAVA_INT);
            MemorySegment.copy(characters, from, buffer, JAVA_CHAR, 0, length);
            if (!succeeds(transfer, handle, buffer, length, count, MemorySegment.NULL)) {
                throw new IOException("The console has closed");
            }
            MemorySegment.copy(buffer, JAVA_CHAR, 0, characters, from, length);
            return count.get(JAVA_INT, 0);
        }
    }

    private MethodHandle transfer(String name) {
        return function(name, JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, ADDRESS, ADDRESS);
    }

    private MethodHandle function(String name, MemoryLayout result, MemoryLayout... arguments) {
        return Linker.nativeLinker().downcallHandle(kernel.findOrThrow(name), FunctionDescriptor.of(result, arguments));
    }

    private static boolean succeeds(MethodHandle function, Object... arguments) {
        return (int) call(function, arguments) != 0;
    }

    private static Object call(MethodHandle function, Object... arguments) {
        try {
            return function.invokeWithArguments(arguments);
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
