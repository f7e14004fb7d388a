package wordtray.service.history;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.history.HistoryItem;
import wordtray.core.history.PersonalBest;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Round;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.PlayerId;
import wordtray.core.rivals.Ladder;
import wordtray.core.scoring.HeadToHead;
import wordtray.core.scoring.Scoreline;
import wordtray.core.threads.Blocking;
import wordtray.service.household.Household;
import wordtray.service.storage.Storage;
import wordtray.store.ReplyRows;
import wordtray.store.Transaction;

/** How rounds came out: their levels, their winners, and the player's record against each opponent. */
@Blocking
public final class ResultService {
    /** The player's level is drawn from this many of the latest rounds. */
    public static final int RECENT = 10;

    private final Storage storage;

    private final Household household;

    public ResultService(Storage storage, Household household) {
        this.household = household;
        this.storage = storage;
    }

    /** The results of some rounds, by token. A round that was played alone takes the scoreline of its latest reply. */
    public Map<Long, RoundResult> of(List<HistoryItem> rounds) {
        Map<Long, RoundResult> results =
                resultsOf(rounds.stream().map(HistoryItem::token).toList());
        return storage.call(transaction -> {
            results.replaceAll((token, result) -> transaction
                    .replies()
                    .latestTo(token)
                    .filter(_ -> result.scoreline().isEmpty())
                    .map(reply -> new RoundResult(result.level(), reply.scoreline()))
                    .orElseGet(
                            () -> new RoundResult(result.level(), result.scoreline(), matchAfter(transaction, token))));
            return results;
        });
    }

    /** Where its match stood after a finished round, if it was one of several. */
    public Optional<RoundResult.MatchResult> matchAfter(Round round) {
        return storage.callOr(Optional.empty(), transaction -> matchAfter(transaction, round.token()));
    }

    private static Optional<RoundResult.MatchResult> matchAfter(Transaction transaction, long token) {
        return transaction
                .results()
                .matchOf(token)
                .filter(match -> match.rounds() > 1)
                .map(match -> {
                    List<Long> tokens = transaction.rounds().ofMatch(match.token());
                    List<Scoreline> rounds = tokens.subList(0, tokens.indexOf(token) + 1).stream()
                            .flatMap(earlier -> transaction.results().find(earlier).stream())
                            .map(RoundResult::scoreline)
                            .toList();
                    return new RoundResult.MatchResult(match, Scoreline.sum(rounds));
                });
    }

    /** The record against each rival and each friend. */
    public Map<ParticipantId, HeadToHead> headToHead() {
        PlayerId player = household.current().id();
        List<Long> contests = storage.call(transaction -> transaction.results().contested(player));
        List<ReplyRows.Reply> replies =
                storage.call(transaction -> transaction.replies().to(player));
        return HeadToHead.of(Stream.concat(
                        replies.stream().map(ReplyRows.Reply::scoreline),
                        resultsOf(contests).values().stream().map(RoundResult::scoreline))
                .toList());
    }

    /** The ladders of the latest rounds that have one, oldest first. A round with no word is left out. */
    public List<Ladder> recentLadders() {
        List<Round> latest = storage.rounds(
                false,
                transaction -> transaction
                        .rounds()
                        .findAll(
                                transaction.statistics(household.current().id()).latestTimed(RECENT)));
        return latest.reversed().stream()
                .flatMap(round -> round.ladder().stream())
                .toList();
    }

    /** None for the first round of a kind, or if the store cannot be read. */
    public List<PersonalBest> personalBests(Round round) {
        return storage.callOr(
                List.of(),
                transaction -> Stream.of(PersonalBest.values())
                        .filter(best -> transaction.scores().isBest(round.token(), best, best.measure(round)))
                        .toList());
    }

    /** The result of a round from before schema 4 is worked out here, once, while the database is free. */
    private Map<Long, RoundResult> resultsOf(List<Long> tokens) {
        Map<Long, RoundResult> results = new LinkedHashMap<>();
        List<Round> without = storage.rounds(false, transaction -> {
            tokens.forEach(token -> transaction.results().find(token).ifPresent(stored -> results.put(token, stored)));
            return transaction
                    .rounds()
                    .findAll(tokens.stream()
                            .filter(token -> !results.containsKey(token))
                            .toList());
        });
        Map<Long, RoundResult> fresh = without.stream().collect(Collectors.toMap(Round::token, RoundResult::of));
        results.putAll(fresh);
        return fresh.isEmpty()
                ? results
                : storage.callOr(results, transaction -> {
                    fresh.forEach(transaction.results()::save);
                    return results;
                });
    }
}
