package wordtray.core.game;

import java.util.List;
import wordtray.core.round.SolvedBoard;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;

/** The words of one board. They judge its round just as the whole list would, so a game need keep no more. */
public final class BoardWords {
    private BoardWords() {}

    /** The words of a board, each in every way that it is written. */
    public static List<Word> of(SolvedBoard solved) {
        return solved.allAnswers().stream()
                .map(Answer::word)
                .flatMap(word -> solved.dictionary().spellings(word.text()).stream()
                        .map(spelling -> new Word(spelling, word.tier(), word.flagged())))
                .toList();
    }

    /** A copy of a board that knows only its own words, and so lets the whole list leave memory. */
    static SolvedBoard only(SolvedBoard solved) {
        Dictionary words = Dictionary.ofSpellings(solved.dictionary().folding(), of(solved));
        return new SolvedBoard(solved.board(), solved.rules(), words, solved.familyFilter());
    }
}
