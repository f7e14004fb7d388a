package wordtray.app;

import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Views;
import wordtray.app.home.HomeView;
import wordtray.app.home.HomeViewModel;
import wordtray.app.review.ReviewView;
import wordtray.app.review.ReviewViewModel;
import wordtray.app.round.RoundView;
import wordtray.app.round.RoundViewModel;
import wordtray.app.shell.ShellView;
import wordtray.app.shell.ShellViewModel;
import wordtray.app.theme.Theme;
import wordtray.core.round.Scorecard;
import wordtray.data.game.Game;
import wordtray.data.launch.PlayOptions;

/** Wires each screen's view to its view-model, and moves between them. */
final class Screens implements Navigator {
    private static final double WIDTH = 1120;
    private static final double HEIGHT = 740;
    private static final double MIN_WIDTH = 800;
    private static final double MIN_HEIGHT = 560;

    private final Machine machine;
    private final ShellViewModel shell;
    private final ShellView frame;
    private final GameSupply games;

    Screens(PlayOptions options, Machine machine) {
        this.machine = machine;
        this.shell = new ShellViewModel(machine.background());
        this.frame = new ShellView(shell);
        this.games = new GameSupply(options, machine, shell);
    }

    void open(Stage stage) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        Scene scene =
                new Scene(Views.load(frame), Math.min(WIDTH, room.getWidth()), Math.min(HEIGHT, room.getHeight() - 40));
        Theme.apply(scene, Platform.getPreferences().colorSchemeProperty());
        stage.setTitle(Messages.say("title"));
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        stage.setScene(scene);
        Views.shortcut(scene, new KeyCodeCombination(KeyCode.F11), () -> stage.setFullScreen(!stage.isFullScreen()));
        // Escape cancels a word, so it must not leave full screen too.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        if (games.startsOnChosenBoard()) {
            deal(this::showHome);
        } else {
            showHome();
        }
        stage.show();
    }

    @Override
    public void home() {
        shell.cancelWaiting();
        shell.notices().clear();
        showHome();
    }

    @Override
    public void play() {
        shell.notices().clear();
        deal(() -> {});
    }

    @Override
    public void review(Game game, Scorecard scorecard) {
        show(new ReviewView(new ReviewViewModel(game, scorecard, this)));
    }

    private void deal(Runnable otherwise) {
        shell.waitFor(Messages.say("waiting.words"), games.deal(), this::showRound, otherwise);
    }

    private void showHome() {
        show(new HomeView(new HomeViewModel(this, games.nextKind())));
    }

    private void showRound(Game game) {
        RoundViewModel round = new RoundViewModel(game, machine.ticker(), this);
        show(new RoundView(round, Platform.getPreferences().reducedMotionProperty()));
    }

    private void show(Object view) {
        frame.show(Views.load(view));
    }
}
