package wordtray.app.review;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.mode.DailyPuzzle;
import wordtray.core.mode.Round;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.words.Answer;
import wordtray.service.round.DailyService;
import wordtray.text.Messages;

/** The table of missed words and its filters. Today's daily board's are sealed until the player asks for them. */
public final class MissedViewModel {
    private final ObjectProperty<Boolean> everydayOnly = new SimpleObjectProperty<>();

    private final BooleanProperty sealed = new SimpleBooleanProperty();
    private final StringProperty filter = new SimpleStringProperty("");
    private final WordRows<Answer> rows;
    private final StringBinding total;
    private final Round round;
    private final Scorecard card;
    private final DailyService daily;
    private final Messages messages;
    private final Navigator navigator;

    public MissedViewModel(Round round, DailyService daily, Tasks tasks, Messages messages, Navigator navigator) {
        this.round = round;
        this.card = round.scorecard();
        this.daily = daily;
        this.messages = messages;
        this.navigator = navigator;
        this.rows = new WordRows<>(card.missed(), Answer::text);
        this.total = Bindings.createStringBinding(this::describeTotal, rows.shown(), everydayOnly, sealed);
        everydayOnly.set(isOfferingTiers() && round.mode().isPlayed());
        sealed.set(daily.seals(round));
        Stream.of(everydayOnly, sealed, filter).forEach(value -> value.subscribe((_, _) -> applyFilters()));
        applyFilters();
        if (sealed.get()) {
            tasks.run(() -> daily.isRevealed(round), revealed -> sealed.set(sealed.get() && !revealed));
        }
    }

    public WordRows<Answer> rows() {
        return rows;
    }

    /** Whether some of the words are everyday ones, and some are not. */
    public boolean isOfferingTiers() {
        int everyday = card.everydayMissed().size();
        return round.game().hasTiers()
                && everyday > 0
                && everyday < card.missed().size();
    }

    public Choice<Boolean> everydayOnly() {
        return new Choice<>(
                everydayOnly,
                List.of(true, false),
                only -> only
                        ? messages.get("missed.everyday", card.everydayMissed().size())
                        : messages.get("missed.all", card.missed().size()));
    }

    /** The letters that a word must hold. They filter the player's own words too. */
    public StringProperty filterProperty() {
        return filter;
    }

    /** The count and the points of the words that are showing. */
    public ObservableValue<String> total() {
        return total;
    }

    /** What the table says when it has no rows. */
    @Bound
    public String placeholder() {
        return messages.get(card.missed().isEmpty() ? "review.noneMissed" : "review.noMatch");
    }

    @Bound
    public BooleanExpression sealed() {
        return sealed;
    }

    @Bound
    public String sealedTitle() {
        return messages.get("sealed.title", card.everydayMissed().size());
    }

    @Bound
    public void keepLooking() {
        navigator.play(new DailyPuzzle(round.mode().dailyDate().orElseThrow()));
    }

    @Bound
    public void reveal() {
        sealed.set(false);
        daily.reveal(round);
    }

    String letters() {
        return card.solved().dictionary().folding().fold(filter.get().strip());
    }

    private void applyFilters() {
        rows.keep(letters(), answer -> !sealed.get() && (answer.isEveryday() || !everydayOnly.get()));
    }

    private String describeTotal() {
        Totals shown = Totals.of(sealed.get() ? card.everydayMissed() : rows.shown());
        String kind = round.mode().isPlayed() ? "missed.total" : "missed.solved";
        return messages.get(
                everydayOnly.get() || sealed.get() ? kind + ".everyday" : kind, shown.words(), shown.points());
    }
}
