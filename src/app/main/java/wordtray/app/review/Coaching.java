package wordtray.app.review;

import java.util.Locale;
import wordtray.core.coach.Lesson;
import wordtray.core.coach.NearMiss;
import wordtray.text.Messages;

/** Puts a round's near misses into words. */
final class Coaching {
    private Coaching() {}

    /** Short enough for a column, such as RENT + S. */
    static String how(NearMiss miss, Messages messages) {
        return messages.get("near." + miss.step(), capitals(miss.found()), capitals(miss.added()));
    }

    static String sentence(Lesson lesson, Messages messages) {

        NearMiss example = lesson.example();
        return messages.get(
                lesson.addsS() ? "lesson.S" : "lesson." + lesson.step(),
                lesson.points(),
                capitals(example.found()),
                capitals(example.missed().text()));
    }

    private static String capitals(String word) {
        return word.toUpperCase(Locale.ROOT);
    }
}
