package wordtray.lexicon.code;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.game.Game;
import wordtray.core.game.ShareCode;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.CodeProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.lexicon.language.Language;

/** Reads and writes codes. See {@code docs/files.md} for the format, which never changes within a version. */
public final class Codes {
    private static final Duration LONGEST = Duration.ofDays(1);

    private Codes() {}

    /** Reads a code as it was pasted. A bad one is an {@link InputException}. */
    public static ShareCode read(String text) {
        CodeFields.Reader in = new CodeFields.Reader(CodeText.open(text));
        String language = in.text();
        if (!Language.tags().contains(language)) {
            throw new InputException(new CodeProblem.UnknownLanguage(language));
        }
        int rows = in.number(1, Board.MAX_CELLS);
        int columns = in.number(1, Board.MAX_CELLS / rows);
        Folding folding = Language.of(language).folding();
        List<Face> faces = Stream.generate(() -> face(in.face(), folding))
                .limit((long) rows * columns)
                .toList();
        RuleSet rules = in.oneOf(RuleSet.ALL).withMinLength(in.number(1, 2 * Board.MAX_CELLS));
        ClockRule clock = in.oneOf(ClockRule.ALL);
        if (clock.isFixed()) {
            clock = ClockRule.fixed(Duration.ofSeconds(in.number(1, (int) LONGEST.toSeconds())));
        }
        Optional<ShareCode.Challenge> challenge = in.hasMore() ? Optional.of(challenge(in)) : Optional.empty();
        return new ShareCode(language, new Board(rows, columns, faces), rules, clock, challenge);
    }

    /** A friend plays a code with the language's own words, so a game with other words or letters has none. */
    public static boolean isOffered(Game game) {
        Language language = Language.of(game.language());
        return !game.kind().words().isFile()
                && game.solved().board().faces().stream().map(Face::letters).allMatch(language::canSpell);
    }

    public static String write(ShareCode code) {
        Board board = code.board();
        RuleSet rules = code.rules();
        ClockRule clock = code.clock();
        CodeFields.Writer out = new CodeFields.Writer();
        out.text(code.language());
        out.number(board.rows());
        out.number(board.columns());
        board.faces().forEach(out::face);
        out.number(RuleSet.ALL.stream().map(RuleSet::name).toList().indexOf(rules.name()));
        out.number(rules.minLength());
        out.number(ClockRule.ALL.stream().map(ClockRule::name).toList().indexOf(clock.name()));
        if (clock.isFixed()) {
            out.number((int) clock.start().toSeconds());
        }
        code.challenge().ifPresent(friend -> {
            out.text(friend.name());
            friend.words().forEach(out::text);
        });
        return CodeText.seal(out.symbols());
    }

    private static Face face(String letters, Folding folding) {
        if (!letters.isEmpty()
                && !(Folding.isSpellable(letters) && folding.fold(letters).equals(letters))) {
            throw new InputException(new CodeProblem.Damaged());
        }
        return new Face(letters);
    }

    private static ShareCode.Challenge challenge(CodeFields.Reader in) {
        PlayerName name = new PlayerName(in.text());
        List<String> words = new ArrayList<>();
        while (in.hasMore()) {
            words.add(in.text());
        }
        return new ShareCode.Challenge(name.text(), words);
    }
}
