package wordtray.core.game;

import java.util.List;
import wordtray.core.round.Puzzle;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;

/** The words of one board. They judge its round just as the whole list would, so a game need keep no more. */
public final class BoardWords {
    private BoardWords() {}

    /** The words of a puzzle, each in every way that it is written. */
    public static List<Word> of(Puzzle puzzle) {
        return puzzle.allAnswers().stream()
                .map(Answer::word)
                .flatMap(word -> puzzle.dictionary().spellings(word.text()).stream()
                        .map(spelling -> new Word(spelling, word.tier(), word.flagged())))
                .toList();
    }

    /** A copy of a puzzle that knows only its own words, and so lets the whole list leave memory. */
    static Puzzle only(Puzzle puzzle) {
        Dictionary words = Dictionary.ofSpellings(puzzle.dictionary().folding(), of(puzzle));
        return new Puzzle(puzzle.board(), puzzle.rules(), words, puzzle.familyFilter());
    }
}
