package wordtray.app.round;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.util.Subscription;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.entry.WordEntry;
import wordtray.app.navigation.Shortcut;
import wordtray.app.party.Badges;
import wordtray.app.party.InvitationViewModel;
import wordtray.app.pictures.QrPicture;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayView;
import wordtray.core.dice.Die;
import wordtray.core.party.Phase;
import wordtray.core.party.Seat;
import wordtray.party.Invitation;
import wordtray.text.Messages;

/** Binds {@code PartyRound.fxml}. */
public final class PartyRoundView {
    private static final javafx.util.Duration TICK = javafx.util.Duration.millis(100);

    /** The window may still be growing to fill the screen, and the dice are pictured at their size when they start. */
    private static final javafx.util.Duration LEAD_IN = javafx.util.Duration.millis(500);

    @Bound
    private final PartyRoundViewModel model;

    private final InvitationViewModel invitation;
    private final Effects effects;
    private final Messages messages;
    private Subscription shake = Subscription.EMPTY;

    @FXML
    private Pane root;

    @FXML
    private Button pause;

    @FXML
    private Button finish;

    @FXML
    private Pane clockRow;

    @FXML
    private Label clock;

    @FXML
    private ProgressBar timeBar;

    @FXML
    private TrayView tray;

    @FXML
    private Button resume;

    @FXML
    private Pane entry;

    @FXML
    private TextField field;

    @FXML
    private Label verdict;

    @FXML
    private Pane room;

    @FXML
    private Pane seats;

    @FXML
    private Pane latecomers;

    @FXML
    private QrPicture qr;

    @FXML
    private Label site;

    public PartyRoundView(
            PartyRoundViewModel model, InvitationViewModel invitation, Effects effects, Messages messages) {
        this.model = model;
        this.invitation = invitation;
        this.effects = effects;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        Keys.shortcut(pause, Shortcut.PAUSE);
        Keys.shortcut(finish, Shortcut.FINISH);
        Nodes.styleWhen(finish, "asking", model.asking());
        new ClockRow(clockRow, clock, timeBar, effects, messages).bind(model.gauge());
        tray.setBoard(model.game().solved().board());

        room.getChildren().addFirst(new TargetBlanks(model.game(), messages));
        room.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("lesson"), !model.game().targets().isEmpty());
        if (model.hasKeyboard()) {
            WordEntry words = new WordEntry(model.builder(), tray, field, verdict, effects, messages);
            words.connect(root);
            model.feedback().subscribe((_, feedback) -> words.show(feedback));
        } else {
            entry.getChildren().clear();
        }
        Nodes.whileShown(root, this::begin);
    }

    private Subscription begin(Scene scene) {
        Timeline ticks = new Timeline(new KeyFrame(TICK, _ -> model.tick()));
        ticks.setCycleCount(Animation.INDEFINITE);
        ticks.play();
        return Subscription.combine(
                ticks::stop,
                model.phase().subscribe(this::enter),
                () -> shake.unsubscribe(),
                model.listedSeats().subscribe(this::showSeats),
                model.state().subscribe(_ -> showInvitation()),
                invitation.invitation().subscribe(_ -> showInvitation()),
                Keys.shortcut(scene, new KeyCodeCombination(KeyCode.ESCAPE), () -> {
                    model.goOn();
                    model.builder().cancel();
                }));
    }

    /** The room sees the letters no sooner than the phones do. */
    private void enter(Phase phase) {
        List<Die> dice = model.game().dice();
        shake.unsubscribe();
        shake = Subscription.EMPTY;
        tray.concealedProperty().set(phase != Phase.RUNNING);
        if (phase == Phase.SHAKING && !dice.isEmpty() && effects.isAnimated()) {
            PauseTransition wait = new PauseTransition(LEAD_IN);
            wait.setOnFinished(_ -> {
                tray.concealedProperty().set(false);
                effects.play(Sound.RATTLE);
                shake = tray.shake(dice, new SplittableRandom(), effects::click, model::settle);
            });
            shake = wait::stop;
            wait.play();
        }
        Node keys = model.hasKeyboard() ? field : root;
        Platform.runLater((phase == Phase.PAUSED ? resume : keys)::requestFocus);
    }

    private void showSeats(List<Seat> all) {
        seats.getChildren().setAll(all.stream().map(this::row).toList());
    }

    private Node row(Seat seat) {
        Label name = Labels.of(messages.games().name(seat.who()), "holder");
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        Label progress = Labels.fixed("", "date");
        HBox row = new HBox(Badges.of(seat, messages), name, progress);
        if (seat.role().child()) {
            row.getChildren().add(2, Labels.fixed("×2", "note"));
        }
        row.getStyleClass().add("guest");
        Nodes.whileShown(row, _ -> model.progress(seat).subscribe(progress::setText));
        return row;
    }

    private void showInvitation() {
        Optional<Invitation> open = invitation
                .invitation()
                .getValue()
                .filter(_ -> !model.state().getValue().party().room().locked());
        Nodes.showIf(latecomers, open.isPresent());
        open.filter(now -> !now.link().equals(qr.getAccessibleText())).ifPresent(now -> {
            qr.show(now.squares());
            qr.setAccessibleText(now.link());
            site.setText(messages.get("invite.late", now.site(), now.room().code()));
        });
    }
}
