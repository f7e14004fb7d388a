package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.BoardOverrides;
import wordtray.service.settings.Overrides;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.settings.WordOverrides;

class SettingsTest extends ServicesFixture {
    private SettingsService loaded(Locale system, Overrides overrides) {
        SettingsService settings = anotherCopy(system, overrides).settings();
        settings.load();
        return settings;
    }

    @Test
    void theFirstRunTakesTheSystemsLanguageAndKeepsIt() {
        assertThat(loaded(Locale.CANADA_FRENCH, Overrides.none(temp))
                        .get(Settings.LANGUAGE)
                        .tag())
                .isEqualTo("fr");
        assertThat(loaded(Locale.GERMANY, Overrides.none(temp))
                        .get(Settings.LANGUAGE)
                        .tag())
                .isEqualTo("fr");
        assertThat(Language.nearest(Locale.JAPAN).tag()).isEqualTo("en");
    }

    @Test
    void aCommandLineStandsForOneRunAndUntilThePlayerChooses() {
        WordOverrides french = new WordOverrides(
                Language.find("fr"), Optional.empty(), false, false, Optional.empty(), Optional.empty());
        SettingsService settings =
                loaded(Locale.UK, new Overrides(french, BoardOverrides.NONE, Optional.empty(), temp));
        assertThat(settings.get(Settings.LANGUAGE).tag()).isEqualTo("fr");
        assertThat(settings.familyFilter()).isFalse();

        settings.set(Settings.FAMILY_FILTER, true);
        restart();

        assertThat(settings.familyFilter()).isTrue();
        assertThat(services.settings().get(Settings.LANGUAGE)).isEqualTo(ENGLISH);
    }
}
