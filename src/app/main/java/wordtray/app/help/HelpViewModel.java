package wordtray.app.help;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.scene.Bound;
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

    private final WayBack wayBack;
    private final Messages messages;

    public HelpViewModel(WayBack wayBack, DealService dealing, Tasks tasks, Messages messages) {
        this.wayBack = wayBack;
        this.messages = messages;

        wayBack.kind().ifPresentOrElse(kind::set, () -> tasks.run(dealing::nextKind, kind::set));
    }

    @Bound
    public ObservableValue<String> game() {
        return kind.map(messages.games()::title);
    }

    /** How the Qu die reads, and what ends the round. */
    @Bound
    public ObservableValue<String> terms() {
        return kind.map(now -> terms(now, messages));
    }

    public ObservableValue<List<ScoreBand>> bands() {
        return kind.map(now -> ScoreBand.of(now.rules(), messages)).orElse(List.of());
    }

    @Bound
    public String wayBack() {
        return messages.get(wayBack.label());
    }

    @Bound
    public void goBack() {
        wayBack.action().run();
    }

    private static String terms(GameKind kind, Messages messages) {
        ClockRule clock = kind.clock();
        return messages.get(kind.rules().optionalU() ? "help.qu.optional" : "help.qu") + " "
                + (clock.isFixed()
                        ? messages.get("help.clock", messages.clock(clock.start()))
                        : messages.get("choice.clock." + clock.name() + ".about"));
    }
}
