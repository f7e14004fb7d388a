package wordtray.app.home;

import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import wordtray.app.common.Place;
import wordtray.app.common.Views;
import wordtray.app.common.Wish;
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

    private final HomeViewModel model;

    @FXML
    private TrayView logo;

    @FXML
    private Button play;

    @FXML
    private Label nextGame;

    @FXML
    private Button daily;

    @FXML
    private Button modes;

    @FXML
    private Pane unfinished;

    @FXML
    private Label unfinishedText;

    @FXML
    private Button resume;

    @FXML
    private Button discard;

    @FXML
    private Button scores;

    @FXML
    private Button history;

    @FXML
    private Button settings;

    @FXML
    private Button about;

    @FXML
    private Button help;

    @FXML
    private Button practice;

    @FXML
    private Button statistics;

    public HomeView(HomeViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        logo.setBoard(NAME);
        logo.traceProperty().set(new Trace(NAME.cells().subList(0, NAME.columns())));
        play.setOnAction(_ -> model.navigator().play(Wish.Fresh.USUAL));
        scores.setOnAction(_ -> model.navigator().go(Place.SCORES));
        history.setOnAction(_ -> model.navigator().go(Place.HISTORY));
        settings.setOnAction(_ -> model.navigator().go(Place.SETTINGS));
        practice.setOnAction(_ -> model.navigator().play(Wish.Fresh.PRACTICE));
        statistics.setOnAction(_ -> model.navigator().go(Place.STATISTICS));
        help.setOnAction(_ -> model.navigator().go(Place.HELP));
        about.setOnAction(_ -> model.navigator().go(Place.ABOUT));
        daily.setOnAction(_ -> model.navigator().go(Place.DAILY));
        modes.setOnAction(_ -> model.navigator().go(Place.MODES));
        unfinishedText.textProperty().bind(model.unfinished());
        Views.showWhen(unfinished, unfinishedText.textProperty().isNotEmpty());
        resume.setOnAction(_ -> model.resume());
        discard.setOnAction(_ -> model.discard());
        nextGame.textProperty().bind(model.nextGame());

        Views.whileShown(logo, _ -> {
            play.requestFocus();
            return Subscription.EMPTY;
        });
    }
}
