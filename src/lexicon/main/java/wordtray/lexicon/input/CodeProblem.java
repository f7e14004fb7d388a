package wordtray.lexicon.input;

/** Why a code cannot be read. */
public sealed interface CodeProblem extends Problem {
    record NotACode(String prefix) implements CodeProblem {}

    /** Its check is wrong. */
    record Mistyped() implements CodeProblem {}

    /** Its check is right, but what it holds makes no sense. */
    record Damaged() implements CodeProblem {}

    record Newer() implements CodeProblem {}

    record TooLong(int limit) implements CodeProblem {}

    record UnknownLanguage(String tag) implements CodeProblem {}
}
