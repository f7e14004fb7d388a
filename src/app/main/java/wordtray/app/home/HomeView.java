package wordtray.app.home;

import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import wordtray.app.controls.Tile;
import wordtray.app.pictures.AvatarPicture;
import wordtray.app.pictures.Picture;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.app.scene.ViewLoader;
import wordtray.core.players.Player;
import wordtray.core.puzzle.Trail;
import wordtray.text.Messages;

/** Binds {@code Home.fxml}. */
public final class HomeView {

    @Bound
    private final HomeViewModel model;

    @Bound
    private final TodayViewModel today;

    private final HouseholdViewModel household;
    private final ViewLoader views;
    private final Messages messages;

    @FXML
    private Button play;

    @FXML
    private Pane avatars;

    @FXML
    private Pane top;

    @FXML
    private ScrollPane unfinished;

    @FXML
    private Pane rounds;

    @FXML
    private Tile trailTile;

    @FXML
    private Tile togetherTile;

    @FXML
    private Tile practiceTile;

    @FXML
    private Pane emblems;

    public HomeView(HomeViewModel model, TodayViewModel today, HouseholdViewModel household, ViewLoader views) {
        this.household = household;
        this.model = model;
        this.today = today;
        this.views = views;
        this.messages = views.messages();
    }

    @FXML
    void initialize() {
        top.getChildren().add(views.load(new HouseholdView(household, messages)));
        household.choices().forEach(this::addAvatar);
        model.unfinished().subscribe(this::showUnfinished);
        showUnfinished();
        today.trail().subscribe(trailTile::show);
        togetherTile.show(today.together());
        today.practice().subscribe(practiceTile::show);
        today.chapter().subscribe(this::showChapters);

        // At launch, this work would take the processors that the first frame needs.
        Platform.runLater(() -> {
            model.load();
            household.load();
            today.load();
        });

        Nodes.whileShown(play, _ -> {
            play.requestFocus();
            return Subscription.EMPTY;
        });
    }

    private void showUnfinished() {
        Nodes.showIf(unfinished, !model.unfinished().isEmpty());
        rounds.getChildren()
                .setAll(model.unfinished().stream()
                        .map(round -> views.load(new UnfinishedView(round, model)))
                        .toList());
    }

    private void addAvatar(Player player) {
        ToggleButton button = new ToggleButton("", new AvatarPicture(player.avatar()));
        button.setId("player" + player.number());
        button.setAccessibleText(messages.games().name(player));
        button.setTooltip(new Tooltip(button.getAccessibleText()));
        button.setSelected(household.isPlaying(player));
        button.setOnAction(_ -> household.choose(player));
        avatars.getChildren().add(button);
    }

    /** The chapter that the player has come to, between its neighbours. */
    private void showChapters(int current) {
        int middle = Math.clamp(current, 2, Trail.CHAPTERS - 1);
        emblems.getChildren().clear();
        for (int chapter = middle - 1; chapter <= middle + 1; chapter++) {
            Picture emblem = new Picture(Trail.EMBLEMS.get(chapter - 1));
            emblem.getStyleClass().add("face");
            emblem.pseudoClassStateChanged(PseudoClass.getPseudoClass("next"), chapter == current);
            emblem.pseudoClassStateChanged(PseudoClass.getPseudoClass("ahead"), chapter > current);
            emblems.getChildren().add(emblem);
        }
    }
}
