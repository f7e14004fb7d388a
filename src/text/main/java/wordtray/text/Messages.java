package wordtray.text;

import java.text.MessageFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts values into words, for one locale. Every sentence that a player reads is made here, from a resource bundle. */
public final class Messages {
    private static final String SHARED = "wordtray.text.messages";
    private static final String SCRIPT = "wordtray.text.script";
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final int EXCERPT = 40;

    private final Locale locale;
    private final List<ResourceBundle> bundles;

    /** The first bundle that has a key gives its text. */
    private Messages(Locale locale, List<ResourceBundle> bundles) {
        this.locale = locale;
        this.bundles = bundles;
    }

    /** The texts that every adapter shares, and one adapter's own. */
    public static Messages of(Locale locale, ResourceBundle own) {
        return new Messages(locale, List.of(own, ResourceBundle.getBundle(SHARED, locale)));
    }

    /** Only the names of games and verdicts, as scripts read them. They are never reworded or translated. */
    public static Messages forScripts() {
        return new Messages(Locale.ENGLISH, List.of(ResourceBundle.getBundle(SCRIPT, Locale.ROOT)));
    }

    /** English, with the names that scripts read wherever there is one. */
    public static Messages forTerminal(ResourceBundle own) {
        return new Messages(
                Locale.ENGLISH,
                List.of(
                        own,
                        ResourceBundle.getBundle(SCRIPT, Locale.ROOT),
                        ResourceBundle.getBundle(SHARED, Locale.ROOT)));
    }

    public Locale locale() {
        return locale;
    }

    /** The adapter's own texts. */
    public ResourceBundle bundle() {
        return bundles.getFirst();
    }

    /**
     * A text with arguments is a {@link MessageFormat} pattern, and one without is taken as it stands. No argument can
     * bring in a control character, whatever a file or a player has put in it.
     */
    public String get(String key, Object... arguments) {
        String pattern = bundles.stream()
                .filter(bundle -> bundle.containsKey(key))
                .findFirst()
                .orElseGet(this::bundle)
                .getString(key);
        Object[] safe = Stream.of(arguments)
                .map(argument -> argument instanceof Number ? argument : printable(argument.toString()))
                .toArray();
        return arguments.length == 0 ? pattern : new MessageFormat(pattern, locale).format(safe);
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
        return format("format.date", day);
    }

    public String dateAndTime(Instant when) {
        return format("format.dateAndTime", when.atZone(ZoneId.systemDefault()));
    }

    public String month(YearMonth month) {
        return format("format.month", month);
    }

    private String format(String key, TemporalAccessor time) {
        return DateTimeFormatter.ofPattern(get(key), locale).format(time);
    }
}
