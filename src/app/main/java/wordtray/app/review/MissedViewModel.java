package wordtray.app.review;

import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Cell;
import wordtray.core.coach.Breakdown;
import wordtray.core.mode.Round;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.words.Answer;
import wordtray.service.round.DailyService;
import wordtray.service.round.RoundService;
import wordtray.text.Messages;

/** The table of missed words and its filters. Today's daily board's are sealed until the player asks for them. */
public final class MissedViewModel {
    private final ObjectProperty<Boolean> everydayOnly = new SimpleObjectProperty<>();
    private final ObjectProperty<Optional<Cell>> die = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty sealed = new SimpleBooleanProperty();
    private final StringProperty filter = new SimpleStringProperty("");
    private final WordRows<Answer> rows;
    private final StringBinding total;
    private final Round round;
    private final Scorecard card;
    private final RoundService rounds;
    private final Tasks tasks;
    private final Messages messages;
    private final Navigator navigator;

    public MissedViewModel(
            Round round, DailyService daily, RoundService rounds, Tasks tasks, Messages messages, Navigator navigator) {
        this.round = round;
        this.card = round.scorecard();
        this.rounds = rounds;
        this.tasks = tasks;
        this.messages = messages;
        this.navigator = navigator;
        this.rows = new WordRows<>(card.missed(), Answer::text);
        this.total = Bindings.createStringBinding(this::describeTotal, rows.shown(), everydayOnly, sealed);
        everydayOnly.set(isOfferingTiers() && round.mode().isPlayed());
        sealed.set(daily.seals(round));
        Stream.of(everydayOnly, die, sealed, filter).forEach(value -> value.subscribe((_, _) -> applyFilters()));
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
    public String getPlaceholder() {
        return messages.get(card.missed().isEmpty() ? "review.noneMissed" : "review.noMatch");
    }

    public Map<Cell, Integer> pointsByDie() {
        return Breakdown.missedByDie(card);
    }

    /** Keeps the missed words that run through a die, or all of them again if it was already chosen. */
    public void toggleDie(Cell cell) {
        die.set(Optional.of(cell).filter(_ -> !sealed.get() && !die.get().equals(Optional.of(cell))));
    }

    public void clearDie() {
        die.set(Optional.empty());
    }

    /** Empty if no die is chosen. */
    public ObservableValue<String> dieFilter() {
        return die.map(chosen -> chosen.map(cell -> messages.get(
                        "review.through", card.puzzle().board().face(cell).label(), cell.row() + 1, cell.column() + 1))
                .orElse(""));
    }

    public BooleanExpression sealedProperty() {
        return sealed;
    }

    public boolean isSealed() {
        return sealed.get();
    }

    public String getSealedTitle() {
        return messages.get("sealed.title", card.missed().size());
    }

    public void keepLooking() {
        navigator.overtime(round);
    }

    public void reveal() {
        sealed.set(false);
        tasks.run(
                () -> {
                    rounds.reveal(round);
                    return true;
                },
                _ -> {});
    }

    String letters() {
        return card.puzzle().dictionary().folding().fold(filter.get().strip());
    }

    private void applyFilters() {
        rows.keep(
                letters(),
                answer -> !sealed.get()
                        && (answer.isEveryday() || !everydayOnly.get())
                        && die.get().map(answer.trace()::contains).orElse(true));
    }

    private String describeTotal() {
        Totals shown = Totals.of(sealed.get() ? card.missed() : rows.shown());
        String kind = round.mode().isPlayed() ? "missed.total" : "missed.solved";
        return messages.get(
                everydayOnly.get() && !sealed.get() ? kind + ".everyday" : kind, shown.words(), shown.points());
    }
}
