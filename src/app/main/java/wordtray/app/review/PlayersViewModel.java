package wordtray.app.review;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Navigator;
import wordtray.core.mode.Round;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.round.Entry;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Standing;
import wordtray.text.Messages;

/** Who found what, in a round with several players. */
public final class PlayersViewModel {
    /** A player's word. The family filter may have taken its text away. */
    public record Line(String text, String outcome, boolean shared, Optional<EntryRow> entry) {}

    private final Round round;
    private final List<Standing> standings;
    private final Consumer<EntryRow> show;
    private final Messages messages;
    private final Navigator navigator;

    /** The consumer shows a word's path and meaning. */
    public PlayersViewModel(Round round, Consumer<EntryRow> show, Messages messages, Navigator navigator) {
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
                .map(claim -> line(claim, round.rulesOf(player.who().id())))
                .toList();
    }

    /** Words from paper were typed in, and so may need correcting. */
    public boolean canEdit() {
        List<Participant> players = round.participants();
        return players.isEmpty()
                || players.stream()
                        .anyMatch(player -> player.id() instanceof GuestId && player.input() == Input.PENCIL);
    }

    public void edit() {
        navigator.tally(round);
    }

    public void select(Line line) {
        line.entry().ifPresent(show);
    }

    private Line line(Standing.Claim claim, RuleSet rules) {
        Optional<EntryRow> entry = Optional.of(EntryRow.of(
                        new Entry(claim.ruling(), Duration.ZERO), round.game().solved(), messages))
                .filter(row -> round.mayShow(row.word()));
        return new Line(
                entry.map(EntryRow::spelling).orElse(messages.get("player.hidden")),
                messages.games().outcome(claim, rules),
                claim.shared(),
                entry);
    }
}
