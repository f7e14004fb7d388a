package wordtray.core.game;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.round.SolvedBoard;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

/** The words that a player has added to a language, and those that they have hidden. */
public record OwnWords(Set<String> added, Set<String> hidden) {
    public static final OwnWords NONE = new OwnWords(Set.of(), Set.of());

    /**
     * A game with these words added and hidden. An added word is a bonus, like an obscure one.
     */
    public Game applyTo(Game game) {
        if (equals(NONE)) {
            return game;
        }
        SolvedBoard plain = game.solved();
        List<Word> extra = added.stream()
                .filter(word -> !plain.dictionary().contains(word))
                .map(word -> new Word(word, Tier.OBSCURE, false))
                .toList();
        Dictionary words = Dictionary.ofSpellings(
                plain.dictionary().folding(),
                Stream.concat(BoardWords.of(plain).stream(), extra.stream()).toList());
        SolvedBoard solved = new SolvedBoard(
                plain.board(),
                plain.rules(),
                words,
                plain.familyFilter(),
                hidden.stream().filter(words::contains).collect(Collectors.toSet()));
        return game.withSolved(
                solved,
                solved.allAnswers().stream()
                        .map(Answer::text)
                        .filter(word -> !plain.dictionary().contains(word))
                        .collect(Collectors.toSet()));
    }
}
