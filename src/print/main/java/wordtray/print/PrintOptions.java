package wordtray.print;

import java.util.List;

/** How boards are printed. With a key, the answers follow on pages of their own. */
public record PrintOptions(String title, Paper paper, int perPage, boolean key) {
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);
    public static final int USUAL_PER_PAGE = 2;
    public static final int MOST_BOARDS = 1000;
    public static final int LONGEST_TITLE = 80;
}
