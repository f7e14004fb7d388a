package wordtray.lexicon.input;

import java.util.Optional;

/** A player's file or text cannot be used. */
public final class InputException extends RuntimeException {
    private final Problem problem;
    private final Optional<Location> location;

    public InputException(Problem problem) {
        this(problem, Optional.empty());
    }

    private InputException(Problem problem, Optional<Location> location) {
        super(problem + location.map(where -> " at " + where).orElse(""));
        this.problem = problem;
        this.location = location;
    }

    public Problem problem() {
        return problem;
    }

    public Optional<Location> location() {
        return location;
    }

    /** This problem, with where it was found. */
    public InputException at(Location where) {
        return new InputException(problem, Optional.of(where));
    }
}
