package wordtray.app.home;

import javafx.beans.value.ObservableValue;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.data.game.GameKind;

/** The first screen. */
public final class HomeViewModel {
    private final Navigator navigator;
    private final ObservableValue<GameKind> nextGame;

    /** @param nextGame null until the words have loaded */
    public HomeViewModel(Navigator navigator, ObservableValue<GameKind> nextGame) {
        this.navigator = navigator;
        this.nextGame = nextGame;
    }

    /** What Play will deal. */
    public ObservableValue<String> nextGame() {
        return nextGame.map(GameKind::title).orElse(Messages.say("home.loading"));
    }

    public void play() {
        navigator.play();
    }
}
