package wordtray.cli.records;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wordtray.cli.terminal.Format;
import wordtray.cli.terminal.Json;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.terminal.TextTable;
import wordtray.core.contest.Level;
import wordtray.core.history.PastRound;
import wordtray.core.history.RoundResult;
import wordtray.core.round.Entry;
import wordtray.service.Services;
import wordtray.service.history.ResultService;
import wordtray.text.script.HistoryCsv;

/** Prints the finished rounds. */
@Command(
        name = "history",
        header = "List the rounds that you have finished, newest first.",
        footer = "%nExample:%n  wordtray-cli history --format csv > rounds.csv")
public final class HistoryCommand implements Runnable {
    private static final int BATCH = 200;

    private final Terminal terminal;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv or json.")
    private Format format = Format.TABLE;

    public HistoryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Services services = terminal.services()) {
            Stream<PastRound.InFull> rounds = services.history().all();
            switch (format) {
                case TABLE -> printTable(rounds.map(PastRound.InFull::round).toList());
                case CSV -> HistoryCsv.write(rounds, terminal.out());
                case JSON -> Json.print(terminal, json -> writeJson(rounds, services.results(), json));
            }
        }
    }

    private void printTable(List<PastRound> rounds) {
        if (rounds.isEmpty()) {
            terminal.line(terminal.messages().get("history.none"));
            return;
        }
        TextTable table = new TextTable()
                .row(
                        terminal.messages().get("column.date"),
                        terminal.messages().get("column.score"),
                        terminal.messages().get("column.words"),
                        terminal.messages().get("column.board"),
                        terminal.messages().get("column.game"),
                        terminal.messages().get("column.name"));
        rounds.forEach(round -> table.row(
                terminal.messages().dateAndTime(round.finishedAt()),
                round.found().points(),
                round.found().words(),
                round.board(),
                terminal.messages().games().title(round),
                round.name()));
        table.lines().forEach(terminal::line);
    }

    private static void writeJson(Stream<PastRound.InFull> rounds, ResultService results, JsonGenerator json)
            throws IOException {
        json.writeStartArray();
        Iterator<List<PastRound.InFull>> batches =
                rounds.gather(Gatherers.windowFixed(BATCH)).iterator();
        while (batches.hasNext()) {
            List<PastRound.InFull> batch = batches.next();
            Map<Long, RoundResult> known =
                    results.of(batch.stream().map(PastRound.InFull::round).toList());
            for (PastRound.InFull full : batch) {
                writeJson(
                        full,
                        Optional.ofNullable(known.get(full.round().token())).flatMap(RoundResult::level),
                        json);
            }
        }
        json.writeEndArray();
    }

    private static void writeJson(PastRound.InFull full, Optional<Level> level, JsonGenerator json) throws IOException {
        PastRound round = full.round();
        json.writeStartObject();
        json.writeStringField(
                "date", round.finishedAt().truncatedTo(ChronoUnit.SECONDS).toString());
        json.writeStringField("board", round.board());
        json.writeNumberField("score", round.found().points());
        json.writeNumberField("possible_score", round.possible().points());
        json.writeStringField("name", round.name());
        KindJson.writeFields(round.kind(), json);
        json.writeStringField("language", round.language());
        json.writeStringField("word_list_version", round.wordsVersion());
        json.writeFieldName("words");
        json.writeArray(full.words().toArray(String[]::new), 0, full.words().size());
        json.writeArrayFieldStart("entries");
        for (Entry entry : full.entries()) {
            json.writeStartObject();
            json.writeStringField("word", entry.ruling().word());
            json.writeNumberField("points", entry.ruling().points());
            json.writeStringField("verdict", entry.ruling().verdict().name().toLowerCase(Locale.ROOT));
            json.writeNumberField("milliseconds", entry.at().toMillis());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeStringField(
                "level",
                level.map(known -> known.name().toLowerCase(Locale.ROOT)).orElse(null));
        json.writeEndObject();
    }
}
