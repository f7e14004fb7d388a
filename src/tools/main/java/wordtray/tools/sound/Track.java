package wordtray.tools.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A mono recording that is built up from struck notes and knocks. Times are in seconds, and loudness runs to 1. */
final class Track {
    private static final int RATE = 44_100;
    private static final double ATTACK = 0.003;
    private static final double FADE = 0.03;

    private final double[] samples;

    Track(double seconds) {
        samples = new double[(int) (seconds * RATE)];
    }

    /** A wooden bar, such as a marimba's: a tone with a brief overtone two octaves up. The note is a MIDI number. */
    Track bar(double at, int note, double loudness, double ring) {
        double hertz = 440 * Math.pow(2, (note - 69) / 12.0);
        return tone(at, hertz, loudness, ring).tone(at, 4 * hertz, loudness / 6, ring / 5);
    }

    /** Bars struck one after another. */
    Track run(double gap, double loudness, double ring, int... notes) {
        for (int step = 0; step < notes.length; step++) {
            bar(step * gap, notes[step], loudness, ring);
        }
        return this;
    }

    /** Two small hard things meeting: a few tones that are out of tune with each other, and die at once. */
    Track knock(double at, double hertz, double loudness) {
        return tone(at, hertz, loudness, 0.007)
                .tone(at, hertz * 1.63, loudness * 0.7, 0.005)
                .tone(at, hertz * 2.71, loudness * 0.4, 0.003)
                .tone(at, hertz * 0.23, loudness * 0.5, 0.012);
    }

    void write(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int index = 0; index < samples.length; index++) {
            double fade = Math.min(1, (samples.length - 1 - index) / (FADE * RATE));
            bytes.putShort((short) Math.round(samples[index] * fade * Short.MAX_VALUE));
        }
        AudioFormat format = new AudioFormat(RATE, Short.SIZE, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, samples.length),
                AudioFileFormat.Type.WAVE,
                file.toFile());
    }

    /** Strict arithmetic gives the same bytes on every machine. */
    private Track tone(double at, double hertz, double loudness, double ring) {
        int start = (int) (at * RATE);
        for (int index = start; index < samples.length; index++) {
            double time = (double) (index - start) / RATE;
            double envelope = Math.min(1, time / Math.min(ATTACK, ring / 10)) * StrictMath.exp(-time / ring);
            samples[index] += loudness * envelope * StrictMath.sin(2 * Math.PI * hertz * time);
        }
        return this;
    }
}
