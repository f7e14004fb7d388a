package wordtray.app.party;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.pictures.RivalFace;
import wordtray.core.party.Seat;
import wordtray.core.players.GuestId;
import wordtray.core.players.Nametag;
import wordtray.core.players.RivalId;
import wordtray.core.players.Side;
import wordtray.core.players.TeamId;
import wordtray.core.rivals.Strength;
import wordtray.text.Messages;

/**
 * A player's colour and initial, which their phone shows too. A rival has its face, and so has a player of this
 * computer.
 */
public final class Badges {
    private static final int COLOURS = 8;

    private Badges() {}

    public static Node of(Nametag who, Messages messages) {
        return of(who, who, messages);
    }

    /** A seat has the colour of its team, if it is in one. */
    public static Node of(Seat seat, Messages messages) {
        return of(seat.who(), seat.side(), messages);
    }

    /** The style class that gives a node someone's colour. The team of all the players takes the dice's gold. */
    public static String colour(Nametag who) {
        return switch (who.id()) {
            case GuestId(int seat) -> "colour-" + (seat - 1) % COLOURS;
            case TeamId(int team) -> "colour-" + (team - 1) % COLOURS;
            case RivalId rival -> "colour-" + List.of(Strength.values()).indexOf(rival.strength());
            default -> who.is(Side.BOARD) ? "colour-none" : "colour-team";
        };
    }

    private static Node of(Nametag who, Nametag side, Messages messages) {
        if (who.id() instanceof RivalId || who.avatar().isPresent()) {
            return RivalFace.of(who);
        }
        Label badge = Labels.of("", "seat-badge", colour(side));
        if (who.id() instanceof Side || who.id() instanceof TeamId) {
            badge.setGraphic(new FontIcon(who.is(Side.BOARD) ? Feather.GRID : Feather.USERS));
        } else {
            badge.setText(Character.toString(
                    Character.toUpperCase(messages.games().name(who).codePointAt(0))));
        }
        return badge;
    }
}
