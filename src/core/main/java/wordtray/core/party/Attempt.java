package wordtray.core.party;

import wordtray.core.board.Trace;

/** A word as a player hands it in. */
public sealed interface Attempt {
    record Typed(String text) implements Attempt {}

    record Traced(Trace trace) implements Attempt {}
}
