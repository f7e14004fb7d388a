package wordtray.cli.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wordtray.cli.terminal.Terminal;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.game.Screening;
import wordtray.core.game.ShareCode;
import wordtray.core.round.Referee;
import wordtray.core.round.Ruling;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.frontend.options.DealOptions;
import wordtray.frontend.options.WordOptions;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.BoardOverrides;
import wordtray.service.settings.WordOverrides;
import wordtray.text.Messages;

/** The untimed game. Programs compare its output byte for byte, so it has no colour. */
@Command(
        name = "freeplay",
        header = "Find words on random letters, with no clock and no score.",
        description = "Q stands for the Qu die, and is read as QU only. A line that starts with a digit ends the game.",
        footer = "%nExample:%n  wordtray-cli freeplay --dictionary words.txt")
public final class FreeplayCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private final WordOptions wordOptions = new WordOptions();

    @Mixin
    private final DealOptions dealOptions = new DealOptions();

    public FreeplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        WordOverrides words = wordOptions.overrides();
        BoardOverrides deal = dealOptions.overrides();
        Language language = words.languageFor(deal.code());
        Dictionary dictionary = terminal.words(words.in(terminal.folder(), terminal::remark), language);
        DiceSet dice = deal.readDiceSet(language, dictionary.folding(), terminal::remark)
                .orElseGet(() -> language.dice("random"));
        Screening screening = words.familyFilter() ? Screening.USUAL : Screening.OFF;
        Board board = deal.firstBoard(dictionary.folding())
                .orElseGet(() -> language.loadFilter()
                        .shake(dice, deal.random(), screening)
                        .board());
        RuleSet usual = deal.code()
                .map(ShareCode::rules)
                .or(() -> deal.game().map(Preset::rules))
                .orElse(RuleSet.HOUSE);
        RuleSet rules = words.applyTo(usual).withOptionalU(false);
        Referee referee = new Referee(board, rules, dictionary);

        printTray(board);
        terminal.prompt("\n" + terminal.messages().get("freeplay.first"));
        for (Optional<TypedLine> line = nextLine(); line.isPresent(); line = nextLine()) {
            for (String word : line.get().words()) {
                Ruling ruling = referee.judge(word);
                if (ruling.isAccepted()) {
                    printFound(referee.accepted());
                    printTray(board);
                } else {
                    terminal.line(terminal.messages()
                            .get("freeplay." + ruling.verdict(), Messages.printable(ruling.word()), rules.minLength()));
                }
                terminal.prompt("\n" + terminal.messages().get("freeplay.next"));
            }
        }
        terminal.line("\n" + terminal.messages().get("freeplay.end"));
    }

    private Optional<TypedLine> nextLine() {
        return terminal.in().next().map(TypedLine::new).filter(line -> !line.isQuit());
    }

    private void printFound(List<String> found) {
        terminal.line("\n" + terminal.messages().get("freeplay.top"));
        for (int index = 0; index < found.size(); index++) {
            terminal.line(String.format(Locale.ROOT, "%-8d%s", index + 1, found.get(index)));
        }
        terminal.line(terminal.messages().get("freeplay.bottom") + "\n");
    }

    private void printTray(Board board) {
        BoardWriter.frame(board, BoardWriter::shortLabel).forEach(terminal::line);
    }
}
