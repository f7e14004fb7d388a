package wordtray.cli.boards;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Help.Ansi;
import wordtray.cli.terminal.Format;
import wordtray.cli.terminal.Json;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.terminal.TextTable;
import wordtray.core.board.Cell;
import wordtray.core.round.SolvedBoard;
import wordtray.core.round.Totals;
import wordtray.core.words.Answer;
import wordtray.lexicon.files.BoardWriter;
import wordtray.text.script.Csv;

/** A board's words, in each format that the solve command has. */
record Solution(SolvedBoard solved, List<Answer> answers) {
    Solution(SolvedBoard solved) {
        this(solved, solved.shownAnswers());
    }

    void print(Format format, Terminal terminal) {
        switch (format) {
            case TABLE -> printTable(terminal);
            case CSV -> printCsv(terminal);
            case JSON -> Json.print(terminal, this::writeJson);
        }
    }

    private void printTable(Terminal terminal) {
        if (!answers.isEmpty()) {
            TextTable table = new TextTable()
                    .row(
                            terminal.messages().get("column.word"),
                            terminal.messages().get("column.points"));
            answers.forEach(answer -> table.row(answer.text(), answer.points()));
            table.lines().forEach(terminal::line);
            terminal.line("");
        }
        Totals totals = Totals.of(answers);
        terminal.line(terminal.paint(
                Ansi.Style.bold, terminal.messages().get("solve.total", totals.words(), totals.points())));
    }

    private void printCsv(Terminal terminal) {
        Csv csv = new Csv(terminal.out(), "word", "points");
        answers.forEach(answer -> csv.row(answer.text(), answer.points()));
    }

    private void writeJson(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("board", BoardWriter.line(solved.board()));
        json.writeNumberField("count", answers.size());
        json.writeNumberField("points", Totals.of(answers).points());
        json.writeArrayFieldStart("words");
        for (Answer answer : answers) {
            json.writeStartObject();
            json.writeStringField("word", answer.text());
            String spelling = solved.dictionary().spelling(answer.text());
            if (!spelling.equals(answer.text())) {
                json.writeStringField("spelling", spelling);
            }
            json.writeNumberField("points", answer.points());
            json.writeArrayFieldStart("path");
            for (Cell cell : answer.trace().cells()) {
                json.writeArray(new int[] {cell.row(), cell.column()}, 0, 2);
            }
            json.writeEndArray();
            json.writeStringField("tier", answer.word().tier().name().toLowerCase(Locale.ROOT));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeStringField("rules", solved.rules().name());
        json.writeNumberField("min_length", solved.rules().minLength());
        json.writeEndObject();
    }
}
