package wordtray.core.puzzle;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import wordtray.core.board.Cell;
import wordtray.core.craft.Target;
import wordtray.core.words.Answer;

/**
 * One word that a puzzle asks for.
 *
 * @param target the word with any clue or picture that it has from the start
 * @param asked how many hints have been taken about it
 */
public record Blank(Answer answer, Target target, boolean found, int asked) {
    /** What a hint gives away. */
    public enum Help {
        LETTER,
        MEANING,
        WORD
    }

    public String word() {
        return answer.text();
    }

    /** What one more hint would give, unless there is nothing left to give. */
    public Optional<Help> nextHelp() {
        return steps().stream().skip(asked).findFirst().filter(_ -> !found);
    }

    /** How many of its letters may be seen, from the first. */
    public int lettersShown() {
        return found || given().contains(Help.WORD) ? answer.length() : Collections.frequency(given(), Help.LETTER);
    }

    public boolean showsMeaning() {
        return found || given().contains(Help.MEANING);
    }

    /** The dice of the letters that hints have given, while the word is still to be found. */
    public List<Cell> hintedDice() {
        return answer.trace().cells().stream().limit(found ? 0 : lettersShown()).toList();
    }

    private List<Help> given() {
        return steps().stream().limit(asked).toList();
    }

    /** A picture is spelled out a letter at a time, and a clue already stands for the meaning. */
    private List<Help> steps() {
        if (target.picture().isPresent()) {
            return Collections.nCopies(answer.length(), Help.LETTER);
        }
        return target.clue().isEmpty() ? List.of(Help.values()) : List.of(Help.LETTER, Help.WORD);
    }
}
