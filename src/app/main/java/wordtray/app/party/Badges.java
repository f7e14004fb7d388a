package wordtray.app.party;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.pictures.RivalFace;
import wordtray.core.contest.Contestant;
import wordtray.service.party.PartyState;
import wordtray.text.Messages;

/** A player's colour and initial, which their phone shows too. A rival has its face. */
public final class Badges {
    private static final int COLOURS = 8;

    private Badges() {}

    public static Node of(Contestant who, PartyState state, Messages messages) {
        if (who instanceof Contestant.Computer rival) {
            return new RivalFace(rival.strength());
        }
        Label badge = Labels.of("", "seat-badge", colour(who, state));
        if (who instanceof Contestant.Side side) {
            badge.setGraphic(new FontIcon(side == Contestant.Side.TEAM ? Feather.USERS : Feather.GRID));
        } else {
            badge.setText(Character.toString(
                    Character.toUpperCase(messages.games().name(who).codePointAt(0))));
        }
        return badge;
    }

    /** The style class that gives a node the player's colour. The team takes the dice's gold. */
    public static String colour(Contestant who, PartyState state) {
        return state.seats().stream()
                .filter(seat -> seat.who().equals(who))
                .findFirst()
                .map(seat -> "colour-" + (seat.number() - 1) % COLOURS)
                .orElse(who == Contestant.Side.TEAM ? "colour-team" : "colour-none");
    }
}
