package wordtray.app.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.app.theme.TextSize;
import wordtray.service.settings.Setting;
import wordtray.text.Translation;

/** The settings that only the window has. */
public final class WindowSettings {
    /** Whether the demonstration has been shown. */
    public static final Setting<Boolean> WELCOMED = Setting.flag("welcomed", false);

    /** The window's size and place. */
    public static final Setting<String> PLACEMENT = Setting.text("window");

    /** The language of the menus, or nothing for the system's. */
    static final Setting<Optional<Translation>> INTERFACE = Setting.oneOf(
            "interface",
            Optional.empty(),
            translations(),
            value -> value.map(Translation::tag).orElse(""));

    static final Setting<Look> LOOK = Setting.oneOf("theme", Look.SYSTEM);
    static final Setting<TextSize> TEXT_SIZE = Setting.oneOf("text-size", TextSize.NORMAL);
    static final Setting<Boolean> REDUCED_MOTION = Setting.flag("reduced-motion", false);
    static final Setting<Boolean> SOUND = Setting.flag("sound", true);
    static final Setting<Integer> VOLUME =
            Setting.oneOf("volume", 70, IntStream.rangeClosed(0, 100).boxed().toList(), String::valueOf);

    private WindowSettings() {}

    static List<Optional<Translation>> translations() {
        return Stream.concat(
                        Stream.of(Optional.<Translation>empty()),
                        Stream.of(Translation.values()).map(Optional::of))
                .toList();
    }
}
