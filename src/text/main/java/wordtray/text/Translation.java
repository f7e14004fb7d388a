package wordtray.text;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A language that the menus and messages are in. It has nothing to do with the language of a game's words. */
public enum Translation {
    ENGLISH("en", "English", Plurals.ONE),
    GERMAN("de", "Deutsch", Plurals.ONE),
    SPANISH("es", "Español", Plurals.ONE),
    FRENCH("fr", "Français", Plurals.ZERO_AND_ONE),
    ITALIAN("it", "Italiano", Plurals.ONE),
    DUTCH("nl", "Nederlands", Plurals.ONE),
    POLISH("pl", "Polski", Plurals.POLISH),
    PORTUGUESE("pt", "Português", Plurals.ONE),
    RUSSIAN("ru", "Русский", Plurals.RUSSIAN);

    private final String tag;
    private final String ownName;
    private final Plurals plurals;

    Translation(String tag, String ownName, Plurals plurals) {
        this.tag = tag;
        this.ownName = ownName;
        this.plurals = plurals;
    }

    /** Takes a tag such as {@code pt} or {@code pt-BR}, in any case. */
    public static Optional<Translation> find(String tag) {
        String language = Locale.forLanguageTag(tag.replace('_', '-')).getLanguage();
        return Stream.of(values())
                .filter(translation -> translation.tag.equals(language))
                .findFirst();
    }

    /** That of a locale's language, or else English. */
    public static Translation nearest(Locale locale) {
        return find(locale.getLanguage()).orElse(ENGLISH);
    }

    public String tag() {
        return tag;
    }

    /** Its name in itself. */
    public String ownName() {
        return ownName;
    }

    /** This language, with the dates, numbers and weeks of another locale's region. */
    public Locale in(Locale region) {
        return Locale.of(tag, region.getCountry());
    }

    /** English is the root bundle. Asking for it by name would fall back on the system's language. */
    Locale bundleLocale() {
        return this == ENGLISH ? Locale.ROOT : Locale.of(tag);
    }

    Plurals plurals() {
        return plurals;
    }
}
