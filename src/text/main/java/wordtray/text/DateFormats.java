package wordtray.text;

import java.time.format.DateTimeFormatter;

/** How days, moments and months are written. */
record DateFormats(DateTimeFormatter day, DateTimeFormatter moment, DateTimeFormatter month) {
    /** Formats that do not depend on the machine. */
    static final DateFormats FIXED = new DateFormats(
            DateTimeFormatter.ofPattern("d MMM uuuu"),
            DateTimeFormatter.ofPattern("d MMM uuuu HH:mm"),
            DateTimeFormatter.ofPattern("MMMM uuuu"));

    /** As a locale has them. */
    static final DateFormats LOCAL = new DateFormats(
            DateTimeFormatter.ofLocalizedPattern("yMMMd"),
            DateTimeFormatter.ofLocalizedPattern("yMMMdjm"),
            DateTimeFormatter.ofLocalizedPattern("yMMMM"));
}
