package wordtray.core.game;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import wordtray.core.board.Board;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Validator;

/** The gravest obscenities and slurs, which no board that is dealt under the family filter should spell. */
public record GraveWords(List<String> words) {
    /** A player's own dice or words may spell one whatever is done. */
    private static final int MOST_TRIES = 20;

    private static final RuleSet ANY_READING = RuleSet.HOUSE.withMinLength(1);

    public boolean areOn(Board board) {
        Validator validator = new Validator(board, ANY_READING);
        return words.stream().anyMatch(word -> validator.find(word).isPresent());
    }

    /** Makes something again, unseen, while its board spells one. */
    public <T> T avoid(Supplier<T> make, Function<T, Board> board) {
        T made = make.get();
        for (int tries = 1; tries < MOST_TRIES && areOn(board.apply(made)); tries++) {
            made = make.get();
        }
        return made;
    }
}
