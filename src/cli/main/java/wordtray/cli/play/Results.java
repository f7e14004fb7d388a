package wordtray.cli.play;

import java.util.List;
import picocli.CommandLine.Help.Ansi;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Table;
import wordtray.cli.terminal.Terminal;
import wordtray.core.round.Entry;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.words.Tier;
import wordtray.data.game.Game;
import wordtray.data.language.Language;
import wordtray.data.text.Wording;

/** Prints how a round went. */
final class Results {
    private Results() {}

    static void print(Game game, Scorecard card, Terminal terminal) {
        if (!card.entries().isEmpty()) {
            Table entries = new Table()
                    .row(Messages.say("column.word"), Messages.say("column.points"), Messages.say("column.reason"));
            card.entries().stream()
                    .map(Entry::ruling)
                    .forEach(ruling -> entries.row(
                            game.spelling(ruling.word()),
                            ruling.points(),
                            Wording.reason(ruling.verdict(), card.puzzle().rules())));
            entries.lines().forEach(terminal::line);
        }
        terminal.line("\n" + terminal.paint(Ansi.Style.bold, Messages.say("play.score", card.score())) + "\n");
        for (Tier tier : Tier.values()) {
            List<String> words = card.missed().stream()
                    .filter(answer -> answer.word().tier() == tier)
                    .map(answer -> game.spelling(answer.text()))
                    .toList();
            if (!words.isEmpty()) {
                terminal.line(terminal.paint(Ansi.Style.fg_cyan, heading(tier, game)));
                Table.flow(words).forEach(terminal::line);
                terminal.line("");
            }
        }
        Totals missed = Totals.of(card.missed());
        terminal.line(terminal.paint(Ansi.Style.bold, Messages.say("play.missed", missed.words(), missed.points())));
    }

    /** Without tiers, the only words that are not everyday ones are those that the player added. */
    private static String heading(Tier tier, Game game) {
        return new Language(game.language()).hasTiers()
                ? Messages.say("play.missedHeading", Wording.tier(tier))
                : Messages.say(tier == Tier.EVERYDAY ? "play.missedWords" : "play.missedAdded");
    }
}
