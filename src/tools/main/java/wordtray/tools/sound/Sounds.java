package wordtray.tools.sound;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.random.RandomGenerator;
import wordtray.core.dice.SeededRandom;

/** Makes the game's sounds. Good news rises in C major, and bad news is low and short. */
public final class Sounds {
    private static final double SHAKE = 1.2;

    private Sounds() {}

    /** Takes the folder to write them in. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        rattle().write(folder.resolve("rattle.wav"));
        new Track(0.08).knock(0, 1500, 0.17).write(folder.resolve("click.wav"));
        new Track(0.12).bar(0, 67, 0.16, 0.022).write(folder.resolve("tick.wav"));
        new Track(0.5).run(0.07, 0.24, 0.09, 76, 84).write(folder.resolve("accepted.wav"));
        new Track(0.8).run(0.06, 0.2, 0.13, 76, 79, 84, 88).write(folder.resolve("long-word.wav"));
        new Track(0.3).run(0.1, 0.18, 0.035, 67, 67).write(folder.resolve("duplicate.wav"));
        new Track(0.4).run(0.1, 0.28, 0.06, 58, 53).write(folder.resolve("rejected.wav"));
        new Track(0.1).knock(0, 900, 0.12).write(folder.resolve("second.wav"));
        new Track(1.2).run(0.16, 0.22, 0.2, 79, 76, 72).write(folder.resolve("time-up.wav"));
        new Track(1.3).run(0.07, 0.16, 0.2, 72, 74, 76, 79, 81, 84, 88).write(folder.resolve("cleared.wav"));
        new Track(1.6)
                .run(0.12, 0.18, 0.12, 67, 72, 76)
                .bar(0.4, 72, 0.12, 0.3)
                .bar(0.4, 79, 0.14, 0.3)
                .bar(0.4, 84, 0.14, 0.3)
                .write(folder.resolve("high-score.wav"));
    }

    /** Knocks that come in waves with the swing of the tray, and thin out as the dice begin to land. */
    private static Track rattle() {
        RandomGenerator random = new SeededRandom(1);
        Track track = new Track(SHAKE);
        double at = 0;
        while (at < SHAKE - 0.1) {
            double energy = (1 - at / SHAKE) * (0.65 + 0.35 * StrictMath.cos(18 * Math.PI * at));
            track.knock(at, random.nextDouble(1300, 2900), (0.04 + 0.13 * energy) * random.nextDouble(0.4, 1));
            at += random.nextDouble(0.2, 1) * 0.012 / (energy + 0.1);
        }
        return track;
    }
}
