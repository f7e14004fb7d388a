package wordtray.app.effects;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Locale;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** What the game can be heard to do. Each is a file under {@code resources/sounds}. */
public enum Sound {
    RATTLE,
    CLICK,
    TICK,
    ACCEPTED,
    LONG_WORD,
    DUPLICATE,
    REJECTED,
    SECOND,
    TIME_UP,
    CLEARED,
    HIGH_SCORE;

    /** That of every file, and of the line that they are played on. */
    static final AudioFormat FORMAT = new AudioFormat(44_100, 16, 1, true, false);

    short[] samples() {
        String file = name().toLowerCase(Locale.ROOT).replace('_', '-') + ".wav";
        try (AudioInputStream in =
                AudioSystem.getAudioInputStream(requireNonNull(Sound.class.getResource(file), file))) {
            ShortBuffer bytes = ByteBuffer.wrap(in.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            short[] samples = new short[bytes.remaining()];
            bytes.get(samples);
            return samples;
        } catch (IOException | UnsupportedAudioFileException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
