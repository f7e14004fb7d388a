package wordtray.app.tally;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Board;
import wordtray.core.mode.Round;
import wordtray.core.players.Input;
import wordtray.core.players.ParticipantId;
import wordtray.service.party.Tally;
import wordtray.text.Messages;

/** The sheets of those who played a party's round on paper. They are saved as they are typed. */
public final class TallyViewModel {
    private final Map<ParticipantId, Sheet> sheets = new LinkedHashMap<>();
    private final BooleanProperty faulty = new SimpleBooleanProperty();
    private final Tally tally;
    private final Consumer<Round> done;
    private final Tasks tasks;

    public TallyViewModel(Tally tally, Consumer<Round> done, Tasks tasks, Messages messages) {
        this.tally = tally;
        this.done = done;
        this.tasks = tasks;
        tally.round().participants().stream()
                .filter(player -> player.input() == Input.PENCIL)
                .forEach(player ->
                        sheets.put(player.id(), new Sheet(player, tally.round().game(), messages)));
        sheets.values().forEach(sheet -> sheet.textProperty().subscribe((_, _) -> keep()));
    }

    public Board board() {
        return tally.round().game().solved().board();
    }

    public List<Sheet> sheets() {
        return List.copyOf(sheets.values());
    }

    @Bound
    public ObservableValue<Boolean> faulty() {
        return faulty;
    }

    @Bound
    public void score() {
        keep();
        tasks.waitFor("", _ -> tally.judge(), done, () -> {});
    }

    private void keep() {
        faulty.set(!sheets.values().stream().allMatch(Sheet::fits));
        tally.update(sheets.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, sheet -> sheet.getValue().read())));
    }
}
