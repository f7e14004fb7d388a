package wordtray.cli.play;

import java.util.List;
import java.util.regex.Pattern;

/** A line that a player typed in either game. */
record TypedLine(String text) {
    private static final Pattern BETWEEN = Pattern.compile("[\\h\\v,;]+");

    /** A digit at the start ends the game. */
    boolean isQuit() {
        return text.strip().codePoints().limit(1).anyMatch(Character::isDigit);
    }

    List<String> words() {
        return BETWEEN.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }
}
