package wordtray.app.tally;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.core.board.Board;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Input;
import wordtray.core.contest.Opponent;
import wordtray.core.history.PlayedRound;
import wordtray.core.party.Seat;
import wordtray.service.party.PartyService;
import wordtray.text.Messages;

/** The sheets of those who played a party's round on paper. They are saved as they are typed. */
public final class TallyViewModel {
    private final Map<Contestant, Sheet> sheets = new LinkedHashMap<>();
    private final BooleanProperty faulty = new SimpleBooleanProperty();
    private final List<Opponent> players;
    private final PlayedRound round;
    private final PartyService parties;
    private final Consumer<PlayedRound> done;
    private final Navigator navigator;

    /** A round from before there were parties may have no players yet. */
    public TallyViewModel(
            PlayedRound round,
            PartyService parties,
            Consumer<PlayedRound> done,
            Messages messages,
            Navigator navigator) {
        this.round = round;
        this.parties = parties;
        this.done = done;
        this.navigator = navigator;
        this.players = round.game().opponents().isEmpty()
                ? parties.pencils().all().stream().map(Seat::player).toList()
                : round.game().opponents();
        players.stream()
                .filter(player -> player.input() == Input.PENCIL)
                .forEach(player -> sheets.put(player.who(), new Sheet(player, messages)));
        sheets.values().forEach(sheet -> sheet.textProperty().subscribe((_, _) -> keep()));
    }

    public Board board() {
        return round.game().puzzle().board();
    }

    public List<Sheet> sheets() {
        return List.copyOf(sheets.values());
    }

    public ObservableValue<Boolean> faultyProperty() {
        return faulty;
    }

    public boolean isFaulty() {
        return faulty.getValue();
    }

    public void score() {
        done.accept(keep());
    }

    public void goHome() {
        navigator.go(Destination.HOME);
    }

    private PlayedRound keep() {
        faulty.set(!sheets.values().stream().allMatch(Sheet::fits));
        return parties.tally(
                round,
                players.stream()
                        .map(player -> Optional.ofNullable(sheets.get(player.who()))
                                .map(Sheet::read)
                                .orElse(player))
                        .toList());
    }
}
