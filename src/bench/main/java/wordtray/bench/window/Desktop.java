package wordtray.bench.window;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A black X display with a window manager, watched and worked as a player would. Places are from its centre. */
final class Desktop {
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(20);
    private static final long STILL = TimeUnit.MILLISECONDS.toNanos(1200);
    private static final int POLL_MILLIS = 4;
    private static final int WHITE = 0xFFFFFF;

    private final Robot robot = new Robot();
    private final Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());

    Desktop() throws AWTException {}

    void pause(int millis) {
        robot.delay(millis);
    }

    void key(int code) {
        robot.keyPress(code);
        robot.keyRelease(code);
    }

    void shortcut(int code) {
        robot.keyPress(KeyEvent.VK_CONTROL);
        key(code);
        robot.keyRelease(KeyEvent.VK_CONTROL);
    }

    void point(double x, double y) {
        robot.mouseMove((int) (screen.getCenterX() + x), (int) (screen.getCenterY() + y));
    }

    void press() {
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    }

    void release() {
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Waits for what the click opens. */
    void click(double x, double y) {
        point(x, y);
        press();
        release();
        pause(3000);
    }

    /** A window is black or white until its first frame. */
    boolean isPainted() {
        int colour = colour(-540, 0);
        return colour != 0 && colour != WHITE;
    }

    int colour(int x, int y) {
        return robot.getPixelColor((int) screen.getCenterX() + x, (int) screen.getCenterY() + y)
                        .getRGB()
                & 0xFFFFFF;
    }

    /** The milliseconds from an action until something holds. */
    double timeUntil(Runnable action, BooleanSupplier holds) {
        long start = System.nanoTime();
        action.run();
        while (!holds.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE) {
                throw new IllegalStateException("The window never showed what was waited for");
            }
            pause(POLL_MILLIS);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** The milliseconds from an action until the last change in a strip down the window. */
    double timeToSettle(Runnable action, int x) {
        int before = strip(x);
        long start = System.nanoTime();
        long changed = start;
        action.run();
        while (System.nanoTime() - changed < STILL) {
            int now = strip(x);
            changed = now == before ? changed : System.nanoTime();
            before = now;
            pause(POLL_MILLIS);
        }
        return (changed - start) / 1e6;
    }

    private int strip(int x) {
        Rectangle strip = new Rectangle((int) screen.getCenterX() + x, (int) screen.getCenterY() - 350, 12, 640);
        return Arrays.hashCode(
                robot.createScreenCapture(strip).getRGB(0, 0, strip.width, strip.height, null, 0, strip.width));
    }
}
