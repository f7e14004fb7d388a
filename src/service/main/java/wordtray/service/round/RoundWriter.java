package wordtray.service.round;

import java.time.Clock;
import java.time.Instant;
import java.time.ZonedDateTime;
import wordtray.core.history.PlayedRound;
import wordtray.core.history.Ranking;
import wordtray.core.history.RoundResult;
import wordtray.service.history.ScoreService;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredRounds;
import wordtray.service.words.WordService;

/** What each step in the life of a round writes. A later step takes the place of one that is still waiting. */
final class RoundWriter {
    private record RoundKey(long token) {}

    private final Storage storage;
    private final Clock clock;

    RoundWriter(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    /** Saving a round claims it for this copy of the game. */
    void save(PlayedRound round) {
        Instant now = clock.instant();
        storage.write(new RoundKey(round.token()), transaction -> {
            StoredRounds.save(transaction, round, now);
            transaction.claims().claim(round.token());
        });
    }

    /** Saves a round, and gives up the claim to it. */
    void release(PlayedRound round) {
        Instant now = clock.instant();
        storage.write(new RoundKey(round.token()), transaction -> {
            StoredRounds.save(transaction, round, now);
            transaction.claims().release(round.token());
        });
    }

    /** Moves a round to the history, or corrects one that is there. */
    void finish(PlayedRound round) {
        ZonedDateTime now = ZonedDateTime.now(clock);
        storage.write(new RoundKey(round.token()), transaction -> {
            StoredRounds.save(transaction, round, now.toInstant());
            transaction.results().save(round.token(), RoundResult.of(round));
            if (!transaction.rounds().isFinished(round.token())) {
                transaction.rounds().finish(round.token(), Ranking.of(round).ranks());
                ScoreService.nameIfPlaced(transaction, round);
                WordService.reschedule(transaction, round, now.toInstant());
                DailyService.record(transaction, round, now.toLocalDateTime());
            }
            transaction.claims().release(round.token());
        });
        storage.backUpSoon();
    }

    /** Deletes an unfinished round, unless another copy has taken it up. */
    void discard(long token) {
        storage.write(new RoundKey(token), transaction -> {
            transaction.claims().release(token);
            if (transaction.claims().isFree(token) && !transaction.rounds().isFinished(token)) {
                transaction.rounds().delete(token);
            }
        });
    }
}
