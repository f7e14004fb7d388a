package wordtray.app.entry;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import wordtray.core.board.Trace;
import wordtray.core.round.Entry;
import wordtray.service.round.LiveRound;

/**
 * Hands words to a live round, while that is listening.
 *
 * @param listening whether the screen takes words now
 * @param entered is told what a word became, and the dice that it was made with
 */
public record LiveJudge(LiveRound round, BooleanSupplier listening, BiConsumer<List<Entry>, Trace> entered)
        implements WordBuilder.Judge {
    @Override
    public boolean isListening() {
        return listening.getAsBoolean();
    }

    @Override
    public void traced(Trace trace) {
        tell(round.enter(trace), trace);
    }

    @Override
    public void typed(String text, Trace lit) {
        tell(round.enter(List.of(text)), lit);
    }

    private void tell(List<Entry> made, Trace trace) {
        if (!made.isEmpty()) {
            entered.accept(made, trace);
        }
    }
}
