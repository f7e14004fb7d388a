package wordtray.service.party;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import wordtray.core.mode.Round;
import wordtray.core.players.ParticipantId;
import wordtray.core.rivals.Find;
import wordtray.core.round.SolvedBoard;
import wordtray.core.threads.Blocking;

/** The words of a finished round that are being typed in from paper. Safe to share between threads. */
public final class Tally {
    private final Executor saver;
    private final Consumer<Round> keep;
    private final AtomicReference<Map<ParticipantId, List<String>>> waiting = new AtomicReference<>(Map.of());
    private volatile Round round;

    /** The consumer stores the round, each time that its words have been judged. */
    Tally(Round round, Executor saver, Consumer<Round> keep) {
        this.round = round;
        this.saver = saver;
        this.keep = keep;
    }

    /** The round, with the words that have been judged so far. */
    public Round round() {
        return round;
    }

    /** Takes each sheet's words as they now stand. They are judged and stored in the background. */
    public void update(Map<ParticipantId, List<String>> sheets) {
        waiting.set(Map.copyOf(sheets));
        saver.execute(this::judge);
    }

    /** Judges and stores any words that are waiting, and gives the round. */
    @Blocking
    public synchronized Round judge() {
        Map<ParticipantId, List<String>> sheets = requireNonNull(waiting.getAndSet(Map.of()));
        if (!sheets.isEmpty()) {
            SolvedBoard solved = round.game().solved();
            round = round.withParticipants(round.participants().stream()
                    .map(one -> Optional.ofNullable(sheets.get(one.id()))
                            .map(words -> one.finding(Find.untimed(words), solved))
                            .orElse(one))
                    .toList());
            keep.accept(round);
        }
        return round;
    }
}
