package wordtray.core.round;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.board.Board;
import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.SearchLimitException;
import wordtray.core.words.Solver;
import wordtray.core.words.Validator;
import wordtray.core.words.Word;

/** A board that has been solved under some rules and with some dictionary. Immutable. */
public final class SolvedBoard {

    private final Board board;
    private final RuleSet rules;
    private final Dictionary dictionary;
    private final boolean familyFilter;
    private final Set<String> hidden;
    private final List<Answer> answers;

    /**
     * Solves the board.
     *
     * @param familyFilter whether flagged words stay out of sight until the player finds them
     * @throws SearchLimitException if the board has too many paths that could be words
     */
    public SolvedBoard(Board board, RuleSet rules, Dictionary dictionary, boolean familyFilter) {
        this(board, rules, dictionary, familyFilter, Set.of());
    }

    /** Solves the board, of whose words some stay out of sight whether or not the filter is on. */
    public SolvedBoard(Board board, RuleSet rules, Dictionary dictionary, boolean familyFilter, Set<String> hidden) {
        this.hidden = Set.copyOf(hidden);
        this.board = board;
        this.rules = rules;
        this.dictionary = dictionary;
        this.familyFilter = familyFilter;
        this.answers = new Solver(dictionary, rules).solve(board);
    }

    public Board board() {
        return board;
    }

    public RuleSet rules() {
        return rules;
    }

    public Dictionary dictionary() {
        return dictionary;
    }

    public boolean familyFilter() {
        return familyFilter;
    }

    public Set<String> hidden() {
        return hidden;
    }

    /** Whether a word may be shown to a player who has not found it. */
    public boolean shows(Word word) {
        return !(familyFilter && word.flagged()) && !hidden.contains(word.text());
    }

    /** Every word that would score, in ascending order, whether or not it may be shown. */
    public List<Answer> allAnswers() {
        return answers;
    }

    /** The words that the game may show, hint at and count, in ascending order. */
    public List<Answer> shownAnswers() {
        return answers.stream().filter(answer -> shows(answer.word())).toList();
    }

    /** A path for any folded text, word or not, if one can be found. */
    public Optional<Trace> traceOf(String text) {
        try {
            return new Validator(board, rules).find(text);
        } catch (SearchLimitException _) {
            return answers.stream()
                    .filter(answer -> answer.text().equals(text))
                    .map(Answer::trace)
                    .findFirst();
        }
    }

    /**
     * Whether the text is on the board. If the search gives up, the answers settle it for a real word, and other text
     * passes, to fail on the dictionary instead.
     */
    boolean maySpell(String text) {
        try {
            return new Validator(board, rules).find(text).isPresent();
        } catch (SearchLimitException _) {
            return !dictionary.contains(text)
                    || answers.stream().map(Answer::text).anyMatch(text::equals);
        }
    }
}
