package wordtray.app.modes;

import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.settings.Drafts;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.ShareCode;
import wordtray.core.players.FriendId;
import wordtray.lexicon.code.Codes;
import wordtray.service.history.ResultService;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** The ways to play with other people: at a party, or by a code. */
public final class TogetherViewModel {
    /** A friend, and the player's record against them. */
    public record Friend(String name, String record) {}

    private final StringProperty text;
    private final ObservableList<Friend> friends = FXCollections.observableArrayList();
    private final ObservableValue<Reading<ShareCode>> reading;
    private final ObservableValue<String> line;

    private final SettingsService settings;
    private final Messages messages;
    private final Navigator navigator;

    public TogetherViewModel(
            SettingsService settings, ResultService results, Tasks tasks, Messages messages, Navigator navigator) {
        this.text = Drafts.text(settings, Drafts.CODE);
        this.settings = settings;
        this.messages = messages;
        this.navigator = navigator;
        this.reading = text.map(typed -> Reading.of(typed, this::read, messages));
        this.line = reading.map(Reading::line);
        tasks.run(
                results::headToHead,
                records -> records.forEach((who, record) -> {
                    if (who instanceof FriendId) {
                        friends.add(new Friend(
                                messages.games().name(who), messages.results().record(record)));
                    }
                }));
    }

    public ObservableList<Friend> friends() {
        return friends;
    }

    public StringProperty textProperty() {
        return text;
    }

    @Bound
    public ObservableValue<String> line() {
        return line;
    }

    @Bound
    public ObservableValue<Boolean> unusable() {
        return reading.map(read -> read.value().isEmpty());
    }

    @Bound
    public void openCode() {
        reading.getValue().value().ifPresent(code -> {
            settings.set(Drafts.CODE, "");
            navigator.open(code);
        });
    }

    @Bound
    public void hostWithPhones() {
        navigator.host(true);
    }

    @Bound
    public void hostOnPaper() {
        navigator.host(false);
    }

    private Reading<ShareCode> read(String typed) {
        ShareCode code = Codes.read(typed);
        String size = messages.games().size(code.board().rows(), code.board().columns());
        return new Reading<>(
                Optional.of(code),
                code.challenge()
                        .map(friend ->
                                messages.get("paste.challenge", messages.games().playerName(friend.name()), size))
                        .orElse(messages.get("paste.board", size)));
    }
}
