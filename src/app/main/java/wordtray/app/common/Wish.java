package wordtray.app.common;

import java.time.LocalDate;
import wordtray.core.rules.ClockRule;
import wordtray.data.code.RoundCode;
import wordtray.data.game.Game;

/** The board that a player asks for. */
public sealed interface Wish {
    /** A new board, which the player's stored choices describe. */
    enum Fresh implements Wish {
        USUAL,
        UNTIMED,
        RIVALS,
        TABLE,
        PRACTICE
    }

    record Replay(Game game) implements Wish {}

    record Daily(LocalDate day) implements Wish {}

    record Shared(RoundCode code) implements Wish {}

    /** Goes straight to the review. The board is still text, since how it reads depends on the word list. */
    record Solved(String board) implements Wish {}

    /** What Play again means after a game. */
    static Wish another(Game game) {
        return switch (game.origin()) {
            case PRACTICE -> Fresh.PRACTICE;
            case TABLE -> Fresh.TABLE;
            case SHAKEN, SEEDED -> {
                if (!game.opponents().isEmpty()) {
                    yield Fresh.RIVALS;
                }
                yield game.kind().clock().equals(ClockRule.UNTIMED) ? Fresh.UNTIMED : Fresh.USUAL;
            }
            default -> Fresh.USUAL;
        };
    }
}
