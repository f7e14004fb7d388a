package wordtray.app.reveal;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import wordtray.app.scene.Bound;
import wordtray.core.board.Trace;
import wordtray.core.craft.Target;
import wordtray.core.party.Reveal;
import wordtray.core.players.Nametag;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Standing;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/** Goes through a finished round word by word: first those that are struck out, and then those that score. */
public final class RevealViewModel {
    /**
     * One moment of the reveal.
     *
     * @param struck how many of the shared words have been struck out, while they are showing
     * @param word empty while the shared words are showing, and if the family filter hides it
     * @param points the round's so far
     * @param pause how long it stays up
     */
    public record Moment(
            String headline,
            OptionalInt struck,
            String word,
            Trace trace,
            String caption,
            Scoreline points,
            Duration pause) {}

    /** Any more would not fit, or be read. */
    private static final int MOST_SHARED = 12;

    private static final int NAMED_FINDERS = 3;

    private final ReadOnlyObjectWrapper<Moment> moment = new ReadOnlyObjectWrapper<>();
    private final Reveal reveal;
    private final List<Scoreline> earlier;
    private final String title;
    private final Runnable done;
    private final List<Reveal.Step> shared;
    private final Pace pace;
    private final Messages messages;
    private int step;

    /** Takes the points of the match's earlier rounds, and what to do once the last word has been shown. */
    public RevealViewModel(Reveal reveal, List<Scoreline> earlier, String title, Runnable done, Messages messages) {
        this.reveal = reveal;
        this.earlier = earlier;
        this.title = title;
        this.done = done;
        this.messages = messages;
        this.shared = reveal.cancelled().stream()
                .filter(Reveal.Step::shown)
                .limit(MOST_SHARED)
                .toList();
        this.pace = new Pace(
                shared.size(),
                reveal.scored().stream().map(word -> word.answer().length()).toList());
        moment.set(new Moment(
                messages.get("round.timeUp"), OptionalInt.empty(), "", Trace.EMPTY, "", reveal.after(0), Pace.BREATH));
    }

    /** A few players by their names, and more by their number. */
    static String names(List<Nametag> finders, Messages messages) {
        return finders.size() > NAMED_FINDERS
                ? messages.get("lobby.count", finders.size())
                : messages.games().names(finders);
    }

    public Reveal reveal() {
        return reveal;
    }

    public List<Scoreline> earlier() {
        return earlier;
    }

    public ReadOnlyObjectProperty<Moment> moment() {
        return moment.getReadOnlyProperty();
    }

    @Bound
    public String title() {
        return title;
    }

    @Bound
    public String scoring() {
        return messages.results().scoring(reveal.round().mode().scoring());
    }

    /** Each word that is struck out, with who shared it. */
    public List<String> sharedWords() {
        return shared.stream()
                .map(word -> word.answer().text())
                .map(word -> messages.get(
                        "reveal.dispute",
                        reveal.round().game().spelling(word),
                        names(reveal.findersOf(word), messages)))
                .toList();
    }

    /** The current moment has been up for long enough. */
    public void advance() {
        int word = step - shared.size();
        if (word < 0) {
            showShared(step);
        } else if (word < reveal.scored().size()) {
            showScored(word);
        } else {
            skip();
        }
        step++;
    }

    @Bound
    public void skip() {
        done.run();
    }

    private void showShared(int index) {
        moment.set(new Moment(
                messages.get("reveal.shared", reveal.cancelled().size()),
                OptionalInt.of(index + 1),
                "",
                shared.get(index).answer().trace(),
                "",
                reveal.after(0),
                pace.ofShared(index)));
    }

    private void showScored(int index) {
        Reveal.Step word = reveal.scored().get(index);
        Answer answer = word.answer();
        if (reveal.round().mode().scoring().isLesson()) {
            moment.set(new Moment(
                    reveal.round().game().spelling(answer.text()),
                    OptionalInt.empty(),
                    answer.text().toUpperCase(Locale.ROOT),
                    answer.trace(),
                    messages.get(
                                    "report.score",
                                    word.finders().size(),
                                    reveal.standings().size()) + "\n" + clueOf(answer),
                    reveal.after(index + 1),
                    Pace.TARGET));
            return;
        }
        boolean alone = reveal.findersOf(answer.text()).size() == 1;
        int points = Standing.pooled(reveal.standings(), answer.text()::equals);
        moment.set(new Moment(
                messages.get("reveal.length", answer.length()),
                OptionalInt.empty(),
                word.shown() ? reveal.round().game().capitals(answer.text()) : "",
                word.shown() ? answer.trace() : Trace.EMPTY,
                messages.get(
                        word.shown() ? "reveal.found" : "reveal.hidden",
                        alone ? 1 : 2,
                        names(word.finders(), messages),
                        points),
                reveal.after(index + 1),
                pace.ofScored(index)));
    }

    private String clueOf(Answer answer) {
        return reveal.round().game().targets().all().stream()
                .filter(target -> target.word().equals(answer.text()))
                .map(Target::clue)
                .findFirst()
                .orElse("");
    }
}
