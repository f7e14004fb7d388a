package wordtray.app.about;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Tasks;
import wordtray.lexicon.about.Credit;
import wordtray.service.log.Version;
import wordtray.text.Messages;

/** The version, and the licence of whichever part of the game the player picks. */
public final class AboutViewModel {
    private final ObservableList<Credit> credits = FXCollections.observableArrayList();
    private final StringProperty notice = new SimpleStringProperty("");
    private final StringProperty licence = new SimpleStringProperty("");
    private final LatestTask reading;

    private final Messages messages;

    public AboutViewModel(Tasks tasks, Messages messages) {
        this.messages = messages;
        this.reading = new LatestTask(tasks);
        tasks.run(Credit::all, credits::setAll);
    }

    @Bound
    public String version() {
        return messages.get("about.version", Version.number());
    }

    @Bound
    public ObservableList<Credit> credits() {
        return credits;
    }

    @Bound
    public ObservableValue<String> notice() {
        return notice;
    }

    @Bound
    public ObservableValue<String> licence() {
        return licence;
    }

    /** What it gives the game, and in which languages. */
    public String use(Credit credit) {
        return Stream.concat(
                        Stream.of(messages.get("credit." + credit.use())),
                        credit.languages().stream().map(messages::name))
                .collect(Collectors.joining(" · "));
    }

    public void select(@Nullable Credit credit) {
        notice.set(credit == null ? "" : credit.notice());
        reading.run(() -> credit == null ? "" : credit.text(), licence::set);
    }
}
