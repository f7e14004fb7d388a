package wordtray.lexicon.input;

/** Why a word list cannot be used. */
public sealed interface ListProblem extends Problem {
    record NoWords() implements ListProblem {}

    record TooManyWords(int limit) implements ListProblem {}

    record BrokenTable() implements ListProblem {}

    record OutOfMemory() implements ListProblem {}
}
