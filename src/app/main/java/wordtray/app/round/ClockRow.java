package wordtray.app.round;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Pane;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** Shows a {@link Gauge} as a figure and a bar, and warns by sound and speech as it runs out. */
record ClockRow(Pane row, Label clock, ProgressBar bar, Effects effects, Messages messages) {
    void bind(ObservableValue<Gauge> gauge) {
        gauge.subscribe(this::warn);
        clock.textProperty().bind(gauge.map(Gauge::text));
        bar.progressProperty().bind(gauge.map(Gauge::share));
        Nodes.styleWhen(row, "urgent", gauge.map(Gauge::urgent));
    }

    private void warn(Gauge before, Gauge now) {
        now.warningAfter(before, messages).ifPresent(effects::announce);
        if (now.urgent() && now.seconds() > 0 && now.seconds() < before.seconds()) {
            effects.play(Sound.SECOND);
        }
    }
}
