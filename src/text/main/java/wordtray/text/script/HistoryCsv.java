package wordtray.text.script;

import java.io.Writer;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import wordtray.core.history.HistoryItem;
import wordtray.text.GameTexts;
import wordtray.text.Messages;

/** The history as CSV, which the window and the terminal both write. */
public final class HistoryCsv {
    private HistoryCsv() {}

    public static void write(Stream<HistoryItem.InFull> rounds, Writer out) {
        Csv csv =
                new Csv(out, "date", "game", "board", "score", "possible_score", "found", "possible", "name", "words");
        GameTexts names = Messages.forScripts().games();
        rounds.forEachOrdered(full -> {
            HistoryItem round = full.round();
            csv.row(
                    round.finishedAt().truncatedTo(ChronoUnit.SECONDS),
                    names.title(round),
                    round.board(),
                    round.found().points(),
                    round.possible().points(),
                    round.found().words(),
                    round.possible().words(),
                    round.name(),
                    String.join(" ", full.words()));
        });
    }
}
