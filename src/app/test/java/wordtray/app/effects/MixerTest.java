package wordtray.app.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MixerTest {
    private static short[] mix(Speaker.Cue... cues) {
        Mixer mixer = new Mixer();
        Stream.of(cues).forEach(mixer::add);
        ShortBuffer out = ShortBuffer.allocate(100_000);
        while (!mixer.isSilent()) {
            out.put(ByteBuffer.wrap(mixer.next(1))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getShort());
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    @ParameterizedTest
    @EnumSource(Sound.class)
    void everySoundIsAudibleButQuietAndEndsInSilence(Sound sound) {
        short[] samples = sound.samples();

        assertThat(IntStream.range(0, samples.length)
                        .map(index -> Math.abs(samples[index]))
                        .max()
                        .orElseThrow())
                .isBetween(2000, Short.MAX_VALUE / 2);
        assertThat(samples[samples.length - 1]).isZero();
    }

    @Test
    void aSoundOverlapsItself() {
        Speaker.Cue half = new Speaker.Cue(Sound.ACCEPTED, 1, 0.5);

        assertThat(mix(half, half))
                .isEqualTo(mix(new Speaker.Cue(Sound.ACCEPTED, 1, 1)))
                .isNotEqualTo(mix(half));
    }

    @Test
    void anOctaveUpTakesHalfAsLong() {
        assertThat(mix(new Speaker.Cue(Sound.TICK, 2, 1))).hasSize(Sound.TICK.samples().length / 2);
    }

    @Test
    void tooManyAtOnceAreHeldAtFullScale() {
        Speaker.Cue[] crowd =
                Collections.nCopies(30, new Speaker.Cue(Sound.TICK, 1, 1)).toArray(Speaker.Cue[]::new);

        assertThat(mix(crowd)).contains(Short.MAX_VALUE, Short.MIN_VALUE);
    }
}
