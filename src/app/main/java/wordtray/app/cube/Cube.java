package wordtray.app.cube;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.transform.Rotate;

/**
 * A cube as it is seen from above, under a parallel projection. Its three edges are vectors in which x is right, y is
 * down and z is towards the viewer. With no turn, its first side is on top and upright.
 */
public record Cube(Point3D across, Point3D down, Point3D up) {
    public static final int SIDES = 6;

    /** From the top left, and mostly from above. */
    private static final Point3D LIGHT = new Point3D(-0.3, -0.45, 0.84).normalize();

    /** How far the rounding of a corner cuts into each edge. */
    private static final double BEVEL = 0.11;

    /** One of the squares. A flat picture is laid on it by mapping its width to across, and its height to down. */
    public record Side(Point3D across, Point3D down, Point3D out) {
        public boolean isVisible() {
            return out.normalize().getZ() > 0.03;
        }

        public Point2D centre() {
            return flat(out).multiply(0.5);
        }

        /** From 0 if it faces away from the light, to 1 if it is lit as well as a side that lies on top. */
        public double brightness() {
            return Math.clamp(out.normalize().dotProduct(LIGHT) / LIGHT.getZ(), 0, 1);
        }
    }

    public static Cube of(double edge) {
        return new Cube(new Point3D(edge, 0, 0), new Point3D(0, edge, 0), new Point3D(0, 0, edge));
    }

    public Cube turned(Point3D axis, double degrees) {
        Rotate turn = new Rotate(degrees, axis);
        return new Cube(turn.deltaTransform(across), turn.deltaTransform(down), turn.deltaTransform(up));
    }

    public List<Side> sides() {
        return List.of(
                new Side(across, down, up),
                new Side(up.multiply(-1), down, across),
                new Side(across, up.multiply(-1), down),
                new Side(up, down, across.multiply(-1)),
                new Side(across, up, down.multiply(-1)),
                new Side(across.multiply(-1), down, up.multiply(-1)));
    }

    /** The corners of what it covers, about its centre: a hexagon of its three edges, with each corner cut off. */
    public List<Point2D> outline() {
        List<Point2D> half = edges().stream()
                .map(edge -> edge.getY() < 0 ? edge.multiply(-1) : edge)
                .sorted(Comparator.comparingDouble(edge -> Math.atan2(Math.abs(edge.getY()), edge.getX())))
                .toList();
        Point2D corner = half.stream().reduce(Point2D.ZERO, Point2D::add).multiply(-0.5);
        List<Point2D> outline = new ArrayList<>();
        for (int step = 0; step < 2 * half.size(); step++) {
            Point2D edge = half.get(step % half.size()).multiply(step < half.size() ? 1 : -1);
            outline.add(corner.add(edge.multiply(BEVEL)));
            outline.add(corner.add(edge.multiply(1 - BEVEL)));
            corner = corner.add(edge);
        }
        return outline;
    }

    /** How far it reaches from its centre along a unit vector. */
    double reach(Point2D direction) {
        return (Math.abs(flat(across).dotProduct(direction))
                        + Math.abs(flat(down).dotProduct(direction))
                        + Math.abs(flat(up).dotProduct(direction)))
                / 2;
    }

    /**
     * The least move that takes another cube clear of this one, which is none if they do not touch. Two convex shapes
     * are apart if there is a gap across the line of some edge of either.
     *
     * @param offset from this one's centre to the other's
     */
    Point2D clearance(Cube other, Point2D offset) {
        Point2D least = Point2D.ZERO;
        double depth = Double.POSITIVE_INFINITY;
        for (Cube cube : List.of(this, other)) {
            for (Point2D edge : cube.edges()) {
                Point2D normal = new Point2D(-edge.getY(), edge.getX()).normalize();
                double apart = offset.dotProduct(normal);
                double overlap = reach(normal) + other.reach(normal) - Math.abs(apart);
                if (overlap < 0) {
                    return Point2D.ZERO;
                }
                if (overlap < depth && !normal.equals(Point2D.ZERO)) {
                    depth = overlap;
                    least = normal.multiply(apart < 0 ? -overlap : overlap);
                }
            }
        }
        return least;
    }

    private List<Point2D> edges() {
        return List.of(flat(across), flat(down), flat(up));
    }

    private static Point2D flat(Point3D point) {
        return new Point2D(point.getX(), point.getY());
    }
}
