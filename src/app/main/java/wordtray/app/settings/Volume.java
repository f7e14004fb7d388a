package wordtray.app.settings;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import wordtray.data.store.Setting;

/** How loud the game is. */
public final class Volume {
    private static final int USUAL = 70;

    private final ObjectProperty<Boolean> on;
    private final ObjectProperty<Integer> percent;

    Volume(Keeper keeper) {
        on = keeper.keep(Setting.oneOf("sound", List.of(true, false)));
        percent = keeper.keep(new Setting<>(
                "volume",
                USUAL,
                Setting.oneOf("volume", IntStream.rangeClosed(0, 100).boxed().toList())
                        .parse()));
    }

    public ObjectProperty<Boolean> on() {
        return on;
    }

    ObjectProperty<Integer> percent() {
        return percent;
    }

    /** Squared, because the ear hears equal ratios as equal steps. */
    public double gain() {
        return on.get() ? Math.pow(percent.get() / 100.0, 2) : 0;
    }
}
