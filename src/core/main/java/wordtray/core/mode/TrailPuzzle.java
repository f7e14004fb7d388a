package wordtray.core.mode;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import wordtray.core.game.Game;
import wordtray.core.puzzle.Difficulty;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.puzzle.Trail;
import wordtray.core.puzzle.TrailProgress;
import wordtray.core.rules.RuleSet;

/** One puzzle of the trail, by its number. */
public record TrailPuzzle(int number) implements Mode {
    public static final ModeType TYPE = new ModeType(
            "TRAIL",
            Set.of(Trait.PERSONAL, Trait.IN_CAREER, Trait.OWN_TITLE),
            saved -> new TrailPuzzle(Integer.parseInt(saved.detail())));

    /** Stands for whichever puzzle the player has come to. */
    public static final TrailPuzzle NEXT = new TrailPuzzle(0);

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Mode resolve(DealContext context) {
        return equals(NEXT)
                ? at(new TrailProgress(context.marks(), context.player().child())
                        .next()
                        .orElse(Trail.LENGTH + 1))
                : this;
    }

    @Override
    public Game deal(DealContext context) {
        RuleSet rules = Trail.difficultyOf(Trail.chapterOf(number))
                .map(Difficulty::rules)
                .orElse(RuleSet.HOUSE);
        return context.bundledDealer()
                .on(context.trail().board(number), context.puzzleOptions().withRules(rules));
    }

    @Override
    public Optional<PuzzleId> puzzleId() {
        return Optional.of(PuzzleId.onTrail(number));
    }

    @Override
    public String detail() {
        return Integer.toString(number);
    }

    @Override
    public OptionalInt placeOnTrail() {
        return OptionalInt.of(number);
    }

    @Override
    public Sequel sequel() {
        return new Sequel.Play(at(number + 1));
    }

    /** Fresh puzzles follow the last. */
    private static Mode at(int number) {
        return number > Trail.LENGTH ? new FreshPuzzle(Difficulty.HARD) : new TrailPuzzle(number);
    }
}
