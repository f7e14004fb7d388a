package wordtray.app.modes;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.controls.Tile;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.players.Participant;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Entry;
import wordtray.core.rules.Preset;
import wordtray.core.scoring.HeadToHead;
import wordtray.service.deal.DealService;
import wordtray.service.history.ResultService;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** The rivals to choose from, how each plays, and the player's record against each. */
public final class RivalsViewModel {
    private final ObjectProperty<Map<ParticipantId, HeadToHead>> records = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<List<Participant>> atPlay = new SimpleObjectProperty<>(List.of());
    private final List<Choice<Optional<Strength>>> seats;

    private final SettingsService settings;
    private final Messages messages;
    private final Navigator navigator;

    public RivalsViewModel(
            SettingsService settings,
            ResultService results,
            DealService dealing,
            Tasks tasks,
            Messages messages,
            Navigator navigator) {
        SettingChoices choices = new SettingChoices(settings, messages);
        this.settings = settings;
        this.messages = messages;
        this.navigator = navigator;
        this.seats = Settings.RIVALS.stream()
                .map(seat -> choices.of(
                        seat,
                        Settings.rivalChoices(seat),
                        rival -> rival.map(messages.games()::strength).orElse(messages.get("rivals.nobody"))))
                .toList();
        tasks.run(results::headToHead, records::set);
        tasks.run(dealing::rivalsAtPlay, atPlay::set);
    }

    /** The first is always taken. */
    public Choice<Optional<Strength>> seat(int index) {
        return seats.get(index);
    }

    public ObservableValue<Tile.Caption> caption(Strength rival) {
        return records.map(all -> new Tile.Caption(
                messages.get("rivals.style." + rival), messages.results().record(HeadToHead.against(rival, all))));
    }

    public ObservableValue<Boolean> isNextToBeat(Strength rival) {
        return records.map(all -> HeadToHead.nextToBeat(all).equals(Optional.of(rival)));
    }

    /** What a rival found in the {@linkplain #sampleTime time} of one classic round. */
    public ObservableValue<List<Entry>> sample(Strength rival) {
        return atPlay.map(all -> all.stream()
                .filter(playing -> playing.who().is(RivalId.first(rival)))
                .flatMap(playing -> playing.until(sampleTime()).entries().stream())
                .toList());
    }

    public Duration sampleTime() {
        return Preset.CLASSIC.clock().start();
    }

    @Bound
    public void play() {
        navigator.play(settings.rivals());
    }
}
