package wordtray.lexicon.input;

import java.util.List;

/** Why some dice cannot be used. */
public sealed interface DiceProblem extends Problem {
    record WrongFaces(int faces) implements DiceProblem {}

    record WrongCount(int dice) implements DiceProblem {}

    /** Neither a file nor a built-in set has the name. */
    record Unknown(String name, List<String> builtIn) implements DiceProblem {}
}
