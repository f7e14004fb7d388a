package wordtray.app.tally;

import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.core.board.Board;
import wordtray.core.contest.Opponent;
import wordtray.data.store.PlayedRound;

/** The sheets of a round at the table. They are saved as they are typed, so leaving loses nothing. */
public final class TallyViewModel {
    private static final int FEWEST = 2;
    private static final int MOST = 8;

    private final ObservableList<Sheet> sheets =
            FXCollections.observableArrayList(sheet -> new Observable[] {sheet.nameProperty(), sheet.textProperty()});
    private final BooleanBinding faulty = Bindings.createBooleanBinding(
            () -> sheets.stream().anyMatch(sheet -> !sheet.problem().get().isEmpty()), sheets);
    private final PlayedRound round;
    private final ObjectProperty<String> lastNames;
    private final Records records;
    private final Navigator navigator;

    /** The names, one on each line, seat the players of a new round. */
    public TallyViewModel(PlayedRound round, ObjectProperty<String> lastNames, Records records, Navigator navigator) {
        this.round = round;
        this.lastNames = lastNames;
        this.records = records;
        this.navigator = navigator;
        List<Opponent> players = round.game().opponents().isEmpty()
                ? lastNames
                        .get()
                        .lines()
                        .limit(MOST)
                        .map(name -> Opponent.of(name, List.of()))
                        .toList()
                : round.game().opponents();
        players.forEach(player -> sheets.add(new Sheet(player)));
        while (sheets.size() < FEWEST) {
            add();
        }
        sheets.subscribe(this::save);
    }

    public Board board() {
        return round.game().puzzle().board();
    }

    public ObservableList<Sheet> sheets() {
        return sheets;
    }

    public BooleanBinding isFull() {
        return Bindings.size(sheets).greaterThanOrEqualTo(MOST);
    }

    /** Only an empty sheet can be taken away, so that one stray click loses no words. */
    public BooleanBinding mustKeep(Sheet sheet) {
        return Bindings.size(sheets)
                .lessThanOrEqualTo(FEWEST)
                .or(sheet.textProperty().isNotEmpty());
    }

    public BooleanBinding isFaulty() {
        return faulty;
    }

    public void add() {
        sheets.add(new Sheet(Opponent.of("", List.of())));
    }

    public void remove(Sheet sheet) {
        sheets.remove(sheet);
    }

    public String unnamed(Sheet sheet) {
        return Messages.say("tally.player", sheets.indexOf(sheet) + 1);
    }

    public void score() {
        List<Opponent> players = players();
        lastNames.set(players.stream().map(Opponent::name).collect(Collectors.joining("\n")));
        save();
        navigator.review(round.withPlayers(players));
    }

    public void goHome() {
        navigator.go(Place.HOME);
    }

    private List<Opponent> players() {
        return sheets.stream().map(sheet -> sheet.player(unnamed(sheet))).toList();
    }

    private void save() {
        if (sheets.stream().allMatch(sheet -> sheet.problem().get().isEmpty())) {
            List<Opponent> players = players();
            records.tell(store -> store.journal().finish(round.withPlayers(players)));
        }
    }
}
