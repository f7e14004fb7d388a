package wordtray.core.puzzle;

import java.util.List;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;

/** How hard a puzzle is: by its tray, the number of words that it asks for, and the length of its longest. */
public enum Difficulty {
    EASY(3, 3, 8, 16, 5),
    MEDIUM(4, 3, 18, 30, 6),
    HARD(4, 3, 32, 50, 7),
    EXPERT(5, 4, 50, 80, 8);

    private final int side;
    private final int minLength;
    private final int fewestWords;
    private final int mostWords;
    private final int longWord;

    Difficulty(int side, int minLength, int fewestWords, int mostWords, int longWord) {
        this.side = side;
        this.minLength = minLength;
        this.fewestWords = fewestWords;
        this.mostWords = mostWords;
        this.longWord = longWord;
    }

    public int side() {
        return side;
    }

    public RuleSet rules() {
        return RuleSet.HOUSE.withMinLength(minLength);
    }

    /** How far a board with some words is from this difficulty. It is 0 if it fits, and every die has a use. */
    public int misfit(List<Answer> words) {
        long used = words.stream()
                .flatMap(word -> word.trace().cells().stream())
                .distinct()
                .count();
        int longest = words.stream().mapToInt(Answer::length).max().orElse(0);
        return Math.abs(words.size() - Math.clamp(words.size(), fewestWords, mostWords))
                + 3 * (side * side - (int) used)
                + 4 * Math.max(0, longWord - longest);
    }
}
