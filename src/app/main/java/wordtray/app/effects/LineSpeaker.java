package wordtray.app.effects;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/**
 * Plays through the system's sound device, which it holds only while there is something to hear. It uses Java Sound,
 * because JavaFX's own player fails on a thread of its own when there is no device.
 */
public final class LineSpeaker implements Speaker {
    /** A hundredth of a second. */
    private static final int BLOCK = 441;

    private static final int BUFFERED_BLOCKS = 8;

    /** The line stays open for the next tick, since a device is slow to wake. */
    private static final int LINGERING_BLOCKS = 200;

    private final Queue<Cue> cues = new ConcurrentLinkedQueue<>();
    private final Mixer mixer = new Mixer();
    private final Executor thread;

    /** The executor must run one thing at a time. */
    public LineSpeaker(Executor thread) {
        this.thread = thread;
    }

    @Override
    public void play(Cue cue) {
        cues.add(cue);
        thread.execute(this::playAll);
    }

    private void playAll() {
        if (cues.isEmpty()) {
            return;
        }
        try (SourceDataLine line = AudioSystem.getSourceDataLine(Sound.FORMAT)) {
            line.open(Sound.FORMAT, BUFFERED_BLOCKS * BLOCK * Short.BYTES);
            line.start();
            int quiet = 0;
            while (quiet < LINGERING_BLOCKS) {
                Stream.generate(cues::poll).takeWhile(Objects::nonNull).forEach(mixer::add);
                quiet = mixer.isSilent() ? quiet + 1 : 0;
                line.write(mixer.next(BLOCK), 0, BLOCK * Short.BYTES);
            }
        } catch (LineUnavailableException | IllegalArgumentException _) {
            // There is no device, or it is busy. The next sound tries again.
            cues.clear();
        }
    }
}
