package wordtray.print;

import java.util.List;
import wordtray.core.game.Game;

/** How boards are printed. With a key, the answers follow on pages of their own. */
public record PrintOptions(
        String title, Paper paper, int perPage, boolean key, Support support, boolean lowerCase, boolean example) {
    /** What pupils get beside each target's blank. */
    public enum Support {
        LENGTHS,
        FIRST_LETTERS,
        CLUES,
        /** A picture where there is one, and otherwise the clue. */
        PICTURES,
        WORD_BANK
    }

    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);
    public static final int USUAL_PER_PAGE = 2;
    public static final int MOST_BOARDS = 1000;
    public static final int LONGEST_TITLE = 80;

    /** Any clues that the targets have, in capitals and with no worked example. */
    public PrintOptions(String title, Paper paper, int perPage, boolean key) {
        this(title, paper, perPage, key, Support.CLUES, false, false);
    }

    /** With no clue on any board, a sheet of clues is one of lengths. */
    PrintOptions forGames(List<Game> games) {
        return support == Support.CLUES
                        && games.stream().noneMatch(game -> game.targets().hasClues())
                ? new PrintOptions(title, paper, perPage, key, Support.LENGTHS, lowerCase, example)
                : this;
    }
}
