package wordtray.service.round;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.function.Consumer;
import wordtray.core.history.Ranking;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Round;
import wordtray.service.history.ScoreService;
import wordtray.service.storage.Storage;
import wordtray.service.words.PracticeService;
import wordtray.store.Claims;
import wordtray.store.PuzzleRows;
import wordtray.store.Transaction;

/**
 * What each step in the life of a round writes. A later save takes the place of one that is still waiting, but nothing
 * takes the place of an ending.
 */
final class RoundWriter {
    private record SaveKey(long token) {}

    private record FinishKey(long token) {}

    private record DiscardKey(long token) {}

    private final Storage storage;
    private final Clock clock;

    RoundWriter(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    /** Saving a round claims it for this copy of the game. */
    void save(Round round) {
        save(round, claims -> claims.claim(round.token()));
    }

    /** Saves a round, and gives up the claim to it. */
    void release(Round round) {
        save(round, claims -> claims.release(round.token()));
    }

    /** Moves a round to the history, or corrects one that is there. */
    void finish(Round round) {
        ZonedDateTime now = ZonedDateTime.now(clock);
        storage.write(new FinishKey(round.token()), transaction -> {
            transaction.rounds().save(round, now.toInstant());
            transaction.results().save(round.token(), RoundResult.of(round));
            if (!transaction.rounds().isFinished(round.token())) {
                transaction.rounds().finish(round.token(), Ranking.of(round).ranks());
                ScoreService.nameIfPlaced(transaction, round);
                PracticeService.reschedule(transaction, round, now.toInstant());
                DailyService.record(transaction, round, now.toLocalDateTime());
                mark(transaction, round, now.toLocalDate());
            }
            transaction.claims().release(round.token());
        });
        storage.backUpSoon();
    }

    /** Deletes an unfinished round, unless another copy has taken it up. */
    void discard(long token) {
        storage.write(new DiscardKey(token), transaction -> {
            Claims claims = transaction.claims();
            if ((claims.isOwn(token) || claims.isFree(token))
                    && !transaction.rounds().isFinished(token)) {
                transaction.rounds().delete(token);
            }
            claims.release(token);
        });
    }

    /** Whether a round has been finished or discarded, though the store does not show it yet. */
    boolean isEnding(long token) {
        return storage.isWaiting(new FinishKey(token)) || storage.isWaiting(new DiscardKey(token));
    }

    private void save(Round round, Consumer<Claims> claim) {
        ZonedDateTime now = ZonedDateTime.now(clock);
        storage.write(new SaveKey(round.token()), transaction -> {
            if (!transaction.rounds().isFinished(round.token())) {
                transaction.rounds().save(round, now.toInstant());
                mark(transaction, round, now.toLocalDate());
                claim.accept(transaction.claims());
            }
        });
    }

    private static void mark(Transaction transaction, Round round, LocalDate today) {
        round.mode().puzzleId().ifPresent(id -> {
            PuzzleRows marks = transaction.puzzles(round.player(), round.game().language());
            marks.save(id, marks.of(id).after(round.token(), round.puzzle(), today));
        });
    }
}
