package wordtray.service.history;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.history.HistoryItem;
import wordtray.core.mode.Round;
import wordtray.core.mode.Trait;
import wordtray.core.party.TargetReport;
import wordtray.core.players.PlayerId;
import wordtray.core.puzzle.Puzzle;
import wordtray.core.round.Entry;
import wordtray.core.scoring.Standing;
import wordtray.core.threads.Blocking;
import wordtray.service.events.Undo;
import wordtray.service.household.Household;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.store.ReplyRows;
import wordtray.store.Snapshot;

/** The finished rounds, newest first. A long history is read a page at a time. */
@Blocking
public final class HistoryService {
    /** Where the first page starts. */
    public static final long NEWEST = Long.MAX_VALUE;

    private final Storage storage;
    private final Household household;
    private final SettingsService settings;

    public HistoryService(Storage storage, Household household, SettingsService settings) {
        this.storage = storage;
        this.household = household;
        this.settings = settings;
    }

    /** How many rounds the current player has. */
    public int count() {
        return storage.call(transaction -> transaction.history(own()).count());
    }

    /** The current player's rounds before the one with this {@linkplain HistoryItem#order order}. */
    public List<HistoryItem> page(long before) {
        return storage.call(transaction -> transaction.history(own()).page(before));
    }

    /** Every round of the current player. */
    public Stream<HistoryItem.InFull> all() {
        return allOf(own());
    }

    /** Every round of one player, or of them all. The database is free between pages, so nobody is held up. */
    public Stream<HistoryItem.InFull> allOf(Optional<PlayerId> player) {
        return Stream.iterate(
                        pageInFull(player, NEWEST),
                        page -> !page.isEmpty(),
                        page -> pageInFull(player, page.getLast().round().order()))
                .flatMap(List::stream);
    }

    /**
     * A round to review or replay, under the family filter if that is on now. One that was played alone is set against
     * its latest reply.
     */
    public Optional<Round> open(long token) {
        Optional<ReplyRows.Reply> reply =
                storage.call(transaction -> transaction.replies().latestTo(token));
        return find(token, settings.familyFilter())
                .map(round -> reply.filter(_ -> round.opponents().isEmpty())
                        .map(ReplyRows.Reply::challenge)
                        .map(round::against)
                        .orElse(round));
    }

    /** How far the player got in those of some rounds that were puzzles, by token. */
    public Map<Long, Puzzle> puzzles(List<Long> tokens) {
        return storage
                .rounds(
                        settings.familyFilter(),
                        transaction -> transaction.rounds().findAll(tokens))
                .stream()
                .filter(Round::isPuzzle)
                .collect(Collectors.toMap(Round::token, Round::puzzle));
    }

    /** Who found which targets, in a party's round and the others of its match. This one is taken as it is given. */
    public TargetReport targetReport(Round round) {
        long match = round.mode().partOf().orElseThrow().token();
        List<Round> others = storage.rounds(
                false,
                transaction -> transaction
                        .rounds()
                        .findAll(transaction.rounds().ofMatch(match).stream()
                                .filter(token -> token != round.token()
                                        && transaction.rounds().isFinished(token))
                                .toList()));
        return TargetReport.of(Stream.concat(others.stream(), Stream.of(round))
                .sorted(Comparator.comparingInt(
                        played -> played.mode().partOf().orElseThrow().round()))
                .toList());
    }

    public Undo delete(long token) {
        Snapshot copy = storage.call(transaction -> transaction.history(own()).copy(token));
        storage.erase(transaction -> transaction.rounds().delete(token), false);
        return () -> storage.restore(copy);
    }

    /** Deletes the current player's history, and nobody else's. */
    public Undo deleteAll() {
        Optional<PlayerId> player = own();
        Snapshot copy = storage.call(transaction -> transaction.history(player).copyAll());
        storage.erase(transaction -> transaction.history(player).deleteAll(), true);
        return () -> storage.restore(copy);
    }

    private Optional<PlayerId> own() {
        return Optional.of(household.current().id());
    }

    private Optional<Round> find(long token, boolean familyFilter) {
        return storage.rounds(familyFilter, transaction -> transaction.rounds().findAll(List.of(token))).stream()
                .findFirst();
    }

    private List<HistoryItem.InFull> pageInFull(Optional<PlayerId> player, long before) {
        List<HistoryItem.InFull> page = storage.call(transaction -> transaction.history(player).page(before).stream()
                .map(item ->
                        new HistoryItem.InFull(item, transaction.history(player).firstEntries(item.token())))
                .toList());
        return page.stream()
                .map(full -> full.round().mode().has(Trait.PERSONAL) ? full : withEveryonesWords(full.round()))
                .toList();
    }

    /** A round that is nobody's own is listed with each good word once, as of its end. */
    private HistoryItem.InFull withEveryonesWords(HistoryItem item) {
        return new HistoryItem.InFull(
                item,
                find(item.token(), false).stream()
                        .flatMap(round -> round.standings().stream()
                                .flatMap(standing -> standing.claims().stream())
                                .map(Standing.Claim::ruling)
                                .filter(ruling -> ruling.isAccepted() && round.mayShow(ruling.word()))
                                .distinct()
                                .map(ruling -> new Entry(ruling, round.elapsed())))
                        .toList());
    }
}
