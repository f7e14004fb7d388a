package wordtray.text;

import java.text.Collator;
import java.text.MessageFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.lexicon.language.Language;

/** Puts values into words, for one locale. Every sentence that a player reads is made here, from a resource bundle. */
public final class Messages {
    private static final String SHARED = "wordtray.text.messages";
    private static final String SCRIPT = "wordtray.text.script";
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final int EXCERPT = 40;

    private final Supplier<Locale> locale;
    private final Function<Locale, List<ResourceBundle>> bundles;
    private final DateFormats dates;

    /** The first bundle that has a key gives its text. */
    private Messages(Supplier<Locale> locale, Function<Locale, List<ResourceBundle>> bundles, DateFormats dates) {
        this.locale = locale;
        this.bundles = bundles;
        this.dates = dates;
    }

    /**
     * The texts that every adapter shares, and one adapter's own.
     *
     * @param locale is asked for each text, from any thread, so the language can change while the game runs
     * @param own loads the adapter's bundle, which no other module may
     */
    public static Messages of(Supplier<Locale> locale, Function<Locale, ResourceBundle> own) {
        return new Messages(
                locale,
                language -> List.of(own.apply(language), ResourceBundle.getBundle(SHARED, language)),
                DateFormats.LOCAL);
    }

    /** Only the names of games and verdicts, as scripts read them. They are never reworded or translated. */
    public static Messages forScripts() {
        return inEnglish(ResourceBundle.getBundle(SCRIPT, Locale.ROOT));
    }

    /** English, with the names that scripts read wherever there is one. */
    public static Messages forTerminal(ResourceBundle... own) {
        return inEnglish(Stream.concat(
                        Stream.of(own),
                        Stream.of(SCRIPT, SHARED).map(name -> ResourceBundle.getBundle(name, Locale.ROOT)))
                .toArray(ResourceBundle[]::new));
    }

    private static Messages inEnglish(ResourceBundle... bundles) {
        List<ResourceBundle> all = List.of(bundles);
        return new Messages(() -> Locale.ENGLISH, _ -> all, DateFormats.FIXED);
    }

    public Locale locale() {
        return locale.get();
    }

    public Translation translation() {
        return Translation.nearest(locale());
    }

    /** The adapter's own texts. */
    public ResourceBundle bundle() {
        return bundles.apply(translation().bundleLocale()).getFirst();
    }

    /**
     * A text with arguments is a {@link MessageFormat} pattern with {@link Plurals}, and one without is taken as it
     * stands. No argument can bring in a control character, whatever a file or a player has put in it.
     */
    public String get(String key, Object... arguments) {
        Locale now = locale();
        Translation translation = Translation.nearest(now);
        String pattern = bundles.apply(translation.bundleLocale()).stream()
                .filter(bundle -> bundle.containsKey(key))
                .findFirst()
                .orElseGet(this::bundle)
                .getString(key);
        Object[] safe = Stream.of(arguments)
                .map(argument -> argument instanceof Number ? argument : printable(argument.toString()))
                .toArray();
        return arguments.length == 0
                ? pattern
                : new MessageFormat(translation.plurals().choose(pattern, safe), now).format(safe);
    }

    /** The order of a dictionary. */
    public Comparator<String> alphabetical() {
        return Collator.getInstance(locale())::compare;
    }

    /** The name of a language of words, with a capital. */
    public String name(Language language) {
        if (translation() == Translation.ENGLISH) {
            return language.name();
        }
        String name = language.locale().getDisplayName(locale());
        return name.substring(0, 1).toUpperCase(locale()) + name.substring(1);
    }

    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }

    /** Enough of some text to recognise it by. */
    public static String excerpt(String text) {
        return text.length() <= EXCERPT ? text : text.substring(0, EXCERPT) + "...";
    }

    public GameTexts games() {
        return new GameTexts(this);
    }

    public ResultTexts results() {
        return new ResultTexts(this);
    }

    public MeaningTexts meanings() {
        return new MeaningTexts(this);
    }

    public ProblemTexts problems() {
        return new ProblemTexts(this);
    }

    /** Minutes and seconds, rounded up so that 0:00 means no time at all. */
    public String clock(Duration time) {
        long seconds = Math.ceilDiv(time.toMillis(), 1000);
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    /** A day in the machine's time zone. */
    public String date(Instant when) {
        return date(LocalDate.ofInstant(when, ZoneId.systemDefault()));
    }

    public String date(LocalDate day) {
        return dates.day().withLocale(locale()).format(day);
    }

    public String dateAndTime(Instant when) {
        return dates.moment().withLocale(locale()).format(when.atZone(ZoneId.systemDefault()));
    }

    public String month(YearMonth month) {
        return dates.month().withLocale(locale()).format(month);
    }
}
