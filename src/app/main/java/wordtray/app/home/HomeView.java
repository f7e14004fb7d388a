package wordtray.app.home;

import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import wordtray.app.navigation.Destination;
import wordtray.app.scene.Nodes;
import wordtray.app.scene.ViewLoader;
import wordtray.app.tray.TrayView;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.board.Trace;

/** Binds {@code Home.fxml}. */
public final class HomeView {
    private static final Board NAME = new Board(
            2,
            4,
            Stream.of("w", "o", "r", "d", "t", "r", "a", "y").map(Face::new).toList());

    @FXML
    private TrayView logo;

    @FXML
    private Button play;

    @FXML
    private ScrollPane unfinished;

    @FXML
    private Pane rounds;

    private final HomeViewModel model;
    private final ViewLoader views;

    public HomeView(HomeViewModel model, ViewLoader views) {
        this.model = model;
        this.views = views;
    }

    public HomeViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {
        logo.setBoard(NAME);
        logo.traceProperty().set(new Trace(NAME.cells().subList(0, NAME.columns())));
        model.unfinished().subscribe(this::showUnfinished);
        showUnfinished();
        Nodes.whileShown(logo, _ -> {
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

    @FXML
    void showDaily() {
        model.go(Destination.DAILY);
    }

    @FXML
    void showModes() {
        model.go(Destination.MODES);
    }

    @FXML
    void showStatistics() {
        model.go(Destination.STATISTICS);
    }

    @FXML
    void showScores() {
        model.go(Destination.SCORES);
    }

    @FXML
    void showHistory() {
        model.go(Destination.HISTORY);
    }

    @FXML
    void showSettings() {
        model.go(Destination.SETTINGS);
    }

    @FXML
    void showHelp() {
        model.go(Destination.HELP);
    }

    @FXML
    void showAbout() {
        model.go(Destination.ABOUT);
    }

    private void showUnfinished() {
        Nodes.showIf(unfinished, !model.unfinished().isEmpty());
        rounds.getChildren()
                .setAll(model.unfinished().stream()
                        .map(round -> views.load(new UnfinishedView(round, model)))
                        .toList());
    }
}
