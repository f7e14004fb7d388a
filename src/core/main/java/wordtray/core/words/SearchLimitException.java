package wordtray.core.words;

/**
 * A search gave up because there were too many paths to try. It takes a contrived case, such as a board of one letter
 * and a list of that letter's repeats: 5×5 alone has over a hundred billion paths.
 */
public final class SearchLimitException extends RuntimeException {

    SearchLimitException(int steps) {
        super("Gave up after " + steps + " steps");
    }
}
