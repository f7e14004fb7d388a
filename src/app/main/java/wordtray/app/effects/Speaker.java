package wordtray.app.effects;

/** Plays a sound over any others, without waiting for it. */
@FunctionalInterface
public interface Speaker {
    /**
     * One playing of a sound.
     *
     * @param pitch 1 as it was made, and 2 for an octave higher
     * @param gain from 0 to 1
     */
    record Cue(Sound sound, double pitch, double gain) {}

    void play(Cue cue);
}
