package wordtray.core.mode;

import java.time.LocalDate;
import java.util.Optional;
import wordtray.core.contest.Match;
import wordtray.core.game.Game;
import wordtray.core.rules.ClockRule;

/** The label that a round is kept under. The names are stored, so they never change. The rules are in each mode. */
public enum Origin {
    SHAKEN,
    SEEDED,
    CHOSEN,
    REPLAYED,
    PRACTICE,
    DAILY,
    LATE_DAILY,
    SHARED,
    /** A round at a party. */
    TABLE,
    SOLVED,
    OVERTIME,
    SET;

    /** The mode of a game that was kept under this label. A daily board has a day, and a party's round a match. */
    public Mode modeOf(Game game, Optional<LocalDate> day, Optional<Match> match) {
        return switch (this) {
            case SHAKEN, SEEDED -> shaken(game);
            case CHOSEN -> new Chosen(game.puzzle().board());
            case REPLAYED -> new Replay(game);
            case PRACTICE -> new Practice();
            case SET ->
                game.targets()
                        .place()
                        .map(place -> new SetRound(place.set(), place.board()))
                        .orElseThrow();
            case DAILY, LATE_DAILY -> new Daily(day.orElseThrow(), this == DAILY);
            case OVERTIME -> new Overtime(day.orElseThrow(), game);
            case SHARED -> new Shared(game.code());
            case TABLE -> new PartyRound(match.orElseThrow(), game.opponents(), Optional.empty());
            case SOLVED -> new Solve(game.puzzle().board(), game.kind().rules());
        };
    }

    private static Mode shaken(Game game) {
        if (!game.opponents().isEmpty()) {
            return Rivals.of(game);
        }
        return game.kind().clock().equals(ClockRule.UNTIMED) ? new Untimed() : new Solo();
    }
}
