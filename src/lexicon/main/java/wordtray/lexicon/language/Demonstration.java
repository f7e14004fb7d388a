package wordtray.lexicon.language;

import java.util.List;
import wordtray.core.board.Board;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.files.BoardReader;

/** The small board of the first run, with a word to show on it and a word for the player to try. */
public record Demonstration(SolvedBoard solved, Answer shown, Answer suggested) {
    /** Takes the language's own words. */
    public static Demonstration of(Language language, Dictionary words) {
        List<String> parts = language.demonstration();
        Board board = new BoardReader(language.folding()).read(parts.getFirst());
        SolvedBoard solved = new SolvedBoard(board, RuleSet.HOUSE, words, true);
        return new Demonstration(solved, answer(solved, parts.get(1)), answer(solved, parts.get(2)));
    }

    private static Answer answer(SolvedBoard solved, String word) {
        return solved.shownAnswers().stream()
                .filter(answer ->
                        answer.text().equals(solved.dictionary().folding().fold(word)))
                .findFirst()
                .orElseThrow();
    }
}
