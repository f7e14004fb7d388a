package wordtray.cli.play;

import java.util.List;
import picocli.CommandLine.Help.Ansi;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.terminal.TextTable;
import wordtray.core.game.Game;
import wordtray.core.round.Entry;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.words.Tier;
import wordtray.text.Messages;

/** Prints how a round went. */
final class Results {
    private Results() {}

    static void print(Game game, Scorecard card, Terminal terminal) {
        if (!card.entries().isEmpty()) {
            TextTable entries = new TextTable()
                    .row(
                            terminal.messages().get("column.word"),
                            terminal.messages().get("column.points"),
                            terminal.messages().get("column.reason"));
            card.entries().stream()
                    .map(Entry::ruling)
                    .forEach(ruling -> entries.row(
                            game.spelling(ruling.word()),
                            ruling.points(),
                            terminal.messages()
                                    .games()
                                    .reason(ruling.verdict(), card.solved().rules())));
            entries.lines().forEach(terminal::line);
        }
        terminal.line(
                "\n" + terminal.paint(Ansi.Style.bold, terminal.messages().get("play.score", card.score())) + "\n");
        for (Tier tier : Tier.values()) {
            List<String> words = card.missed().stream()
                    .filter(answer -> answer.word().tier() == tier)
                    .map(answer -> game.spelling(answer.text()))
                    .toList();
            if (!words.isEmpty()) {
                terminal.line(terminal.paint(Ansi.Style.fg_cyan, heading(tier, game, terminal.messages())));
                TextTable.flow(words).forEach(terminal::line);
                terminal.line("");
            }
        }
        Totals missed = Totals.of(card.missed());
        terminal.line(terminal.paint(
                Ansi.Style.bold, terminal.messages().get("play.missed", missed.words(), missed.points())));
    }

    /** Without tiers, the only words that are not everyday ones are those that the player added. */
    private static String heading(Tier tier, Game game, Messages messages) {
        return game.hasTiers()
                ? messages.get("play.missedHeading", messages.games().tier(tier))
                : messages.get(tier == Tier.EVERYDAY ? "play.missedWords" : "play.missedAdded");
    }
}
