package wordtray.app.review;

import java.util.ArrayList;
import java.util.List;
import wordtray.app.entry.EntryRow;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.rules.Verdict;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/**
 * The word that the player is looking at.
 *
 * @param word its folded letters
 * @param title the word as it is written
 * @param trace its path, which is empty if it has none
 */
public record Selection(Kind kind, String word, String title, String facts, Trace trace) {

    public enum Kind {
        WORD,
        /** On the board, and rejected only because the list lacks it. */
        UNLISTED,
        NO_WORD
    }

    static Selection none(Messages messages) {
        return new Selection(Kind.NO_WORD, "", "", messages.get("review.select"), Trace.EMPTY);
    }

    static Selection of(Answer answer, Game game, Messages messages) {
        List<String> spellings = game.solved().dictionary().spellings(answer.text());
        List<String> facts = new ArrayList<>(List.of(messages.get("review.facts", answer.length(), answer.points())));
        if (game.added().contains(answer.text())) {
            facts.add(messages.get("review.added"));
        } else if (game.hasTiers()) {
            facts.add(messages.games().tier(answer.word().tier()));
        }
        return new Selection(
                Kind.WORD, answer.text(), String.join(", ", spellings), String.join("  ·  ", facts), answer.trace());
    }

    static Selection ofRejected(EntryRow row, Game game) {
        Trace trace = game.solved().traceOf(row.word()).orElse(Trace.EMPTY);
        boolean unlisted = row.entry().ruling().verdict() == Verdict.NOT_IN_DICTIONARY && !trace.isEmpty();
        return new Selection(unlisted ? Kind.UNLISTED : Kind.NO_WORD, row.word(), row.spelling(), row.outcome(), trace);
    }

    public boolean isWord() {
        return kind == Kind.WORD;
    }
}
