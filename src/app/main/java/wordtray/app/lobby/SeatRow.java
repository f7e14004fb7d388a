package wordtray.app.lobby;

import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.party.Badges;
import wordtray.app.scene.Nodes;
import wordtray.core.party.Seat;
import wordtray.text.Messages;

/** One seat in the lobby. It lasts as long as its seat, so a guest who joins does not disturb a name being typed. */
final class SeatRow extends HBox {
    private final Label name = Labels.of("", "holder");
    private final TextField field = new TextField();
    private final Label input = Labels.fixed("", "date");
    private final ChoiceBox<Integer> minLength = new ChoiceBox<>();
    private final Button team = new Button();
    private final ToggleButton child = new ToggleButton();
    private final Button remove = new Button("", new FontIcon(Feather.X));
    private final Messages messages;
    private final LobbyViewModel model;

    /** The name as the party has it. Showing that in the field is no renaming. */
    private String seated;

    SeatRow(Seat seat, LobbyViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
        Region who = model.canRename(seat) ? field : name;
        who.setMaxWidth(Double.MAX_VALUE);
        who.setPrefWidth(0);
        setHgrow(who, Priority.ALWAYS);
        seated = seat.who().name();
        field.setText(seated);
        field.textProperty().subscribe((_, typed) -> {
            if (field.isFocused() || !typed.equals(seated)) {
                model.rename(seat, typed);
            }
        });
        team.setOnAction(_ -> model.nextTeam(seat));
        team.setDisable(!model.isPlanning());
        child.setId("child" + seat.number());
        child.setText(messages.get("lobby.child"));
        child.setTooltip(new Tooltip(messages.get("seat.child")));
        child.setOnAction(_ -> model.setChild(seat, child.isSelected()));
        child.getStyleClass().add("child-switch");
        Stream.of(team, child).forEach(button -> button.setMinWidth(USE_PREF_SIZE));
        Choosers.bind(minLength, model.minLength(seat));
        minLength.setMinWidth(USE_PREF_SIZE);
        minLength.setTooltip(new Tooltip(messages.get("setup.length")));
        remove.getStyleClass().addAll("flat", "remove");
        remove.setTooltip(new Tooltip());
        remove.setOnAction(_ -> model.remove(seat));
        Stream.of(child, minLength).forEach(control -> Nodes.showIf(control, !model.isOnSet()));
        getStyleClass().add("guest");
        getChildren().addAll(new Region(), who, input, team, child, minLength, remove);
    }

    void show(Seat seat) {
        String called = messages.games().name(seat.who());
        getChildren().set(0, Badges.of(seat, messages));
        Nodes.showIf(getChildren().getFirst(), !model.isOnSet());
        seated = seat.who().name();
        if (!field.isFocused()) {
            field.setText(seated);
        }
        Nodes.showIf(team, seat.role().team() > 0);
        Nodes.showIf(
                input,
                !model.isOnSet()
                        && (seat.role().team() == 0 || model.state().getValue().isAway(seat)));
        team.setAccessibleText(messages.games().name(seat.side()));
        team.setText(model.isOnSet() ? Integer.toString(seat.role().team()) : team.getAccessibleText());
        child.setSelected(seat.role().child());
        if (!called.equals(name.getText())) {
            name.setText(called);
            child.setAccessibleText(messages.get("round.verdict.spoken", called, messages.get("seat.child")));
            field.setPromptText(called);
            Labels.name(field, messages.get("lobby.name", seat.number()));
            Labels.name(minLength, messages.get("lobby.minLength.of", called));
            remove.setAccessibleText(messages.get("lobby.remove", called));
            remove.getTooltip().setText(remove.getAccessibleText());
        }
        input.setText(model.describe(seat));
    }

    void focusName() {
        field.requestFocus();
    }
}
