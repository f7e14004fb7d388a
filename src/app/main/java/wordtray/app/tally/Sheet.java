package wordtray.app.tally;

import java.util.List;
import java.util.regex.Pattern;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.text.Messages;

/** One player's name and words, as they are being typed in from paper. */
public final class Sheet {
    private static final int MOST_CHARACTERS = 10_000;
    private static final Pattern GAP = Pattern.compile("[\\h\\v,;]+");

    private final StringProperty name;
    private final StringProperty text;
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");
    private final Messages messages;
    private String goodName = "";
    private List<String> goodWords = List.of();

    Sheet(Opponent player, Messages messages) {
        this.messages = messages;
        this.name = new SimpleStringProperty(player.who() instanceof Contestant.Person(String given) ? given : "");
        this.text = new SimpleStringProperty(String.join("\n", player.words()));
    }

    public StringProperty nameProperty() {
        return name;
    }

    public StringProperty textProperty() {
        return text;
    }

    /** Empty if the sheet can be scored. */
    public ReadOnlyStringProperty problemProperty() {
        return problem.getReadOnlyProperty();
    }

    public ObservableValue<String> count() {
        return text.map(_ -> messages.get("round.rivalWords", words().size()));
    }

    /**
     * Checks the sheet, and gives its player at a seat from 1. A name or a text that is no good leaves the last good
     * one standing, so that it costs nothing else.
     */
    Opponent read(int seat) {
        boolean fits = text.get().length() <= MOST_CHARACTERS;
        goodWords = fits ? words() : goodWords;
        try {
            goodName = new PlayerName(name.get()).text();
            problem.set(fits ? "" : messages.get("text.long", MOST_CHARACTERS));
        } catch (InputException wrong) {
            problem.set(messages.problems().describe(wrong));
        }
        return Opponent.of(goodName.isEmpty() ? new Contestant.Seat(seat) : new Contestant.Person(goodName), goodWords);
    }

    private List<String> words() {
        return GAP.splitAsStream(text.get()).filter(word -> !word.isEmpty()).toList();
    }
}
