package wordtray.app.home;

import javafx.fxml.FXML;

/** Binds {@code Unfinished.fxml}: one round that Home offers. */
public final class UnfinishedView {
    private final HomeViewModel.Unfinished round;
    private final HomeViewModel model;

    UnfinishedView(HomeViewModel.Unfinished round, HomeViewModel model) {
        this.round = round;
        this.model = model;
    }

    public String getGame() {
        return round.game();
    }

    public String getState() {
        return round.state();
    }

    @FXML
    void resume() {
        model.resume(round);
    }

    @FXML
    void discard() {
        model.discard(round);
    }
}
