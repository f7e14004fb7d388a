package wordtray.service.storage;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.rules.Preset;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.language.Language;
import wordtray.store.SetRows;
import wordtray.store.Transaction;

/** Turns sets into what the store keeps, and back. */
public final class StoredSets {
    private StoredSets() {}

    public static void save(Transaction transaction, BoardSet set, Instant now) {
        List<SetRows.StoredBoard> boards = set.boards().stream()
                .map(made -> new SetRows.StoredBoard(BoardWriter.line(made.board()), made.targets()))
                .toList();
        transaction
                .sets()
                .save(
                        new SetRows.StoredSet(
                                set.token(),
                                set.name(),
                                set.language(),
                                set.game().name(),
                                set.text(),
                                set.clues(),
                                boards),
                        now);
    }

    /** The most lately saved first. */
    public static List<BoardSet> all(Transaction transaction) {
        return transaction.sets().all().stream().map(StoredSets::set).toList();
    }

    public static Optional<BoardSet> find(Transaction transaction, long token) {
        return transaction.sets().find(token).map(StoredSets::set);
    }

    static BoardSet set(SetRows.StoredSet stored) {
        return StoredItems.converting(() -> {
            BoardReader reader = new BoardReader(Language.of(stored.language()).folding());
            return new BoardSet(
                    stored.token(),
                    stored.name(),
                    stored.language(),
                    Preset.named(stored.game()).orElseThrow(),
                    stored.text(),
                    stored.clues(),
                    stored.boards().stream()
                            .map(made -> new TargetBoard(reader.read(made.board()), made.targets()))
                            .toList());
        });
    }
}
