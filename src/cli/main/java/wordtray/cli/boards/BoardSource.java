package wordtray.cli.boards;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.cli.terminal.Terminal;
import wordtray.core.craft.Cover;
import wordtray.core.craft.Target;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.game.ShareCode;
import wordtray.core.game.WordList;
import wordtray.core.round.Richness;
import wordtray.core.rules.Preset;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.SetMaker;
import wordtray.service.settings.BoardOverrides;
import wordtray.service.settings.WordOverrides;
import wordtray.text.Messages;

/** Makes boards from the command line alone, so that {@code deal} and {@code print} agree on every machine. */
final class BoardSource {
    /** A list as it was read, the boards that hold it, and the games on those. */
    record Laid(TargetList list, Cover cover, List<Game> games) {
        /** Whether every target has a place on a board. */
        boolean whole() {
            return cover.misfits().isEmpty();
        }
    }

    private final Terminal terminal;
    private final BoardOverrides boards;
    private final WordOverrides words;
    private final Language language;
    private final Preset game;
    private final Dealer dealer;

    BoardSource(Terminal terminal, BoardOverrides boards, WordOverrides words) {
        this.terminal = terminal;
        this.boards = boards;
        this.words = words;
        language = words.languageFor(boards.code());
        game = boards.game().orElse(Preset.CLASSIC);
        WordList list = words.read(language, terminal::remark)
                .map(own -> language.ownList("", own))
                .orElseGet(() -> terminal.environment().words().load(language, terminal.firstUse()));
        dealer = new Dealer(language, list, boards.random(), boards.seed().isPresent());
    }

    /** Tells of each target that is left out. */
    Laid cover(Path file, boolean clues) {
        String text = TargetList.text(file);
        SetMaker maker = new SetMaker(dealer, named(BoardSet.options(game, language, words.familyFilter())));
        TargetList list = maker.read(file.toString(), text, TargetList.Columns.UNSAID);
        Messages messages = terminal.messages();
        list.leftOut()
                .forEach(left -> terminal.tell(messages.get(
                        "targets.line",
                        file,
                        Long.toString(left.line()),
                        messages.problems().describe(left))));
        if (list.doubtful()) {
            terminal.tell(messages.get("targets.doubtful", file));
        }
        List<Target> targets = clues ? maker.withClues(list.targets(), Progress.UNWATCHED) : list.targets();
        Cover cover = maker.cover(targets, Progress.UNWATCHED);
        cover.misfits()
                .forEach(misfit -> terminal.tell(terminal.messages().problems().describe(misfit)));
        if (cover.needsLargerTray()) {
            BoardSet.larger(game)
                    .ifPresent(larger -> terminal.tell(terminal.messages().get("targets.larger", larger.name())));
        }
        return new Laid(
                list, cover, maker.games(new BoardSet(0, "", language.tag(), game, text, clues, cover.boards())));
    }

    /** Any board that was given, and then shakes. A seed gives the rolls of {@code deal} that pass the filter. */
    Stream<Game> shakes() {
        GameOptions usual = GameOptions.of(game, language)
                .withFamilyFilter(words.familyFilter())
                .strict();
        GameOptions options = named(boards.seed().isPresent() ? usual.withRichness(Richness.ANY) : usual);
        Optional<Game> given = boards.firstBoard(dealer.folding())
                .map(board -> dealer.on(
                        board,
                        boards.code()
                                .map(ShareCode::rules)
                                .map(options::withRules)
                                .orElse(options)));
        return Stream.concat(given.stream(), Stream.generate(() -> dealer.shake(options)));
    }

    private GameOptions named(GameOptions usual) {
        return usual.withRules(words.applyTo(usual.rules()))
                .withDice(boards.readDiceSet(language, dealer.folding(), terminal::remark)
                        .orElse(usual.dice()));
    }
}
