package wordtray.app.players;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.core.players.Avatar;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.text.Messages;

/** The name, the face and the age of one player, as they are being typed and chosen. */
public final class PlayerForm {
    private final StringProperty name;
    private final ObjectProperty<Avatar> avatar;
    private final BooleanProperty child;
    private final StringProperty problem = new SimpleStringProperty("");
    private final Messages messages;

    PlayerForm(String name, Avatar avatar, boolean child, Messages messages) {
        this.name = new SimpleStringProperty(name);
        this.avatar = new SimpleObjectProperty<>(avatar);
        this.child = new SimpleBooleanProperty(child);
        this.messages = messages;
    }

    public StringProperty name() {
        return name;
    }

    public Choice<Avatar> avatar() {
        return new Choice<>(avatar, List.of(Avatar.values()), face -> messages.get("avatar." + face));
    }

    public BooleanProperty child() {
        return child;
    }

    /** What is wrong with the name, or nothing. */
    public ObservableValue<String> problem() {
        return problem;
    }

    /** Runs an action on the name, and shows why if that is refused. */
    void useName(Consumer<PlayerName> action) {
        try {
            problem.set("");
            action.accept(new PlayerName(name.get()));
        } catch (InputException wrong) {
            problem.set(messages.problems().describe(wrong));
        }
    }
}
