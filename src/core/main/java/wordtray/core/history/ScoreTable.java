package wordtray.core.history;

import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import wordtray.core.game.GameKind;

/** The best scores of one kind of game, best first. */
public record ScoreTable(GameKind kind, List<HighScore> scores) {
    public static final int PLACES = 3;

    /** A place in the table. The name is empty if none was given. */
    public record HighScore(long token, int score, String name, Instant madeAt) {}

    /** A round's place, from 1, if it has one. */
    public OptionalInt placeOf(long token) {
        return IntStream.rangeClosed(1, scores.size())
                .filter(place -> scores.get(place - 1).token() == token)
                .findFirst();
    }
}
