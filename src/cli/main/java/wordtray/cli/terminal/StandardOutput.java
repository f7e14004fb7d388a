package wordtray.cli.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output that reports a failure, where {@code System.out} would let a command run on for nobody. */
final class StandardOutput extends OutputStream {
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        try {
            out.write(bytes, from, length);
        } catch (IOException failure) {
            throw new OutputException(
                    failure, String.valueOf(failure.getMessage()).contains("pipe") || !isFile());
        }
    }

    /** The system's message may be in any language, but only a file has a position. */
    private boolean isFile() {
        try {
            return out.getChannel().position() >= 0;
        } catch (IOException _) {
            return false;
        }
    }
}
