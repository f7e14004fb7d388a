package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import wordtray.core.daily.DailyBoards;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Richness;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Dictionary;
import wordtray.data.game.GameOptions;
import wordtray.data.language.Language;

/** Makes the table of daily boards for each language that has none. A released table must never change. */
public final class DailyTable {
    private static final int YEARS = 50;
    private static final int LINE = 100;

    private DailyTable() {}

    /** Takes the folder of languages. */
    public static void main(String[] arguments) throws IOException {
        for (String tag : Language.tags()) {
            Path file = Path.of(arguments[0], tag, "daily.txt");
            if (!Files.exists(file)) {
                Files.writeString(file, table(new Language(tag)).replaceAll(".{1," + LINE + "}", "$0\n"));
            }
        }
    }

    private static String table(Language language) {
        Dictionary words = language.loadDictionary();
        GameOptions classic = GameOptions.classic(language);
        int days = (int) ChronoUnit.DAYS.between(DailyBoards.FIRST_DAY, DailyBoards.FIRST_DAY.plusYears(YEARS));
        return DailyBoards.vet(classic.dice(), days, board -> {
                    Scorecard card = new Scorecard(new Puzzle(board, classic.rules(), words, true), List.of());
                    return card.everydayPossible() >= Richness.DAILY.everydayWords();
                })
                .table();
    }
}
