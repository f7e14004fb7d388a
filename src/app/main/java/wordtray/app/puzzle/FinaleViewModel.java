package wordtray.app.puzzle;

import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Sequel;
import wordtray.core.mode.Trait;
import wordtray.core.puzzle.Puzzle;
import wordtray.core.puzzle.Trail;
import wordtray.text.Messages;

/** What a puzzle came to once its last word was found, and where to go from there. */
public final class FinaleViewModel {
    private final Round round;
    private final Puzzle puzzle;
    private final Messages messages;
    private final Navigator navigator;

    public FinaleViewModel(Round round, Messages messages, Navigator navigator) {
        this.round = round;
        this.puzzle = round.puzzle();
        this.messages = messages;
        this.navigator = navigator;
    }

    /** Whether the player may not be able to read yet. */
    @Bound
    public boolean isWordless() {
        return puzzle.hasPictures();
    }

    @Bound
    public String figures() {
        return messages.get(
                "puzzle.figures",
                messages.clock(round.elapsed()),
                puzzle.hints(),
                puzzle.bonus().size());
    }

    /** A few lines for a chat, which give away no word and no letter. */
    public String result() {
        return String.join(
                "\n",
                messages.get("title") + " · " + messages.games().title(round),
                "⭐".repeat(puzzle.stars()) + " " + messages.get("round.rivalWords", puzzle.found()),
                figures());
    }

    @Bound
    public String nextLabel() {
        return messages.get(
                round.mode().sequel() instanceof Sequel.Play(Mode next)
                                && next.type().has(Trait.RANKS)
                        ? "puzzle.round"
                        : "puzzle.next");
    }

    /** The last puzzle of a chapter leads to the map, which shows how far the player has come. */
    @Bound
    public void next() {
        if (round.mode().placeOnTrail().stream().anyMatch(number -> number % Trail.CHAPTER == 0)) {
            navigator.go(Destination.TRAIL);
        } else if (round.mode().sequel() instanceof Sequel.Play(Mode mode)) {
            navigator.play(mode);
        }
    }

    @Bound
    public void review() {
        navigator.finished(round);
    }
}
