package wordtray.app.lobby;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SearchableComboBox;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Switch;
import wordtray.app.effects.Effects;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.players.Input;
import wordtray.core.rivals.Strength;
import wordtray.core.scoring.Scoring;
import wordtray.lexicon.language.Language;
import wordtray.service.party.PartyState;
import wordtray.service.settings.GameType;
import wordtray.text.Messages;

/** Binds {@code Lobby.fxml}. */
public final class LobbyView {
    private static final int GAP = 5;

    /** A class stands in this many columns, so that thirty names show at once. */
    private static final int CLASS_COLUMNS = 4;

    private final Map<Integer, SeatRow> rows = new LinkedHashMap<>();

    @Bound
    private final LobbyViewModel model;

    private final Node invitation;
    private final Effects effects;
    private final Messages messages;

    @FXML
    private Pane banner;

    @FXML
    private Switch lock;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Pane seats;

    @FXML
    private MenuButton add;

    @FXML
    private MenuButton teams;

    @FXML
    private Label childRule;

    @FXML
    private ChoiceBox<GameType> game;

    @FXML
    private SearchableComboBox<Language> language;

    @FXML
    private ChoiceBox<Integer> rounds;

    @FXML
    private ChoiceBox<Scoring> scoring;

    @FXML
    private ChoiceBox<Duration> time;

    @FXML
    private Button shake;

    @FXML
    private Button back;

    public LobbyView(LobbyViewModel model, Node invitation, Effects effects, Messages messages) {
        this.model = model;
        this.invitation = invitation;
        this.effects = effects;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        banner.getChildren().addFirst(invitation);
        lock.selectedProperty().bindBidirectional(model.locked());
        Nodes.showWhen(lock, model.state().map(state -> state.party().room().takesPhones()));
        Choosers.bind(game, model.game());
        Choosers.bind(language, model.language(), messages);
        Choosers.bind(rounds, model.rounds());
        Choosers.bind(time, model.time());
        Labels.name(time, messages.get("lobby.time"));
        Choosers.bind(scoring, model.scoring());
        Map.of(game, "setup.game", language, "lobby.language", rounds, "lobby.match", scoring, "lobby.scoring")
                .forEach((box, key) -> Labels.name(box, messages.get(key)));
        fillMenu();
        teams.getItems().add(item(messages.get("lobby.teams.none"), () -> model.shuffleTeams(0)));
        IntStream.rangeClosed(2, Seats.MOST_TEAMS)
                .forEach(count -> teams.getItems()
                        .add(item(messages.get("lobby.teams.shuffle", count), () -> model.shuffleTeams(count))));
        childRule.setText("×2  " + messages.get("seat.child"));
        Button main = model.isPlanning() ? shake : back;
        Keys.shortcut(main, Shortcut.CONFIRM);
        Nodes.focusWhenShown(model.empty().getValue() ? add : main);
        showSeats(model.state().getValue());
        Nodes.whileShown(
                banner,
                _ -> model.state().subscribe((before, now) -> {
                    showSeats(now);
                    greet(before, now);
                }));
    }

    private void fillMenu() {
        model.players()
                .forEach(player -> add.getItems()
                        .add(item(messages.get("lobby.add.player", player.name()), () -> model.add(player))));
        add.getItems().add(item(messages.get("lobby.add.KEYBOARD"), () -> addPerson(Input.KEYBOARD)));
        add.getItems()
                .forEach(keyboard -> keyboard.visibleProperty()
                        .bind(model.state().map(state -> !state.party().seats().has(Input.KEYBOARD))));
        add.disableProperty()
                .bind(model.state().map(state -> state.party().seats().isFull()));
        add.getItems()
                .addAll(item(messages.get("lobby.add.PENCIL"), () -> addPerson(Input.PENCIL)), new SeparatorMenuItem());
        Stream.of(Strength.values())
                .forEach(rival -> add.getItems()
                        .add(item(
                                messages.get(
                                        "lobby.add.COMPUTER", messages.games().strength(rival)),
                                () -> model.add(rival))));
    }

    private void addPerson(Input input) {
        model.add(input);
        Platform.runLater(((SeatRow) seats.getChildren().getLast())::focusName);
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    private void showSeats(PartyState state) {
        int columns = model.isOnSet() ? CLASS_COLUMNS : 1;
        seats.pseudoClassStateChanged(PseudoClass.getPseudoClass("class"), model.isOnSet());
        rows.keySet().retainAll(state.seats().stream().map(Seat::number).toList());
        seats.getChildren().retainAll(rows.values());
        for (Seat seat : state.seats()) {
            rows.computeIfAbsent(seat.number(), _ -> {
                        SeatRow row = new SeatRow(seat, model, messages);
                        row.prefWidthProperty()
                                .bind(scroller.viewportBoundsProperty()
                                        .map(view -> Math.floor(view.getWidth() / columns) - GAP));
                        seats.getChildren().add(state.seats().indexOf(seat), row);
                        return row;
                    })
                    .show(seat);
        }
        Nodes.showIf(
                childRule, state.seats().stream().anyMatch(seat -> seat.role().child()));
    }

    private void greet(PartyState before, PartyState now) {
        if (now.seats().size() > before.seats().size()
                && before.party().seats().find(now.seats().getLast().number()).isEmpty()) {
            effects.click();
            effects.announce(messages.get(
                    "lobby.arrived", messages.games().name(now.seats().getLast().who())));
            scroller.applyCss();
            scroller.layout();
            scroller.setVvalue(1);
        }
    }
}
