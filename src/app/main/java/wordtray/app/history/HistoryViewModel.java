package wordtray.app.history;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Deletions;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.HistoryItem;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Trait;
import wordtray.core.players.FriendId;
import wordtray.core.puzzle.Puzzle;
import wordtray.service.history.HistoryService;
import wordtray.service.history.ResultService;
import wordtray.text.Messages;
import wordtray.text.script.Csv;
import wordtray.text.script.HistoryCsv;

/** The finished rounds, read a page at a time as the player scrolls, and what can be done with them. */
public final class HistoryViewModel {
    private static final int READ_AHEAD = 60;

    private record Page(List<HistoryItem> rounds, Map<Long, RoundResult> results, Map<Long, Puzzle> puzzles) {}

    private final ObservableList<HistoryItem> rounds = FXCollections.observableArrayList();
    private final IntegerProperty total = new SimpleIntegerProperty();
    private final BooleanProperty loaded = new SimpleBooleanProperty();

    private final ObservableValue<Boolean> empty = Bindings.isEmpty(rounds);
    private final ObservableValue<String> count;
    private final LatestTask paging;
    private final LatestTask counting;
    private final Deletions deletions;
    private long readUpTo = HistoryService.NEWEST;
    private boolean canReadMore = true;

    private final Map<Long, RoundResult> known = new HashMap<>();
    private final Map<Long, Puzzle> puzzles = new HashMap<>();
    private final HistoryService history;
    private final ResultService results;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    public HistoryViewModel(
            HistoryService history,
            ResultService results,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.history = history;
        this.results = results;
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        this.navigator = navigator;
        this.count = total.map(number -> number.intValue() == 0 ? "" : messages.get("history.count", number));
        this.paging = new LatestTask(tasks);
        this.counting = new LatestTask(tasks);
        this.deletions = new Deletions(tasks, notices);
        reach(0);
        recount();
    }

    @Bound
    public ObservableList<HistoryItem> rounds() {
        return rounds;
    }

    @Bound
    public ObservableValue<Boolean> loaded() {
        return loaded;
    }

    @Bound
    public ObservableValue<Boolean> empty() {
        return empty;
    }

    @Bound
    public ObservableValue<String> count() {
        return count;
    }

    /** How a round was played, which its set, its match or its opponents may say better than its mode does. */
    public String kind(HistoryItem round) {
        if (!round.set().isEmpty()) {
            return Messages.excerpt(round.set());
        }
        boolean challenged = !round.kind().isDaily()
                && resultOf(round).stream()
                        .flatMap(result -> result.scoreline().scores().stream())
                        .anyMatch(score -> score.who().id() instanceof FriendId);
        String label = round.seeded()
                        && round.mode().has(Trait.RANKS)
                        && resultOf(round).stream()
                                .allMatch(result -> result.scoreline().isEmpty())
                ? "SEEDED"
                : round.mode().label();
        return resultOf(round)
                .flatMap(RoundResult::match)
                .map(RoundResult.MatchResult::match)
                .map(match -> messages.get("history.party", match.round(), match.rounds()))
                .orElseGet(() -> messages.get(challenged ? "share.challenge" : "history.kind." + label));
    }

    /** A puzzle's stars, or who won, or else the level. */
    public String result(HistoryItem round) {
        return puzzleOf(round)
                .map(puzzle -> messages.get("puzzle.stars", puzzle.stars()))
                .or(() -> resultOf(round).map(messages.results()::summary))
                .orElse("");
    }

    /** A puzzle has no score. Nor has a round that is nobody's own, whose words are pooled. */
    public String score(HistoryItem round) {
        return !round.mode().has(Trait.PERSONAL) || puzzleOf(round).isPresent()
                ? ""
                : messages.get("outOf", round.found().points(), round.possible().points());
    }

    /** A puzzle counts only the words that it asks for. */
    public String words(HistoryItem round) {
        return puzzleOf(round)
                .map(puzzle ->
                        messages.get("outOf", puzzle.found(), puzzle.blanks().size()))
                .orElseGet(() -> messages.get(
                        "outOf", round.found().words(), round.possible().words()));
    }

    /** A row has come into view. */
    public void reach(int row) {
        if (canReadMore && row + READ_AHEAD >= rounds.size()) {
            canReadMore = false;
            long before = readUpTo;
            paging.run(() -> read(before), this::append);
        }
    }

    public void review(HistoryItem round) {
        navigator.review(round.token(), () -> gone(round));
    }

    public void replay(HistoryItem round) {
        navigator.replay(round.token(), () -> gone(round));
    }

    public void delete(HistoryItem round) {
        if (rounds.remove(round)) {
            tasks.run(() -> history.delete(round.token()), undo -> {
                recount();
                deletions.offer(
                        messages.get("history.deleted", messages.dateAndTime(round.finishedAt())),
                        undo,
                        this::readAgain);
            });
        }
    }

    @Bound
    public void deleteAll() {
        deletions.delete(messages.get("history.deletedAll"), history::deleteAll, this::readAgain);
    }

    public void export(Path file) {
        tasks.waitFor(
                messages.get("history.exporting"),
                progress -> {
                    double total = Math.max(1, history.count());
                    AtomicInteger written = new AtomicInteger();
                    Csv.save(file, out -> {
                        HistoryCsv.write(
                                history.all().peek(_ -> progress.reach(written.getAndIncrement() / total)), out);
                        progress.reach(1);
                    });
                    return file;
                },
                saved -> notices.inform(messages.get("history.exported", saved)),
                () -> {});
    }

    private Page read(long before) {
        List<HistoryItem> page = history.page(before);
        Map<Long, RoundResult> found = results.of(page);
        // Reading a whole round is slow, and one with a level or a winner was no puzzle.
        List<Long> undecided = found.entrySet().stream()
                .filter(result -> result.getValue().level().isEmpty()
                        && result.getValue().scoreline().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        return new Page(page, found, history.puzzles(undecided));
    }

    private void append(Page read) {
        List<HistoryItem> page = read.rounds();
        known.putAll(read.results());
        puzzles.putAll(read.puzzles());
        canReadMore = !page.isEmpty();
        readUpTo = canReadMore ? page.getLast().order() : readUpTo;
        rounds.addAll(page);
        loaded.set(true);
    }

    private Optional<RoundResult> resultOf(HistoryItem round) {
        return Optional.ofNullable(known.get(round.token()));
    }

    private Optional<Puzzle> puzzleOf(HistoryItem round) {
        return Optional.ofNullable(puzzles.get(round.token()));
    }

    private void readAgain() {
        canReadMore = false;
        loaded.set(false);
        paging.run(() -> read(HistoryService.NEWEST), page -> {
            rounds.clear();
            append(page);
        });
        recount();
    }

    private void recount() {
        counting.run(history::count, total::set);
    }

    private void gone(HistoryItem round) {
        rounds.remove(round);
        notices.inform(messages.get("history.gone"));
    }
}
