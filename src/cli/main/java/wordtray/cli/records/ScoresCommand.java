package wordtray.cli.records;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import wordtray.cli.terminal.Json;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Table;
import wordtray.cli.terminal.Terminal;
import wordtray.data.store.ScoreTable;
import wordtray.data.store.Store;
import wordtray.data.text.Wording;

/** Prints the tables of high scores. */
@Command(
        name = "scores",
        header = "Show the three best scores of each kind of game.",
        footer = "%nExample:%n  wordtray-cli scores --format json")
public final class ScoresCommand implements Runnable {
    private enum Layout {
        TABLE,
        JSON
    }

    private final Terminal terminal;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
    private Layout format = Layout.TABLE;

    public ScoresCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void print(ScoreTable table, Terminal terminal) {
        terminal.line(terminal.paint(
                Ansi.Style.bold, Messages.say("scores.heading", table.kind().title())));
        Table rows = new Table();
        int place = 0;
        for (ScoreTable.HighScore score : table.scores()) {
            rows.row(++place + ".", score.score(), Wording.date(score.madeAt()), score.shownName());
        }
        (place == 0 ? List.of(Wording.say("scores.none")) : rows.lines()).forEach(terminal::line);
    }

    @Override
    public void run() {
        try (Store store = terminal.store()) {
            List<ScoreTable> tables = store.scores().tables();
            if (format == Layout.JSON) {
                Json.print(terminal, json -> writeJson(tables, json));
            } else if (tables.isEmpty()) {
                terminal.line(Wording.say("scores.none"));
            } else {
                print(tables.getFirst(), terminal);
                for (ScoreTable table : tables.subList(1, tables.size())) {
                    terminal.line("");
                    print(table, terminal);
                }
            }
        }
    }

    private static void writeJson(List<ScoreTable> tables, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (ScoreTable table : tables) {
            json.writeStartObject();
            KindJson.writeFields(table.kind(), json);
            json.writeArrayFieldStart("scores");
            for (ScoreTable.HighScore score : table.scores()) {
                json.writeStartObject();
                json.writeStringField("name", score.name());
                json.writeNumberField("score", score.score());
                json.writeStringField(
                        "date", score.madeAt().truncatedTo(ChronoUnit.SECONDS).toString());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
