package wordtray.app.theme;

/** How large the player wants text. Every screen is measured in em, so it grows with the text. */
public enum TextSize {
    NORMAL(1),
    LARGE(1.2),
    LARGEST(1.45);

    /** The least room that the screens need, in pixels at the smallest type. */
    private static final double WIDTH = 800;

    private static final double HEIGHT = 560;
    private static final double COMPACT_TYPE = 13;
    private static final double USUAL_TYPE = 15;
    private static final double SPACIOUS_TYPE = 19;

    private final double scale;

    TextSize(double scale) {
        this.scale = scale;
    }

    public double leastWidth() {
        return WIDTH * scale;
    }

    public double leastHeight() {
        return HEIGHT * scale;
    }

    /** Whether a window is so small for this text that it needs narrow margins. */
    public boolean isCrampedIn(double width, double height) {
        return width < 1000 * scale || height < 680 * scale;
    }

    /** The size of type for a window, in whole pixels. A screen too small for the window holds it back. */
    public long pixelsIn(double width, double height) {
        double wanted = NORMAL.isCrampedIn(width, height) ? COMPACT_TYPE : USUAL_TYPE;
        if (width > 1500 && height > 940) {
            wanted = SPACIOUS_TYPE;
        }
        double most = COMPACT_TYPE * Math.max(1, Math.min(width / WIDTH, height / HEIGHT));
        // Where the largest size does not fit, the sizes share out the room that there is.
        double largest = Math.max(wanted, Math.min(wanted * LARGEST.scale, most));
        return Math.round(Math.min(most, wanted + (largest - wanted) * (scale - 1) / (LARGEST.scale - 1)));
    }
}
