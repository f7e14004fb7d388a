package wordtray.app;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.mode.Mode;
import wordtray.core.mode.PartyMode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.players.PlayerId;
import wordtray.core.round.RoundRunner;
import wordtray.core.rules.ClockRule;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.language.Language;
import wordtray.text.Messages;

/** Small games for tests. */
public final class Games {
    public static final String BOARD = "YATR/PHNE/XCEY/SVLQ";
    public static final Messages MESSAGES =
            Messages.of(() -> Locale.UK, language -> ResourceBundle.getBundle("wordtray.app.messages", language));

    private Games() {}

    public static Board board(String text) {
        return new BoardReader(Folding.PLAIN).read(text);
    }

    /** Words between spaces; a final ? makes one obscure, and a final ! flags it. */
    public static Game game(String board, String words) {
        return game(board, words, ClockRule.THREE_MINUTES);
    }

    public static Game game(String board, String words, ClockRule clock) {
        List<Word> list = Stream.of(words.split(" "))
                .map(word -> new Word(
                        word.replaceAll("[?!]", ""),
                        word.endsWith("?") ? Tier.OBSCURE : Tier.EVERYDAY,
                        word.endsWith("!")))
                .toList();
        Language english = Language.english();
        return new Dealer(
                        english,
                        english.ownList("test", new Dictionary(Folding.PLAIN, list)),
                        new SeededRandom(1),
                        false)
                .on(board(board), GameOptions.classic(english).withClock(clock));
    }

    /** A round of the first player's that has yet to start. */
    public static Round dealt(long token, Mode mode, Game game) {
        List<Participant> seated = mode instanceof PartyMode party
                ? party.players()
                : List.of(Participant.of(wordtray.core.players.Player.FIRST.self(), Input.KEYBOARD));
        return new Round(token, PlayerId.FIRST, mode, game, seated);
    }

    /** A solo round of the game with these words entered. */
    public static Round played(Game game, String... words) {
        Round start = dealt(1, new Solo(), game);
        RoundRunner round = start.runner(() -> 0);
        round.resume();
        Stream.of(words).forEach(round::enter);
        return start.upTo(round);
    }

    /** Cells as two digits each, row then column: {@code "00 01 12"}. */
    public static List<Cell> cells(String text) {
        return Stream.of(text.split(" "))
                .map(cell -> new Cell(cell.charAt(0) - '0', cell.charAt(1) - '0'))
                .toList();
    }
}
