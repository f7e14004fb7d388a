package wordtray.lexicon.input;

/** Why a name cannot be used. */
public sealed interface NameProblem extends Problem {
    record TooLong(int limit) implements NameProblem {}

    record ControlCharacter() implements NameProblem {}

    record ListUnnamed() implements NameProblem {}
}
