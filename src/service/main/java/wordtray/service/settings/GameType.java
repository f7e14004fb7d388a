package wordtray.service.settings;

import java.util.Locale;
import java.util.Optional;
import wordtray.core.rules.Preset;

/** A standard game, or one that the player has put together. */
public enum GameType {
    CLASSIC,
    BIG,
    SUPER,
    CUSTOM;

    public Optional<Preset> preset() {
        return Preset.named(name());
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
