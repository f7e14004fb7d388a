package wordtray.cli.records;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.cli.terminal.Format;
import wordtray.cli.terminal.Json;
import wordtray.cli.terminal.PlayerOption;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.terminal.TextTable;
import wordtray.core.history.HistoryItem;
import wordtray.core.history.RoundResult;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.rivals.Level;
import wordtray.core.round.Entry;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.NameProblem;
import wordtray.service.Services;
import wordtray.service.history.ResultService;
import wordtray.text.script.HistoryCsv;

/** Prints the finished rounds. */
@Command(
        name = "history",
        header = "List the finished rounds, newest first.",
        description = "Without --player, it lists everyone's.",
        footer = "%nExample:%n  wordtray-cli history --format csv > rounds.csv")
public final class HistoryCommand implements Runnable {
    private static final int BATCH = 200;

    private final Terminal terminal;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv or json.")
    private Format format = Format.TABLE;

    @Mixin
    private final PlayerOption player = new PlayerOption();

    public HistoryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Services services = terminal.services()) {
            List<Player> players = services.players().stored();
            Map<PlayerId, String> names = players.stream()
                    .collect(Collectors.toMap(Player::id, terminal.messages().games()::name));
            Stream<HistoryItem.InFull> rounds = services.history().allOf(chosen(players));
            switch (format) {
                case TABLE -> printTable(rounds.map(HistoryItem.InFull::round).toList());
                case CSV -> HistoryCsv.write(rounds, terminal.out());
                case JSON -> Json.print(terminal, json -> writeJson(rounds, services.results(), names, json));
            }
        }
    }

    private Optional<PlayerId> chosen(List<Player> players) {
        return player.name()
                .map(name -> player.among(players, terminal.messages())
                        .orElseThrow(() -> new InputException(new NameProblem.NoSuchPlayer(
                                name.text(),
                                players.stream()
                                        .map(terminal.messages().games()::name)
                                        .toList())))
                        .id());
    }

    private void printTable(List<HistoryItem> rounds) {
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

    private static void writeJson(
            Stream<HistoryItem.InFull> rounds, ResultService results, Map<PlayerId, String> names, JsonGenerator json)
            throws IOException {
        json.writeStartArray();
        Iterator<List<HistoryItem.InFull>> batches =
                rounds.gather(Gatherers.windowFixed(BATCH)).iterator();
        while (batches.hasNext()) {
            List<HistoryItem.InFull> batch = batches.next();
            Map<Long, RoundResult> known =
                    results.of(batch.stream().map(HistoryItem.InFull::round).toList());
            for (HistoryItem.InFull full : batch) {
                writeJson(
                        full,
                        Optional.ofNullable(known.get(full.round().token())).flatMap(RoundResult::level),
                        names.getOrDefault(full.round().player(), ""),
                        json);
            }
        }
        json.writeEndArray();
    }

    private static void writeJson(HistoryItem.InFull full, Optional<Level> level, String player, JsonGenerator json)
            throws IOException {
        HistoryItem round = full.round();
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
        json.writeStringField("player", player);
        json.writeEndObject();
    }
}
