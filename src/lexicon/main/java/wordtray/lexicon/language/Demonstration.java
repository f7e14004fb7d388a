package wordtray.lexicon.language;

import java.util.List;
import wordtray.core.board.Board;
import wordtray.core.round.Puzzle;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.files.BoardReader;

/** The small board of the first run, with a word to show on it and a word for the player to try. */
public record Demonstration(Puzzle puzzle, Answer shown, Answer suggested) {
    /** Takes the language's own words. */
    public static Demonstration of(Language language, Dictionary words) {
        List<String> parts = language.demonstration();
        Board board = new BoardReader(language.folding()).read(parts.getFirst());
        Puzzle puzzle = new Puzzle(board, RuleSet.HOUSE, words, true);
        return new Demonstration(puzzle, answer(puzzle, parts.get(1)), answer(puzzle, parts.get(2)));
    }

    private static Answer answer(Puzzle puzzle, String word) {
        return puzzle.shownAnswers().stream()
                .filter(answer ->
                        answer.text().equals(puzzle.dictionary().folding().fold(word)))
                .findFirst()
                .orElseThrow();
    }
}
