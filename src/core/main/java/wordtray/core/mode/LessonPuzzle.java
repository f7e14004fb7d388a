package wordtray.core.mode;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.core.coach.Habit;
import wordtray.core.coach.Lesson;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.game.Targets;
import wordtray.core.puzzle.PuzzleId;

/** A short puzzle of words that one habit has cost the player. */
public record LessonPuzzle(Habit habit, LocalDate day) implements Mode {
    public static final ModeType TYPE = new ModeType("LESSON", Set.of(Trait.PERSONAL, Trait.OWN_TITLE), saved -> {
        String[] detail = saved.detail().split(" ", 2);
        return new LessonPuzzle(Habit.valueOf(detail[0]), LocalDate.parse(detail[1]));
    });

    private static final int MOST_WORDS = 6;
    private static final int CHOICES = 16;

    @Override
    public ModeType type() {
        return TYPE;
    }

    /** It throws {@link NothingDueException} if the habit has cost too few words. */
    @Override
    public Game deal(DealContext context) {
        Lesson lesson = context.lessons().stream()
                .filter(each -> each.habit() == habit)
                .findFirst()
                .orElseThrow(NothingDueException::new);
        Game built = context.dealer()
                .around(
                        lesson.words().stream().limit(CHOICES).toList(),
                        Lesson.FEWEST_WORDS,
                        MOST_WORDS,
                        context.puzzleOptions())
                .orElseThrow(NothingDueException::new);
        // Any other word that fits a clue must have a blank too.
        Map<String, Target> all = new LinkedHashMap<>();
        Stream.concat(built.targets().all().stream(), lesson.wordsOn(built.solved(), context.stems(built)).stream())
                .forEach(target -> all.putIfAbsent(target.word(), target));
        return built.withTargets(new Targets(List.copyOf(all.values()), Optional.empty()));
    }

    @Override
    public Optional<PuzzleId> puzzleId() {
        return Optional.of(PuzzleId.ofLesson(habit, day));
    }

    @Override
    public String detail() {
        return habit + " " + day;
    }
}
