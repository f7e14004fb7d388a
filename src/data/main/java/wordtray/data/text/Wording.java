package wordtray.data.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import wordtray.core.contest.Standing;
import wordtray.core.round.Allowance;
import wordtray.core.round.Ruling;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;
import wordtray.core.words.SearchLimitException;
import wordtray.core.words.Tier;

/** What the window and the terminal both say. */
public final class Wording {

    private static final Texts TEXTS = new Texts(ResourceBundle.getBundle("wordtray.data.text.messages"));
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final int EXCERPT = 40;

    private Wording() {}

    /** A message on one line, with no control character that a file or a player may have put in an argument. */
    public static String say(String key, Object... arguments) {
        return printable(TEXTS.get(key, arguments));
    }

    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }

    /** Enough of some text to recognise it by. */
    public static String excerpt(String text) {
        return text.length() <= EXCERPT ? text : text.substring(0, EXCERPT) + "...";
    }

    /** Why a word got 0 points; empty for one that scored. */
    public static String reason(Verdict verdict, RuleSet rules) {
        return TEXTS.get("verdict." + verdict.name(), rules.minLength());
    }

    /** A word's points, such as +2, or the reason for none. */
    public static String outcome(Ruling ruling, RuleSet rules) {
        return ruling.isAccepted() ? "+" + ruling.points() : reason(ruling.verdict(), rules);
    }

    /** The same among several players, where a good word may have been shared. */
    public static String outcome(Standing.Claim claim, RuleSet rules) {
        return claim.shared() ? TEXTS.get("player.shared") : outcome(claim.ruling(), rules);
    }

    /** What a clock has left: time, strikes or guesses. With no limit, it is the time so far. */
    public static String allowance(Allowance left, Duration elapsed) {
        if (left.clock().strikes() > 0) {
            return TEXTS.get("left.strikes", left.strikesLeft());
        }
        if (left.clock().guesses() > 0) {
            return TEXTS.get("left.guesses", left.guessesLeft());
        }
        return clock(left.clock().isTimed() ? left.timeLeft(elapsed) : elapsed.truncatedTo(ChronoUnit.SECONDS));
    }

    public static String tier(Tier tier) {
        return TEXTS.get("tier." + tier.name());
    }

    /** Minutes and seconds, rounded up so that 0:00 means no time at all. */
    public static String clock(Duration time) {
        long seconds = Math.ceilDiv(time.toMillis(), 1000);
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    /** A day in the machine's time zone, such as 25 Dec 2026. */
    public static String date(Instant when) {
        return date(LocalDate.ofInstant(when, ZoneId.systemDefault()));
    }

    public static String date(LocalDate day) {
        return DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).format(day);
    }

    public static String dateAndTime(Instant when) {
        return DateTimeFormatter.ofPattern("d MMM uuuu HH:mm", Locale.ENGLISH)
                .format(when.atZone(ZoneId.systemDefault()));
    }

    /** Why a file could not be written. Java gives only the file's name for the commonest causes. */
    public static String cause(IOException failure) {
        return switch (failure) {
            case AccessDeniedException _ -> say("write.denied");
            case NoSuchFileException _ -> say("write.noFolder");
            case FileAlreadyExistsException _ -> say("write.notFolder");
            case FileSystemException other when other.getReason() != null -> String.valueOf(other.getReason());
            default -> String.valueOf(failure.getMessage());
        };
    }

    /** The message for a {@link SearchLimitException}. */
    public static String tooManyPaths() {
        return say("search.limit");
    }
}
