package wordtray.app.help;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.GameKind;
import wordtray.core.rules.ClockRule;
import wordtray.service.deal.DealService;
import wordtray.text.Messages;
import wordtray.text.ScoreBand;

/** The scoring of the game in hand, and the way back to whatever Help was opened from. */
public final class HelpViewModel {

    /**
     * The screen that Help was opened from.
     *
     * @param label the key of the text for going back
     * @param kind that of the game there, if it has one
     */
    public record WayBack(String label, Optional<GameKind> kind, Runnable action) {
        public static WayBack home(Runnable action) {
            return new WayBack("home", Optional.empty(), action);
        }
    }

    /** Null until the words have loaded. */
    private final ObjectProperty<GameKind> kind = new SimpleObjectProperty<>();

    private final ObservableValue<String> game;
    private final ObservableValue<String> terms;

    private final WayBack wayBack;
    private final Messages messages;
    private final Navigator navigator;

    public HelpViewModel(WayBack wayBack, DealService dealing, Tasks tasks, Messages messages, Navigator navigator) {
        this.wayBack = wayBack;
        this.messages = messages;
        this.navigator = navigator;

        this.game = kind.map(messages.games()::title);
        this.terms = kind.map(now -> terms(now, messages));
        wayBack.kind().ifPresentOrElse(kind::set, () -> tasks.run(dealing::nextKind, kind::set));
    }

    public ObservableValue<String> gameProperty() {
        return game;
    }

    public String getGame() {
        return game.getValue();
    }

    /** How the Qu die reads, and what ends the round. */
    public ObservableValue<String> termsProperty() {
        return terms;
    }

    public String getTerms() {
        return terms.getValue();
    }

    public ObservableValue<List<ScoreBand>> bands() {
        return kind.map(now -> ScoreBand.of(now.rules(), messages)).orElse(List.of());
    }

    public String getWayBack() {
        return messages.get(wayBack.label());
    }

    public void goBack() {
        wayBack.action().run();
    }

    public void go(Destination destination) {
        navigator.go(destination);
    }

    private static String terms(GameKind kind, Messages messages) {
        ClockRule clock = kind.clock();
        return messages.get(kind.rules().optionalU() ? "help.qu.optional" : "help.qu") + " "
                + (clock.isFixed()
                        ? messages.get("help.clock", messages.clock(clock.start()))
                        : messages.get("choice.clock." + clock.name() + ".about"));
    }
}
