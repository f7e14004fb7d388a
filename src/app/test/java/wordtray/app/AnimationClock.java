package wordtray.app;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.time.Duration;

/**
 * Stops the clock of JavaFX's animations and timers, so that it moves only when a test says so. JavaFX has no public
 * way to do that. Its timer can count in fixed steps, and this makes each step a nanosecond. Use it on the JavaFX
 * thread.
 */
final class AnimationClock implements AutoCloseable {
    private static final String TIMER = "com.sun.scenario.animation.AbstractPrimaryTimer";

    private final Object toolkit;
    private final Object timer;
    private final Field step;
    private final Field now;
    private final Method runAnimations;
    private long nanos = System.nanoTime();

    AnimationClock() throws ReflectiveOperationException {
        Class<?> toolkits = Class.forName("com.sun.javafx.tk.Toolkit");
        toolkit = toolkits.getMethod("getToolkit").invoke(null);
        timer = toolkits.getMethod("getPrimaryTimer").invoke(toolkit);
        step = Class.forName(TIMER).getDeclaredField("fixedPulseLength");
        now = Class.forName(TIMER).getDeclaredField("debugNanos");
        runAnimations = Class.forName(TIMER).getDeclaredMethod("timePulseImpl", long.class);
        AccessibleObject.setAccessible(new AccessibleObject[] {step, now, runAnimations}, true);
        now.setLong(timer, nanos);
        step.setLong(timer, 1);
    }

    /** Moves the clock, and then does all that JavaFX does in a frame apart from painting. */
    void advance(Duration time) throws ReflectiveOperationException {
        nanos += time.toNanos();
        now.setLong(timer, nanos);
        runAnimations.invoke(timer, nanos);
        Class.forName("com.sun.javafx.tk.Toolkit").getMethod("firePulse").invoke(toolkit);
    }

    /** Lets whatever is under way come to its end, since the real clock is far behind. */
    @Override
    public void close() throws ReflectiveOperationException {
        advance(Duration.ofHours(1));
        step.setLong(timer, 0);
    }
}
