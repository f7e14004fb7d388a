package wordtray.app.history;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Notices;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.app.common.Wish;
import wordtray.data.store.History;
import wordtray.data.store.PastRound;
import wordtray.data.store.PlayedRound;
import wordtray.data.text.Wording;

/** The finished rounds, read a page at a time as the player scrolls, and what can be done with them. */
public final class HistoryViewModel {
    private static final int READ_AHEAD = 60;

    private final ObservableList<PastRound> rounds = FXCollections.observableArrayList();
    private final ReadOnlyIntegerWrapper count = new ReadOnlyIntegerWrapper();
    private final ReadOnlyBooleanWrapper loaded = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper question = new ReadOnlyStringWrapper("");
    private final Records records;
    private final Notices notices;
    private final Navigator navigator;
    private final boolean familyFilter;
    private Runnable onConfirm = () -> {};
    private long readUpTo = History.NEWEST;
    private boolean canReadMore = true;

    public HistoryViewModel(Records records, Notices notices, Navigator navigator, boolean familyFilter) {
        this.records = records;
        this.notices = notices;
        this.navigator = navigator;
        this.familyFilter = familyFilter;
        reach(0);
        recount();
    }

    public ObservableList<PastRound> rounds() {
        return rounds;
    }

    public ReadOnlyBooleanProperty loadedProperty() {
        return loaded.getReadOnlyProperty();
    }

    public ObservableValue<String> count() {
        return count.map(number -> number.intValue() == 0 ? "" : Messages.say("history.count", number));
    }

    /** What the player is being asked to confirm, or nothing. */
    public ReadOnlyStringProperty questionProperty() {
        return question.getReadOnlyProperty();
    }

    /** A row has come into view. */
    public void reach(int row) {
        if (canReadMore && row + READ_AHEAD >= rounds.size()) {
            canReadMore = false;
            long before = readUpTo;
            records.ask(store -> store.history().page(before), this::append);
        }
    }

    public void review(PastRound round) {
        open(round, navigator::review);
    }

    public void replay(PastRound round) {
        open(round, played -> navigator.play(new Wish.Replay(played.game())));
    }

    public void delete(PastRound round) {
        question.set(Messages.say(
                "history.confirmOne",
                Wording.dateAndTime(round.finishedAt()),
                round.found().points()));
        onConfirm = () -> records.tell(store -> store.history().delete(round.token()), () -> {
            rounds.remove(round);
            recount();
        });
    }

    public void deleteAll() {
        question.set(Messages.say("history.confirmAll", count.get()));
        onConfirm = () -> records.tell(store -> store.history().deleteAll(), () -> {
            rounds.clear();
            recount();
        });
    }

    public void answer(boolean confirmed) {
        Runnable deletion = onConfirm;
        onConfirm = () -> {};
        question.set("");
        if (confirmed) {
            deletion.run();
        }
    }

    public void export(Path file) {
        notices.waitFor(
                Messages.say("history.exporting"),
                records.start((store, cancelled) -> HistoryExport.write(store.history(), file, cancelled)),
                problem -> problem.ifPresentOrElse(
                        cause -> notices.warn(Messages.say("history.exportFailed", file, cause)),
                        () -> notices.inform(Messages.say("history.exported", file))),
                () -> {});
    }

    public void goHome() {
        navigator.go(Place.HOME);
    }

    private void append(List<PastRound> page) {
        canReadMore = !page.isEmpty();
        readUpTo = canReadMore ? page.getLast().order() : readUpTo;
        rounds.addAll(page);
        loaded.set(true);
    }

    private void recount() {
        records.ask(store -> store.history().count(), count::set);
    }

    private void open(PastRound round, Consumer<PlayedRound> action) {
        records.ask(
                store -> store.history().open(round.token(), familyFilter),
                found -> found.ifPresentOrElse(action, () -> {
                    rounds.remove(round);
                    notices.inform(Messages.say("history.gone"));
                }));
    }
}
