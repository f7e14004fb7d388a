package wordtray.app.home;

import java.util.List;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import wordtray.app.controls.Tile;
import wordtray.app.navigation.Destination;
import wordtray.app.pictures.AvatarPicture;
import wordtray.app.pictures.Picture;
import wordtray.app.pictures.RivalFace;
import wordtray.app.scene.Nodes;
import wordtray.app.scene.ViewLoader;
import wordtray.core.players.Player;
import wordtray.core.puzzle.Trail;
import wordtray.core.rivals.Level;
import wordtray.core.rivals.Strength;
import wordtray.text.Messages;

/** Binds {@code Home.fxml}. */
public final class HomeView {
    private final HomeViewModel model;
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
    private Pane recent;

    @FXML
    private Pane levels;

    @FXML
    private ScrollPane unfinished;

    @FXML
    private Pane rounds;

    @FXML
    private Tile trailTile;

    @FXML
    private Tile togetherTile;

    @FXML
    private Tile rivalsTile;

    @FXML
    private Tile practiceTile;

    @FXML
    private Pane emblems;

    @FXML
    private Pane faces;

    public HomeView(HomeViewModel model, TodayViewModel today, HouseholdViewModel household, ViewLoader views) {
        this.household = household;
        this.model = model;
        this.today = today;
        this.views = views;
        this.messages = views.messages();
    }

    public HomeViewModel getModel() {
        return model;
    }

    public TodayViewModel getToday() {
        return today;
    }

    @FXML
    void initialize() {
        top.getChildren().add(views.load(new HouseholdView(household, messages)));
        household.choices().forEach(this::addAvatar);
        model.unfinished().subscribe(this::showUnfinished);
        showUnfinished();
        today.trail().subscribe(trailTile::show);
        today.together().subscribe(togetherTile::show);
        today.rivals().subscribe(rivalsTile::show);
        today.practice().subscribe(practiceTile::show);
        today.chapter().subscribe(this::showChapters);
        today.nextRival().subscribe(this::showRivals);
        today.recent().subscribe(this::showRecent);
        // At launch, this work would take the processors that the first frame needs.
        Platform.runLater(today::load);

        Nodes.whileShown(play, _ -> {
            play.requestFocus();
            return Subscription.EMPTY;
        });
    }

    @FXML
    void play() {
        model.play();
    }

    @FXML
    void practise() {
        model.practise();
    }

    /** A button's user data names its destination. */
    @FXML
    void go(ActionEvent action) {
        model.go(Destination.valueOf((String) ((Node) action.getSource()).getUserData()));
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

    private void showRivals(Strength next) {
        faces.getChildren().clear();
        for (Strength rival : Strength.values()) {
            RivalFace face = new RivalFace(rival);
            face.pseudoClassStateChanged(PseudoClass.getPseudoClass("next"), rival == next);
            face.pseudoClassStateChanged(PseudoClass.getPseudoClass("ahead"), rival.compareTo(next) > 0);
            faces.getChildren().add(face);
        }
    }

    private void showRecent(List<Level> played) {
        Nodes.showIf(recent, !played.isEmpty());
        levels.setAccessibleText(played.stream().map(messages.results()::level).collect(Collectors.joining(", ")));
        levels.getChildren().clear();
        List<Level> steps = List.of(Level.values());
        for (Level level : played) {
            Region bar = new Region();
            bar.getStyleClass().add("level-bar");
            bar.maxHeightProperty().bind(levels.heightProperty().multiply((steps.indexOf(level) + 1.0) / steps.size()));
            Tooltip.install(bar, new Tooltip(messages.results().level(level)));
            levels.getChildren().add(bar);
        }
    }
}
