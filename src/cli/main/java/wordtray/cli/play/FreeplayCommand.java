package wordtray.cli.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Terminal;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.round.Referee;
import wordtray.core.round.Ruling;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.data.code.RoundCode;
import wordtray.data.files.BoardWriter;
import wordtray.data.language.Language;
import wordtray.data.launch.DealOptions;
import wordtray.data.launch.WordOptions;
import wordtray.data.text.Wording;

/** The untimed game. Programs compare its output byte for byte, so it has no colour. */
@Command(
        name = "freeplay",
        header = "Find words on random letters, with no clock and no score.",
        description = "Q stands for the Qu die, and is read as QU only. A line that starts with a digit ends the game.",
        footer = "%nExample:%n  wordtray-cli freeplay --dictionary words.txt")
public final class FreeplayCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private final WordOptions words = new WordOptions();

    @Mixin
    private final DealOptions deal = new DealOptions();

    public FreeplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Language language = words.language(deal.code());
        DiceSet dice = deal.dice(language).orElseGet(() -> language.dice("random"));
        Board board = deal.board(language.folding())
                .orElseGet(() -> dice.shake(deal.random()).board());
        Dictionary dictionary = words.dictionary(language, terminal.currentFolder(), terminal::tell);
        RuleSet usual = deal.code()
                .map(RoundCode::rules)
                .or(() -> deal.game().map(Preset::rules))
                .orElse(RuleSet.HOUSE);
        RuleSet rules = words.rules(usual).withOptionalU(false);
        Referee referee = new Referee(board, rules, dictionary);

        printTray(board);
        terminal.prompt("\n" + Messages.say("freeplay.first"));
        for (Optional<TypedLine> line = nextLine(); line.isPresent(); line = nextLine()) {
            for (String word : line.get().words()) {
                Ruling ruling = referee.judge(word);
                if (ruling.isAccepted()) {
                    printFound(referee.accepted());
                    printTray(board);
                } else {
                    terminal.line(Messages.say(
                            "freeplay." + ruling.verdict(), Wording.printable(ruling.word()), rules.minLength()));
                }
                terminal.prompt("\n" + Messages.say("freeplay.next"));
            }
        }
        terminal.line("\n" + Messages.say("freeplay.end"));
    }

    private Optional<TypedLine> nextLine() {
        return terminal.in().next().map(TypedLine::new).filter(line -> !line.isQuit());
    }

    private void printFound(List<String> found) {
        terminal.line("\n" + Messages.say("freeplay.top"));
        for (int index = 0; index < found.size(); index++) {
            terminal.line(String.format(Locale.ROOT, "%-8d%s", index + 1, found.get(index)));
        }
        terminal.line(Messages.say("freeplay.bottom") + "\n");
    }

    private void printTray(Board board) {
        BoardWriter.frame(board, BoardWriter::shortLabel).forEach(terminal::line);
    }
}
