package wordtray.cli.records;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import wordtray.cli.terminal.Json;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.terminal.TextTable;
import wordtray.core.history.ScoreTable;
import wordtray.service.Services;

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
                Ansi.Style.bold,
                terminal.messages()
                        .get("scores.heading", terminal.messages().games().title(table.kind()))));
        TextTable rows = new TextTable();
        int place = 0;
        for (ScoreTable.HighScore score : table.scores()) {
            rows.row(
                    ++place + ".",
                    score.score(),
                    terminal.messages().date(score.madeAt()),
                    terminal.messages().games().playerName(score.name()));
        }
        (place == 0 ? List.of(terminal.messages().get("scores.none")) : rows.lines()).forEach(terminal::line);
    }

    @Override
    public void run() {
        try (Services services = terminal.services()) {
            List<ScoreTable> tables = services.scores().tables();
            if (format == Layout.JSON) {
                Json.print(terminal, json -> writeJson(tables, json));
            } else if (tables.isEmpty()) {
                terminal.line(terminal.messages().get("scores.none"));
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
