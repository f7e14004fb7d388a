package wordtray.app.tally;

import java.util.List;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Messages;
import wordtray.core.contest.Opponent;
import wordtray.data.text.InputException;
import wordtray.data.text.PlayerName;

/** One player's name and words, as they are being typed in from paper. */
public final class Sheet {
    private static final int MOST_CHARACTERS = 10_000;
    private static final Pattern GAP = Pattern.compile("[\\h\\v,;]+");

    private final StringProperty name;
    private final StringProperty text;
    private final StringBinding problem;

    Sheet(Opponent player) {
        name = new SimpleStringProperty(player.name());
        text = new SimpleStringProperty(String.join("\n", player.words()));
        problem = Bindings.createStringBinding(this::check, name, text);
    }

    public StringProperty nameProperty() {
        return name;
    }

    public StringProperty textProperty() {
        return text;
    }

    /** Empty if the sheet can be scored. */
    public StringBinding problem() {
        return problem;
    }

    public ObservableValue<String> count() {
        return text.map(_ -> Messages.say("round.rivalWords", words().size()));
    }

    /** Call it only if there is no problem. */
    Opponent player(String unnamed) {
        String given = new PlayerName(name.get()).text();
        return Opponent.of(given.isEmpty() ? unnamed : given, words());
    }

    private List<String> words() {
        return GAP.splitAsStream(text.get()).filter(word -> !word.isEmpty()).toList();
    }

    private String check() {
        try {
            var _ = new PlayerName(name.get());
            return text.get().length() > MOST_CHARACTERS ? Messages.say("text.long", MOST_CHARACTERS) : "";
        } catch (InputException wrong) {
            return String.valueOf(wrong.getMessage());
        }
    }
}
