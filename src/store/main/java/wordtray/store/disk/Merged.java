package wordtray.store.disk;

/** How much of another computer's database was added to this one. */
public record Merged(int players, int rounds, int sets) {}
