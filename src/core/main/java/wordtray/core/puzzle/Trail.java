package wordtray.core.puzzle;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.craft.TargetBoard;

/**
 * One language's run of puzzles, numbered from 1, in chapters of eight. The first chapters have pictures.
 *
 * @param boards one with no targets asks for its everyday words
 */
public record Trail(List<TargetBoard> boards) {
    public static final int CHAPTER = 8;
    public static final int PICTURE_CHAPTERS = 4;
    public static final int FIRST_WITHOUT_PICTURES = PICTURE_CHAPTERS * CHAPTER + 1;

    /** The picture that stands for each chapter, by its emoji's code point. */
    public static final List<String> EMBLEMS = List.of(
            "1F404", "1F34E", "1F9F8", "1F333", "1F331", "1F41D", "1F338", "1F98B", "1F3D5", "1F6B2", "1F682", "26F5",
            "1F3DD", "1F433", "1F30B", "1F3D4", "1F3F0", "2708", "1F319", "1F680");

    /** The difficulty of each chapter after the pictures. */
    private static final List<Difficulty> WORD_CHAPTERS = Stream.of(
                    Collections.nCopies(4, Difficulty.EASY), Collections.nCopies(5, Difficulty.MEDIUM),
                    Collections.nCopies(4, Difficulty.HARD), Collections.nCopies(3, Difficulty.EXPERT))
            .flatMap(List::stream)
            .toList();

    public static final int CHAPTERS = PICTURE_CHAPTERS + WORD_CHAPTERS.size();
    public static final int LENGTH = CHAPTERS * CHAPTER;

    public static int chapterOf(int number) {
        return Math.ceilDiv(number, CHAPTER);
    }

    /** The numbers of a chapter's puzzles. */
    public static List<Integer> numbersIn(int chapter) {
        return IntStream.rangeClosed((chapter - 1) * CHAPTER + 1, chapter * CHAPTER)
                .boxed()
                .toList();
    }

    /** A chapter of pictures has none. */
    public static Optional<Difficulty> difficultyOf(int chapter) {
        return chapter <= PICTURE_CHAPTERS
                ? Optional.empty()
                : Optional.of(WORD_CHAPTERS.get(chapter - PICTURE_CHAPTERS - 1));
    }

    public TargetBoard board(int number) {
        return boards.get(number - 1);
    }
}
