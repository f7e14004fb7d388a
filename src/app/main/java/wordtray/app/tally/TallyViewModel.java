package wordtray.app.tally;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.core.board.Board;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.core.history.PlayedRound;
import wordtray.service.round.RoundService;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** The sheets of a round on paper. They are saved as they are typed, so leaving loses nothing. */
public final class TallyViewModel {
    private static final int FEWEST = 2;
    private static final int MOST = 8;

    private final ObservableList<Sheet> sheets =
            FXCollections.observableArrayList(sheet -> new Observable[] {sheet.nameProperty(), sheet.textProperty()});
    private final ObservableValue<Boolean> full = Bindings.size(sheets).greaterThanOrEqualTo(MOST);
    private final BooleanProperty faulty = new SimpleBooleanProperty();

    private final PlayedRound round;
    private final RoundService rounds;
    private final SettingsService settings;
    private final Messages messages;
    private final Navigator navigator;

    public TallyViewModel(
            PlayedRound round, RoundService rounds, SettingsService settings, Messages messages, Navigator navigator) {
        this.round = round;
        this.rounds = rounds;
        this.settings = settings;
        this.messages = messages;
        this.navigator = navigator;

        List<Opponent> players = round.game().opponents().isEmpty()
                ? settings.get(Settings.TABLE_PLAYERS).stream()
                        .limit(MOST)
                        .map(who -> Opponent.of(who, List.of()))
                        .toList()
                : round.game().opponents();
        players.forEach(player -> sheets.add(new Sheet(player, messages)));
        while (sheets.size() < FEWEST) {
            add();
        }
        read();
        sheets.subscribe(() -> rounds.tally(round, read()));
    }

    public Board board() {
        return round.game().puzzle().board();
    }

    public ObservableList<Sheet> sheets() {
        return sheets;
    }

    public ObservableValue<Boolean> fullProperty() {
        return full;
    }

    public boolean isFull() {
        return full.getValue();
    }

    public ObservableValue<Boolean> faultyProperty() {
        return faulty;
    }

    public boolean isFaulty() {
        return faulty.getValue();
    }

    /** Only an empty sheet can be taken away, so that one stray click loses no words. */
    public BooleanBinding mustKeep(Sheet sheet) {
        return Bindings.size(sheets)
                .lessThanOrEqualTo(FEWEST)
                .or(sheet.textProperty().isNotEmpty());
    }

    public void add() {
        sheets.add(new Sheet(Opponent.of(new Contestant.Seat(sheets.size() + 1), List.of()), messages));
    }

    public void remove(Sheet sheet) {
        sheets.remove(sheet);
    }

    public String unnamed(Sheet sheet) {
        return messages.games().name(new Contestant.Seat(sheets.indexOf(sheet) + 1));
    }

    public void score() {
        List<Opponent> players = read();
        settings.set(Settings.TABLE_PLAYERS, players.stream().map(Opponent::who).toList());
        navigator.review(rounds.tally(round, players));
    }

    public void goHome() {
        navigator.go(Destination.HOME);
    }

    private List<Opponent> read() {
        List<Opponent> players = IntStream.range(0, sheets.size())
                .mapToObj(index -> sheets.get(index).read(index + 1))
                .toList();
        faulty.set(
                sheets.stream().anyMatch(sheet -> !sheet.problemProperty().get().isEmpty()));
        return players;
    }
}
