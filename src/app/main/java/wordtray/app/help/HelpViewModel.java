package wordtray.app.help;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.core.rules.RuleSet;
import wordtray.data.game.GameKind;
import wordtray.data.store.PlayedRound;
import wordtray.data.text.Wording;

/** The scoring of the game in hand, and the way back to its round if Help was opened from one. */
public final class HelpViewModel {
    /** Word lengths that score alike, and what they score. */
    public record Band(String letters, String points) {}

    private final ObservableValue<GameKind> kind;
    private final Optional<PlayedRound> interrupted;
    private final Records records;
    private final Navigator navigator;

    /** The next game is null until the words have loaded. */
    public HelpViewModel(
            ObservableValue<GameKind> nextGame,
            Optional<PlayedRound> interrupted,
            Records records,
            Navigator navigator) {
        this.kind = interrupted.isPresent()
                ? new SimpleObjectProperty<>(interrupted.get().game().kind())
                : nextGame;
        this.interrupted = interrupted;
        this.records = records;
        this.navigator = navigator;
    }

    public Navigator navigator() {
        return navigator;
    }

    public ObservableValue<String> game() {
        return kind.map(GameKind::title);
    }

    public ObservableValue<List<Band>> bands() {
        return kind.map(game -> bands(game.rules())).orElse(List.of());
    }

    /** How the Qu die reads, and what ends the round. */
    public ObservableValue<String> terms() {
        return kind.map(game -> Messages.say(game.rules().optionalU() ? "help.qu.optional" : "help.qu") + " "
                + (game.clock().isFixed()
                        ? Messages.say("help.clock", Wording.clock(game.clock().start()))
                        : Messages.say("choice.clock." + game.clock().name() + ".about")));
    }

    public String wayBack() {
        return Messages.say(interrupted.isPresent() ? "help.back" : "home");
    }

    /** The round comes back paused. Another window may have taken it up meanwhile. */
    public void goBack() {
        Runnable home = () -> navigator.go(Place.HOME);
        interrupted.ifPresentOrElse(
                round -> records.ask(
                        store -> store.journal().resume(round.token()),
                        claimed -> claimed.ifPresentOrElse(navigator::resume, home),
                        () -> navigator.resume(round)),
                home);
    }

    static List<Band> bands(RuleSet rules) {
        List<Band> bands = new ArrayList<>();
        int last = Math.max(rules.minLength(), rules.pointsByLength().size());
        int from = rules.minLength();
        for (int length = from; length <= last; length++) {
            String points = Messages.say("statistics.points", rules.pointsFor(length));
            if (length == last && rules.longWordRate() == 0) {
                bands.add(new Band(Messages.say("help.letters.more", from), points));
            } else if (rules.pointsFor(length + 1) != rules.pointsFor(length)) {
                bands.add(new Band(
                        Messages.say(from == length ? "lengths.letters" : "help.letters.range", from, length), points));
                from = length + 1;
            }
        }
        if (rules.longWordRate() > 0) {
            bands.add(
                    new Band(Messages.say("help.letters.more", from), Messages.say("help.rate", rules.longWordRate())));
        }
        return bands;
    }
}
