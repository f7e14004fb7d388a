package wordtray.app.party;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Nodes;
import wordtray.service.party.PartyState;
import wordtray.service.party.Request;
import wordtray.text.Messages;

/**
 * Asks the host about whatever a guest has waited longest for. A doubtful name shows only while the host asks to see
 * it.
 */
public final class RequestBar extends HBox {
    private final Label question = Labels.of("", "holder");
    private final ToggleButton show;
    private final Button allowAll;
    private final PartyViewModel party;
    private final Messages messages;

    public RequestBar(PartyViewModel party, Messages messages) {
        this.party = party;
        this.messages = messages;
        this.show = new ToggleButton(messages.get("request.show"));
        this.allowAll = button("allowAll", () -> returns().forEach(party.live().door()::allow));
        getStyleClass().add("request");
        question.setId("request");
        question.setWrapText(true);
        question.setMaxWidth(Double.MAX_VALUE);
        setHgrow(question, Priority.ALWAYS);
        show.setId("showName");
        show.setMinWidth(USE_PREF_SIZE);
        show.selectedProperty().subscribe((_, _) -> ask());
        getChildren()
                .addAll(
                        question,
                        show,
                        allowAll,
                        button("allow", () -> first().ifPresent(party.live().door()::allow)),
                        button("refuse", () -> first().ifPresent(party.live().door()::refuse)));
        Nodes.whileShown(
                this,
                _ -> party.stateProperty().map(PartyState::requests).subscribe(_ -> {
                    show.setSelected(false);
                    ask();
                }));
    }

    private void ask() {
        Nodes.showIf(this, first().isPresent());
        first().ifPresent(request -> {
            boolean name = request.kind() == Request.Kind.NAME;
            Nodes.showIf(show, name);
            Nodes.showIf(allowAll, !name && returns().size() > 1);
            question.setText(
                    name
                            ? messages.get("request.NAME", request.seat())
                                    + (show.isSelected() ? "  " + Messages.printable(request.name()) : "")
                            : messages.get("request.RETURN", request.name()));
        });
    }

    private Optional<Request> first() {
        return party.state().requests().stream().findFirst();
    }

    private List<Request> returns() {
        return party.state().requests().stream()
                .filter(request -> request.kind() == Request.Kind.RETURN)
                .toList();
    }

    private Button button(String id, Runnable answer) {
        Button button = new Button(messages.get("request." + id));
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(_ -> party.command(_ -> answer.run()));
        return button;
    }
}
