package wordtray.app.home;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Notices;
import wordtray.app.common.Records;
import wordtray.data.game.GameKind;
import wordtray.data.store.PlayedRound;
import wordtray.data.text.Wording;

/** The first screen, and its offer to continue a round. */
public final class HomeViewModel {
    private final ObjectProperty<Optional<PlayedRound>> unfinished = new SimpleObjectProperty<>(Optional.empty());
    private final Navigator navigator;
    private final ObservableValue<GameKind> nextGame;
    private final Records records;
    private final Notices notices;

    /** The next game is null until the words have loaded. */
    public HomeViewModel(Navigator navigator, ObservableValue<GameKind> nextGame, Records records, Notices notices) {
        this.navigator = navigator;
        this.nextGame = nextGame;
        this.records = records;
        this.notices = notices;
        lookForUnfinished();
    }

    public Navigator navigator() {
        return navigator;
    }

    /** What Play will deal. */
    public ObservableValue<String> nextGame() {
        return nextGame.map(GameKind::title).orElse(Messages.say("home.loading"));
    }

    /** Empty if there is no round to continue. */
    public ObservableValue<String> unfinished() {
        return unfinished.map(offer -> offer.map(round -> Messages.say(
                        round.game().kind().clock().isTimed() ? "home.unfinished" : "home.unfinished.untimed",
                        round.scorecard().score(),
                        Wording.clock(round.timeLeft())))
                .orElse(""));
    }

    public void resume() {
        takeOffer()
                .ifPresent(offered -> records.ask(
                        store -> store.journal().resume(offered.token()),
                        claimed -> claimed.ifPresentOrElse(navigator::resume, () -> {
                            notices.inform(Messages.say("home.taken"));
                            lookForUnfinished();
                        })));
    }

    public void discard() {
        takeOffer()
                .ifPresent(offered ->
                        records.tell(store -> store.journal().discard(offered.token()), this::lookForUnfinished));
    }

    private Optional<PlayedRound> takeOffer() {
        Optional<PlayedRound> offer = unfinished.get();
        unfinished.set(Optional.empty());
        return offer;
    }

    private void lookForUnfinished() {
        records.ask(store -> store.journal().unfinished(), unfinished::set);
    }
}
