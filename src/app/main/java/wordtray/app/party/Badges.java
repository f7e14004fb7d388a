package wordtray.app.party;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.pictures.RivalFace;
import wordtray.core.players.Nametag;
import wordtray.core.players.RivalId;
import wordtray.core.players.Side;
import wordtray.service.party.PartyState;
import wordtray.text.Messages;

/**
 * A player's colour and initial, which their phone shows too. A rival has its face, and so has a player of this
 * computer.
 */
public final class Badges {
    private static final int COLOURS = 8;

    private Badges() {}

    public static Node of(Nametag who, PartyState state, Messages messages) {
        if (who.id() instanceof RivalId || who.avatar().isPresent()) {
            return RivalFace.of(who);
        }
        Label badge = Labels.of("", "seat-badge", colour(who, state));
        if (who.id() instanceof Side side) {
            badge.setGraphic(new FontIcon(side == Side.TEAM ? Feather.USERS : Feather.GRID));
        } else {
            badge.setText(Character.toString(
                    Character.toUpperCase(messages.games().name(who).codePointAt(0))));
        }
        return badge;
    }

    /** The style class that gives a node the player's colour. The team takes the dice's gold. */
    public static String colour(Nametag who, PartyState state) {
        return state.seats().stream()
                .filter(seat -> who.is(seat.id()))
                .findFirst()
                .map(seat -> "colour-" + (seat.number() - 1) % COLOURS)
                .orElse(who.is(Side.TEAM) ? "colour-team" : "colour-none");
    }
}
