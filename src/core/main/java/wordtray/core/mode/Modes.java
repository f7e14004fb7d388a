package wordtray.core.mode;

import java.util.List;

/** Every type of mode. A new mode needs its own file, a line here, and the texts of its label. */
public final class Modes {
    public static final List<ModeType> ALL = List.of(
            Solo.TYPE,
            Rivals.TYPE,
            Daily.FIRST_TRY,
            Daily.LATER_TRY,
            DailyPuzzle.TYPE,
            TrailPuzzle.TYPE,
            FreshPuzzle.TYPE,
            LessonPuzzle.TYPE,
            Practice.TYPE,
            SetMode.TYPE,
            Chosen.TYPE,
            Shared.TYPE,
            Replay.TYPE,
            PartyMode.TYPE,
            Solve.TYPE);

    private Modes() {}

    /**
     * The type that a label stands for.
     *
     * @throws NoSuchElementException if there is none
     */
    public static ModeType labelled(String label) {
        return ALL.stream()
                .filter(type -> type.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    public static List<ModeType> with(Trait trait) {
        return ALL.stream().filter(type -> type.has(trait)).toList();
    }
}
