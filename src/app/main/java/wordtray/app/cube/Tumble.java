package wordtray.app.cube;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import javafx.geometry.Point2D;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;

/**
 * The dice of a tray as it is shaken. They are thrown about by its swing, push each other and the walls away, and drop
 * into their wells one after another. Points are in cells from the tray's corner, and time is in seconds.
 */
public final class Tumble {
    public static final double LAST_LANDING = 1.55;

    private static final double FIRST_LANDING = 0.85;
    private static final double STEP = 1.0 / 120;

    /** Pushing one pair apart may push another together, so each step goes over them several times. */
    private static final int PASSES = 4;

    /** How far a die may ride up the tray's rim. */
    private static final double RIM = 0.13;

    private static final double SWINGS_PER_SECOND = 4.5;
    private static final double THROW = 34;
    private static final double KICK = 0.9;
    private static final double WELL_PULL = 55;
    private static final double GRIP = 0.96;
    private static final double TOP_SPEED = 4;

    /** One die, as it is now. */
    public final class Body {
        private final Point2D well;
        private final Toss toss;
        private Point2D place;
        private Point2D before;
        private Cube cube;

        private Body(Cell cell, Toss toss) {
            this.well = new Point2D(cell.column() + 0.5, cell.row() + 0.5);
            this.toss = toss;
            this.place = well;
            this.before = well;
            this.cube = toss.cube(0);
        }

        public Point2D place() {
            return place;
        }

        public Cube cube() {
            return cube;
        }

        /** From 0 on the tray to 1. */
        public double height() {
            return toss.height(time);
        }

        /** Negative until it has landed. */
        public double sinceLanding() {
            return time - toss.landing();
        }

        /** Its speed is how far the last step took it, so being pushed sends it on its way. */
        private void move() {
            Point2D speed = place.subtract(before)
                    .multiply(GRIP / STEP)
                    .add(well.subtract(place).multiply(WELL_PULL * STEP))
                    .add(swing(time).multiply(THROW * STEP))
                    .add(random.nextDouble(-KICK, KICK), random.nextDouble(-KICK, KICK));
            before = place;
            place = place.add(speed.normalize().multiply(Math.min(speed.magnitude(), TOP_SPEED) * STEP))
                    .interpolate(well, Math.pow(toss.dropped(time), 3));
            cube = toss.cube(time);
        }

        /** How readily it gives way. One that has landed does not. */
        private double give() {
            return 1 - toss.dropped(time);
        }

        private void stayInTray() {
            double wide = cube.reach(new Point2D(1, 0)) - RIM;
            double tall = cube.reach(new Point2D(0, 1)) - RIM;
            place = new Point2D(
                    Math.clamp(place.getX(), wide, board.columns() - wide),
                    Math.clamp(place.getY(), tall, board.rows() - tall));
        }
    }

    private record Neighbours(Body one, Body other) {
        void pushApart() {
            double give = one.give() + other.give();
            if (give > 0) {
                Point2D move = one.cube.clearance(other.cube, other.place.subtract(one.place));
                one.place = one.place.subtract(move.multiply(one.give() / give));
                other.place = other.place.add(move.multiply(other.give() / give));
            }
        }
    }

    private final List<Body> bodies = new ArrayList<>();
    private final List<Neighbours> neighbours = new ArrayList<>();
    private final Board board;
    private final RandomGenerator random;
    private double time;

    public Tumble(Board board, RandomGenerator random) {
        this.board = board;
        this.random = random;
        List<Cell> order = new ArrayList<>(board.cells());
        Collections.shuffle(order, random);
        for (Cell cell : board.cells()) {
            double share = (order.indexOf(cell) + 1.0) / order.size();
            Body body = new Body(cell, Toss.random(FIRST_LANDING + share * (LAST_LANDING - FIRST_LANDING), random));
            // The tray is too full for a die to get past its neighbours, so it can meet no others.
            board.neighbours(cell).stream()
                    .filter(other -> board.indexOf(other) < bodies.size())
                    .forEach(other -> neighbours.add(new Neighbours(body, bodies.get(board.indexOf(other)))));
            bodies.add(body);
        }
        separate();
    }

    /** The way that the tray throws its dice, which is at most 1 and dies away before the first one lands. */
    public static Point2D swing(double time) {
        double phase = 2 * Math.PI * SWINGS_PER_SECOND * time;
        return new Point2D(Math.sin(phase), 0.6 * Math.sin(0.7 * phase))
                .multiply(Math.sqrt(Math.max(0, 1 - time / FIRST_LANDING)));
    }

    /** In the order of the board's cells. */
    public List<Body> bodies() {
        return bodies;
    }

    /** The steps are of one length, however often this is called. */
    public void advanceTo(double seconds) {
        while (time < seconds) {
            time += STEP;
            bodies.forEach(Body::move);
            separate();
        }
    }

    private void separate() {
        for (int pass = 0; pass < PASSES; pass++) {
            bodies.forEach(Body::stayInTray);
            neighbours.forEach(Neighbours::pushApart);
        }
    }
}
