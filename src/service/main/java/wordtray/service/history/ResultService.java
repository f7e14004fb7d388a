package wordtray.service.history;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.HeadToHead;
import wordtray.core.contest.Ladder;
import wordtray.core.contest.Scoreline;
import wordtray.core.history.PastRound;
import wordtray.core.history.PersonalBest;
import wordtray.core.history.PlayedRound;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Origin;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredRounds;
import wordtray.store.ReplyRows;
import wordtray.store.ResultRows;
import wordtray.store.Transaction;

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
            rounds.stream()
                    .filter(round -> round.origin() == Origin.TABLE)
                    .forEach(round -> results.computeIfPresent(
                            round.token(),
                            (token, result) -> new RoundResult(
                                    result.level(), result.scoreline(), matchAfter(transaction, token))));
            return results;
        });
    }

    /** Where its match stood after a finished round, if it was one of several. */
    public Optional<RoundResult.MatchResult> matchAfter(PlayedRound round) {
        return storage.callOr(Optional.empty(), transaction -> matchAfter(transaction, round.token()));
    }

    private static Optional<RoundResult.MatchResult> matchAfter(Transaction transaction, long token) {
        return transaction
                .results()
                .find(token)
                .flatMap(ResultRows.StoredResult::match)
                .filter(match -> match.rounds() > 1)
                .map(match -> {
                    List<Long> tokens = transaction.rounds().ofMatch(match.token());
                    List<Scoreline> rounds = tokens.subList(0, tokens.indexOf(token) + 1).stream()
                            .flatMap(earlier -> transaction.results().find(earlier).stream())
                            .map(stored -> StoredRounds.result(stored).scoreline())
                            .toList();
                    return new RoundResult.MatchResult(match, Scoreline.sum(rounds));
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
        List<PlayedRound> latest = storage.rounds(
                false,
                transaction ->
                        transaction.rounds().findAll(transaction.statistics().latestTimed(RECENT)));
        return latest.reversed().stream()
                .flatMap(round -> round.ladder().stream())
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
        List<PlayedRound> without = storage.rounds(false, transaction -> {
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
        Map<Long, RoundResult> fresh = without.stream().collect(Collectors.toMap(PlayedRound::token, RoundResult::of));
        results.putAll(fresh);
        return fresh.isEmpty()
                ? results
                : storage.callOr(results, transaction -> {
                    fresh.forEach(transaction.results()::save);
                    return results;
                });
    }
}
