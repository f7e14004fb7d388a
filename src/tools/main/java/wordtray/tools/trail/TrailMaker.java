package wordtray.tools.trail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.craft.TargetBoard;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.WordList;
import wordtray.core.puzzle.Difficulty;
import wordtray.core.puzzle.PuzzleMaker;
import wordtray.core.puzzle.Trail;
import wordtray.core.rules.Preset;
import wordtray.core.words.Answer;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.TrailFile;

/** Makes each language's trail. Within a difficulty, its puzzles rise by the letters in all the words to find. */
public final class TrailMaker {
    private static final int MOST_TRIES = 20_000;

    private TrailMaker() {}

    /** Takes the folder of languages, and perhaps some tags. */
    public static void main(String[] arguments) throws IOException {
        for (String tag : arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : Language.tags()) {
            Language language = Language.of(tag);
            WordList words = language.loadWords();
            DiceSet dice = language.dice(Preset.CLASSIC.dice());
            List<TargetBoard> boards = new ArrayList<>(new PictureBoards(language, words, dice).make());
            PuzzleMaker maker = new PuzzleMaker(words, dice, new SeededRandom(1));
            for (Difficulty difficulty : Difficulty.values()) {
                boards.addAll(boardsOf(difficulty, maker));
            }
            Files.writeString(Path.of(arguments[0], tag, TrailFile.NAME), TrailFile.format(new Trail(boards)));
        }
    }

    private static List<TargetBoard> boardsOf(Difficulty difficulty, PuzzleMaker maker) {
        long chapters = IntStream.rangeClosed(1, Trail.CHAPTERS)
                .filter(chapter -> Trail.difficultyOf(chapter).equals(Optional.of(difficulty)))
                .count();
        return Stream.generate(() -> maker.make(difficulty))
                .limit(MOST_TRIES)
                .filter(board -> maker.misfit(board, difficulty) == 0)
                .distinct()
                .limit(chapters * Trail.CHAPTER)
                .sorted(Comparator.comparingInt(board -> maker.wordsOn(board, difficulty).stream()
                        .mapToInt(Answer::length)
                        .sum()))
                .map(board -> new TargetBoard(board, List.of()))
                .toList();
    }
}
