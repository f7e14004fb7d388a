package wordtray.app.modes;

import javafx.beans.value.ObservableValue;
import wordtray.app.common.Choice;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Wish;
import wordtray.app.settings.GameChoices;
import wordtray.app.settings.Mode;
import wordtray.core.rules.ClockRule;

/** The page of a mode that is played on a fresh shake. They all share the choice of game. */
public record SetupViewModel(Mode mode, GameChoices choices, Navigator navigator) {
    /** The line about whichever value a choice has. */
    public ObservableValue<String> about(String key, Choice<String> choice) {
        return choice.value().map(value -> Messages.say("choice." + key + "." + value + ".about"));
    }

    /** An untimed round has no clock, and one at the table cannot hear its words. */
    public boolean offersClocks() {
        return mode != Mode.UNTIMED && mode != Mode.TABLE;
    }

    public ObservableValue<Boolean> offersTime() {
        return choices.clock()
                .value()
                .map(clock -> offersClocks() ? clock.equals(ClockRule.THREE_MINUTES.name()) : mode == Mode.TABLE);
    }

    public void start() {
        navigator.play(
                switch (mode) {
                    case UNTIMED -> Wish.Fresh.UNTIMED;
                    case RIVALS -> Wish.Fresh.RIVALS;
                    case TABLE -> Wish.Fresh.TABLE;
                    default -> Wish.Fresh.USUAL;
                });
    }
}
