package wordtray.service.history;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.HeadToHead;
import wordtray.core.contest.Ladder;
import wordtray.core.history.PastRound;
import wordtray.core.history.PersonalBest;
import wordtray.core.history.PlayedRound;
import wordtray.core.history.RoundResult;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredRounds;
import wordtray.store.ReplyRows;
import wordtray.store.StoredRound;

/** How rounds came out: their levels, their winners, and the player's record against each opponent. All is slow. */
public final class ResultService {
    /** The player's level is drawn from this many of the latest rounds. */
    public static final int RECENT = 10;

    private final Storage storage;

    public ResultService(Storage storage) {
        this.storage = storage;
    }

    /** The results of some rounds, by token. A round that was played alone takes the scoreline of its latest reply. */
    public Map<Long, RoundResult> of(List<PastRound> rounds) {
        Map<Long, RoundResult> results =
                resultsOf(rounds.stream().map(PastRound::token).toList());
        return storage.call(transaction -> {
            results.replaceAll((token, result) -> transaction
                    .replies()
                    .latestTo(token)
                    .filter(_ -> result.scoreline().isEmpty())
                    .map(reply -> new RoundResult(result.level(), reply.scoreline()))
                    .orElse(result));
            return results;
        });
    }

    /** The record against each rival and each friend. */
    public Map<Contestant, HeadToHead> headToHead() {
        List<Long> contests = storage.call(transaction -> transaction.results().contests());
        List<ReplyRows.Reply> replies =
                storage.call(transaction -> transaction.replies().all());
        return HeadToHead.of(Stream.concat(
                        replies.stream().map(ReplyRows.Reply::scoreline),
                        resultsOf(contests).values().stream().map(RoundResult::scoreline))
                .toList());
    }

    /** The ladders of the latest rounds that have one, oldest first. A round with no word is left out. */
    public List<Ladder> recentLadders() {
        List<StoredRound> latest = storage.call(transaction ->
                transaction.rounds().findAll(transaction.statistics().latestTimed(RECENT)));
        return latest.reversed().stream()
                .flatMap(stored -> StoredRounds.open(stored, false).ladder().stream())
                .toList();
    }

    /** None for the first round of a kind, or if the store cannot be read. */
    public List<PersonalBest> personalBests(PlayedRound round) {
        return storage.callOr(
                List.of(),
                transaction -> Stream.of(PersonalBest.values())
                        .filter(best -> transaction.scores().isBest(round.token(), best, best.measure(round)))
                        .toList());
    }

    /** The result of a round from before schema 4 is worked out here, once, while the database is free. */
    private Map<Long, RoundResult> resultsOf(List<Long> tokens) {
        Map<Long, RoundResult> results = new LinkedHashMap<>();
        List<StoredRound> without = storage.call(transaction -> {
            tokens.forEach(token -> transaction
                    .results()
                    .find(token)
                    .ifPresent(stored -> results.put(token, StoredRounds.result(stored))));
            return transaction
                    .rounds()
                    .findAll(tokens.stream()
                            .filter(token -> !results.containsKey(token))
                            .toList());
        });
        Map<Long, RoundResult> fresh = without.stream()
                .collect(Collectors.toMap(
                        StoredRound::token, stored -> RoundResult.of(StoredRounds.open(stored, false))));
        results.putAll(fresh);
        return fresh.isEmpty()
                ? results
                : storage.callOr(results, transaction -> {
                    fresh.forEach(transaction.results()::save);
                    return results;
                });
    }
}
