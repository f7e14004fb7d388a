package wordtray.app.review;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Navigator;
import wordtray.core.contest.Input;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Standing;
import wordtray.core.history.PlayedRound;
import wordtray.core.round.Entry;
import wordtray.core.rules.RuleSet;
import wordtray.text.Messages;

/** Who found what, in a round with several players. */
public final class PlayersViewModel {
    /** A player's word. The family filter may have taken its text away. */
    public record Line(String text, String outcome, boolean shared, Optional<EntryRow> entry) {}

    private final PlayedRound round;
    private final List<Standing> standings;
    private final Consumer<EntryRow> show;
    private final Messages messages;
    private final Navigator navigator;

    /** The consumer shows a word's path and meaning. */
    public PlayersViewModel(PlayedRound round, Consumer<EntryRow> show, Messages messages, Navigator navigator) {
        this.messages = messages;
        this.round = round;
        this.standings = round.standings();
        this.show = show;
        this.navigator = navigator;
    }

    public List<Standing> standings() {
        return standings;
    }

    public List<Line> lines(Standing player) {
        return player.claims().stream()
                .map(claim -> line(claim, round.game().rulesOf(player.who())))
                .toList();
    }

    /** Words from paper were typed in, and so may need correcting. */
    public boolean canEdit() {
        List<Opponent> players = round.game().opponents();
        return round.mode().isParty()
                && (players.isEmpty() || players.stream().anyMatch(player -> player.input() == Input.PENCIL));
    }

    public void edit() {
        navigator.tally(round);
    }

    public void select(Line line) {
        line.entry().ifPresent(show);
    }

    private Line line(Standing.Claim claim, RuleSet rules) {
        Optional<EntryRow> entry = Optional.of(EntryRow.of(
                        new Entry(claim.ruling(), Duration.ZERO), round.game().puzzle(), messages))
                .filter(row -> round.mayShow(row.word()));
        return new Line(
                entry.map(EntryRow::spelling).orElse(messages.get("player.hidden")),
                messages.games().outcome(claim, rules),
                claim.shared(),
                entry);
    }
}
