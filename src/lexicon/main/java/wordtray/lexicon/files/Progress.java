package wordtray.lexicon.files;

import java.util.concurrent.CancellationException;

/** Is told how far some long work has got. It ends the work by throwing {@link CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress UNWATCHED = _ -> {};

    /** Takes a share from 0 to 1. */
    void reach(double share);
}
