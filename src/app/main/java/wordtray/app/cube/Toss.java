package wordtray.app.cube;

import java.util.List;
import java.util.random.RandomGenerator;
import javafx.geometry.Point3D;

/**
 * How one die turns and bounces, as a function of time in seconds. It is counted back from the landing, so the die
 * always comes down upright on its first side. Sizes are in cells.
 *
 * @param spins its turns about several axes at once
 */
record Toss(List<Spin> spins, double landing, double bouncesPerSecond) {
    /** As wide as a die at rest. */
    static final double RESTING_EDGE = 0.86;

    /** A cube on its corner is over half as wide again, so a tumbling one is drawn smaller to fit its place. */
    private static final double TUMBLING_EDGE = 0.63;

    /** How long the last fall into the well takes. */
    private static final double DROP = 0.2;

    record Spin(Point3D axis, double degreesPerSecond) {}

    /** Two of its axes lie in the tray and turn it over, and the third spins it on the spot. */
    static Toss random(double landing, RandomGenerator random) {
        double heading = random.nextDouble(2 * Math.PI);
        double cosine = Math.cos(heading);
        double sine = Math.sin(heading);
        return new Toss(
                List.of(
                        new Spin(new Point3D(cosine, sine, 0), random.nextDouble(420, 620)),
                        new Spin(new Point3D(-sine, cosine, 0), random.nextDouble(180, 340)),
                        new Spin(new Point3D(0, 0, random.nextBoolean() ? 1 : -1), random.nextDouble(90, 260))),
                landing,
                random.nextDouble(3.5, 5));
    }

    Cube cube(double time) {
        double left = left(time);
        // It loses speed towards the end, but still has some when it hits.
        double turning = left * (left + 0.12) / (left + 0.3);
        Cube cube = Cube.of(TUMBLING_EDGE + (RESTING_EDGE - TUMBLING_EDGE) * Math.pow(dropped(time), 2));
        for (Spin spin : spins) {
            cube = cube.turned(spin.axis(), spin.degreesPerSecond() * turning);
        }
        return cube;
    }

    /** From 0 on the tray to 1. */
    double height(double time) {
        return Math.abs(Math.sin(Math.PI * bouncesPerSecond * left(time)));
    }

    /** How far it is through its last fall, from 0 to 1. */
    double dropped(double time) {
        return Math.max(0, 1 - left(time) / DROP);
    }

    private double left(double time) {
        return Math.max(0, landing - time);
    }
}
