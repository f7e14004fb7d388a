package wordtray.app.effects;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Adds up the sounds that are playing, so that any can overlap or repeat on one line. */
final class Mixer {
    private final Map<Sound, short[]> loaded = new EnumMap<>(Sound.class);
    private final List<Voice> voices = new ArrayList<>();

    void add(Speaker.Cue cue) {
        voices.add(new Voice(cue, loaded.computeIfAbsent(cue.sound(), Sound::samples)));
    }

    boolean isSilent() {
        return voices.isEmpty();
    }

    /** The next samples, in {@link Sound#FORMAT}. */
    byte[] next(int count) {
        ByteBuffer block = ByteBuffer.allocate(count * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        while (block.hasRemaining()) {
            double sum = 0;
            for (Voice voice : voices) {
                sum += voice.next();
            }
            block.putShort((short) Math.clamp(sum, Short.MIN_VALUE, Short.MAX_VALUE));
        }
        voices.removeIf(Voice::isOver);
        return block.array();
    }

    private static final class Voice {
        private final Speaker.Cue cue;
        private final short[] samples;
        private double position;

        Voice(Speaker.Cue cue, short[] samples) {
            this.cue = cue;
            this.samples = samples;
        }

        boolean isOver() {
            return position >= samples.length - 1;
        }

        double next() {
            if (isOver()) {
                return 0;
            }
            int index = (int) position;
            double between = position - index;
            position += cue.pitch();
            return cue.gain() * (samples[index] * (1 - between) + samples[index + 1] * between);
        }
    }
}
