package wordtray.core.mode;

/** What a player is offered after a round's review. */
public sealed interface Sequel {
    record Play(Mode mode) implements Sequel {}

    record BackToParty() implements Sequel {}

    record SolveAnother() implements Sequel {}
}
