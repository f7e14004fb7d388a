package wordtray.app.about;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import wordtray.app.common.Background;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.data.about.Credit;
import wordtray.data.launch.Version;

/** The version, and the licence of whichever part of the game the player picks. */
public final class AboutViewModel {
    private final ObservableList<Credit> credits = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper notice = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper licence = new ReadOnlyStringWrapper("");
    private final Navigator navigator;
    private Map<Credit, String> texts = Map.of();

    public AboutViewModel(Background background, Navigator navigator) {
        this.navigator = navigator;
        background.whenDone(background.start(AboutViewModel::read), this::show, fault -> {
            throw new IllegalStateException(fault);
        });
    }

    public String version() {
        return Messages.say("about.version", Version.number());
    }

    public ObservableList<Credit> credits() {
        return credits;
    }

    public ReadOnlyStringProperty noticeProperty() {
        return notice.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty licenceProperty() {
        return licence.getReadOnlyProperty();
    }

    public void select(@Nullable Credit credit) {
        notice.set(credit == null ? "" : credit.notice());
        licence.set(credit == null ? "" : texts.get(credit));
    }

    public void goHome() {
        navigator.go(Place.HOME);
    }

    private static Map<Credit, String> read() {
        Map<Credit, String> texts = new LinkedHashMap<>();
        Credit.all().forEach(credit -> texts.put(credit, credit.text()));
        return texts;
    }

    private void show(Map<Credit, String> read) {
        texts = read;
        credits.setAll(read.keySet());
    }
}
