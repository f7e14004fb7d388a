package wordtray.core.mode;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.coach.Lesson;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.rules.RuleSet;

/**
 * A puzzle of the starred words that are due, each asked for by its meaning.
 *
 * @param day nothing until it is dealt, when it becomes a lesson if no word is due
 */
public record Practice(Optional<LocalDate> day) implements Mode {
    public static final ModeType TYPE = new ModeType(
            "PRACTICE",
            Set.of(Trait.PERSONAL, Trait.REHEARSES, Trait.OWN_TITLE),
            saved -> new Practice(
                    Optional.of(saved.detail()).filter(day -> !day.isEmpty()).map(LocalDate::parse)));

    /** No more words than these are due in a day. */
    public static final int HANDFUL = 5;

    /** A longer word could need a board too large to play on. */
    private static final int LONGEST_WORD = 16;

    /** Whatever there is to practise today. */
    public Practice() {
        this(Optional.empty());
    }

    /** Whether a word is of a length that a practice board can be built around. */
    public static boolean canHold(String word) {
        return RuleSet.HOUSE.isLongEnough(word) && RuleSet.lengthOf(word) <= LONGEST_WORD;
    }

    @Override
    public ModeType type() {
        return TYPE;
    }

    /** It throws {@link NothingDueException} if there is neither a word nor a lesson. */
    @Override
    public Mode resolve(DealContext context) {
        if (!context.dueWords().isEmpty()) {
            return new Practice(Optional.of(context.today()));
        }
        Lesson costliest = context.lessons().stream().findFirst().orElseThrow(NothingDueException::new);
        return new LessonPuzzle(costliest.habit(), context.today());
    }

    @Override
    public Game deal(DealContext context) {
        List<Target> due = context.dueWords();
        return context.dealer()
                .around(due, due.size(), due.size(), context.puzzleOptions())
                .or(() -> context.dealer().around(due, 1, due.size(), context.puzzleOptions()))
                .orElseThrow(NothingDueException::new);
    }

    @Override
    public Optional<PuzzleId> puzzleId() {
        return day.map(PuzzleId::ofStarredWords);
    }

    @Override
    public String detail() {
        return day.map(LocalDate::toString).orElse("");
    }
}
