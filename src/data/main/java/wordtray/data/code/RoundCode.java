package wordtray.data.code;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.contest.Opponent;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;
import wordtray.data.language.Language;
import wordtray.data.text.InputException;
import wordtray.data.text.PlayerName;
import wordtray.data.text.Wording;

/**
 * What a code holds. See {@code docs/files.md} for the format, which never changes within a version.
 *
 * @param challenger the sender's name and words, in a challenge; there is no score, since none could be trusted
 */
public record RoundCode(String language, Board board, RuleSet rules, ClockRule clock, Optional<Opponent> challenger) {
    private static final Duration LONGEST = Duration.ofDays(1);

    /** Reads a code as it was pasted. A bad one is an {@link InputException}. */
    public static RoundCode read(String text) {
        CodeFields.Reader in = new CodeFields.Reader(CodeText.open(text));
        String language = in.text();
        if (!Language.tags().contains(language)) {
            throw new InputException("code.language", Wording.excerpt(language));
        }
        int rows = in.number(1, Board.MAX_CELLS);
        int columns = in.number(1, Board.MAX_CELLS / rows);
        Folding folding = new Language(language).folding();
        List<Face> faces = Stream.generate(() -> face(in.face(), folding))
                .limit((long) rows * columns)
                .toList();
        RuleSet rules = in.oneOf(RuleSet.ALL).withMinLength(in.number(1, 2 * Board.MAX_CELLS));
        ClockRule clock = in.oneOf(ClockRule.ALL);
        if (clock.isFixed()) {
            clock = ClockRule.fixed(Duration.ofSeconds(in.number(1, (int) LONGEST.toSeconds())));
        }
        Optional<Opponent> challenger = in.hasMore() ? Optional.of(challenger(in)) : Optional.empty();
        return new RoundCode(language, new Board(rows, columns, faces), rules, clock, challenger);
    }

    public RoundCode from(PlayerName name, List<String> words) {
        return new RoundCode(language, board, rules, clock, Optional.of(Opponent.of(name.text(), words)));
    }

    public String text() {
        CodeFields.Writer out = new CodeFields.Writer();
        out.text(language);
        out.number(board.rows());
        out.number(board.columns());
        board.faces().forEach(out::face);
        out.number(RuleSet.ALL.stream().map(RuleSet::name).toList().indexOf(rules.name()));
        out.number(rules.minLength());
        out.number(ClockRule.ALL.stream().map(ClockRule::name).toList().indexOf(clock.name()));
        if (clock.isFixed()) {
            out.number((int) clock.start().toSeconds());
        }
        challenger.ifPresent(friend -> {
            out.text(friend.name());
            friend.words().forEach(out::text);
        });
        return CodeText.seal(out.symbols());
    }

    private static Face face(String letters, Folding folding) {
        if (!letters.isEmpty()
                && !(Folding.isSpellable(letters) && folding.fold(letters).equals(letters))) {
            throw new InputException("code.damaged");
        }
        return new Face(letters);
    }

    private static Opponent challenger(CodeFields.Reader in) {
        PlayerName name = new PlayerName(in.text());
        List<String> words = new ArrayList<>();
        while (in.hasMore()) {
            words.add(in.text());
        }
        return Opponent.of(name.text(), words);
    }
}
