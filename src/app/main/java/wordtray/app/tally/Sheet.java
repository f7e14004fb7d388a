package wordtray.app.tally;

import java.util.List;
import java.util.regex.Pattern;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.core.game.Game;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.text.Messages;

/** One player's words, as they are being typed in from paper. */
public final class Sheet {
    private static final int MOST_CHARACTERS = 10_000;
    private static final Pattern GAP = Pattern.compile("[\\h\\v,;]+");

    private final StringProperty text;
    private final Messages messages;
    private final Nametag who;
    private List<String> lastGood;

    Sheet(Participant player, Game game, Messages messages) {
        this.who = player.who();
        this.messages = messages;
        this.lastGood = player.words().stream().map(game::spelling).toList();
        this.text = new SimpleStringProperty(String.join("\n", lastGood));
    }

    public String name() {
        return messages.games().name(who);
    }

    public StringProperty textProperty() {
        return text;
    }

    /** Empty if the sheet can be scored. */
    public ObservableValue<String> problem() {
        return text.map(_ -> fits() ? "" : messages.get("text.long", MOST_CHARACTERS));
    }

    public ObservableValue<String> count() {
        return text.map(_ -> messages.get("round.rivalWords", words().size()));
    }

    boolean fits() {
        return text.get().length() <= MOST_CHARACTERS;
    }

    /** A text that is too long leaves the last good one standing, so that it costs nothing else. */
    List<String> read() {
        lastGood = fits() ? words() : lastGood;
        return lastGood;
    }

    private List<String> words() {
        return GAP.splitAsStream(text.get()).filter(word -> !word.isEmpty()).toList();
    }
}
