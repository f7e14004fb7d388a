package wordtray.service.history;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.history.PastRound;
import wordtray.core.history.PlayedRound;
import wordtray.core.party.TargetReport;
import wordtray.service.events.Undo;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.store.ReplyRows;
import wordtray.store.RoundCopies;

/** The finished rounds, newest first. Every method is slow. A long history is read a page at a time. */
public final class HistoryService {
    /** Where the first page starts. */
    public static final long NEWEST = Long.MAX_VALUE;

    private final Storage storage;
    private final SettingsService settings;

    public HistoryService(Storage storage, SettingsService settings) {
        this.storage = storage;
        this.settings = settings;
    }

    public int count() {
        return storage.call(transaction -> transaction.history().count());
    }

    /** The rounds before the one with this {@linkplain PastRound#order order}. */
    public List<PastRound> page(long before) {
        return storage.call(transaction -> transaction.history().page(before));
    }

    /** Every round. The database is free between pages, so a slow reader holds nobody up. */
    public Stream<PastRound.InFull> all() {
        return Stream.iterate(
                        pageInFull(NEWEST),
                        page -> !page.isEmpty(),
                        page -> pageInFull(page.getLast().round().order()))
                .flatMap(List::stream);
    }

    /**
     * A round to review or replay, under the family filter if that is on now. One that was played alone is set against
     * its latest reply.
     */
    public Optional<PlayedRound> open(long token) {
        Optional<ReplyRows.Reply> reply =
                storage.call(transaction -> transaction.replies().latestTo(token));
        return storage
                .rounds(
                        settings.familyFilter(),
                        transaction -> transaction.rounds().findAll(List.of(token)))
                .stream()
                .findFirst()
                .map(round -> reply.filter(_ -> round.game().opponents().isEmpty())
                        .map(ReplyRows.Reply::challenge)
                        .map(round::against)
                        .orElse(round));
    }

    /** Who found which targets, in a party's round and the others of its match. This one is taken as it is given. */
    public TargetReport targetReport(PlayedRound round) {
        long match = round.mode().partOf().orElseThrow().token();
        List<PlayedRound> others = storage.rounds(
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
        RoundCopies copy = storage.call(transaction -> transaction.history().copy(token));
        storage.erase(transaction -> transaction.rounds().delete(token), false);
        return () -> restore(copy);
    }

    public Undo deleteAll() {
        RoundCopies copies = storage.call(transaction -> transaction.history().copyAll());
        storage.erase(transaction -> transaction.history().deleteAll(), true);
        return () -> restore(copies);
    }

    private void restore(RoundCopies rounds) {
        storage.write(rounds, transaction -> transaction.history().restore(rounds));
        storage.backUpSoon();
    }

    private List<PastRound.InFull> pageInFull(long before) {
        return storage.call(transaction -> transaction.history().pageInFull(before));
    }
}
