package wordtray.app.home;

import javafx.fxml.FXML;
import wordtray.app.scene.Bound;

/** Binds {@code Unfinished.fxml}: one round that Home offers. */
public final class UnfinishedView {
    @Bound
    private final HomeViewModel.Unfinished round;

    private final HomeViewModel model;

    UnfinishedView(HomeViewModel.Unfinished round, HomeViewModel model) {
        this.round = round;
        this.model = model;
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
