package wordtray.lexicon.input;

import java.util.List;

/** Why a name cannot be used. */
public sealed interface NameProblem extends Problem {
    record TooLong(int limit) implements NameProblem {}

    record ControlCharacter() implements NameProblem {}

    record ListUnnamed() implements NameProblem {}

    record PlayerUnnamed() implements NameProblem {}

    /** Another player has it. */
    record Taken(String name) implements NameProblem {}

    record NoSuchPlayer(String name, List<String> names) implements NameProblem {}
}
