package wordtray.core.mode;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.core.game.Game;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;

/** The chosen game against computer rivals. */
public record Rivals(List<Strength> strengths) implements Mode {
    public static final ModeType TYPE = new ModeType(
            "RIVALS",
            Set.of(
                    Trait.PERSONAL,
                    Trait.RANKS,
                    Trait.FEEDS_LEVEL,
                    Trait.IN_CAREER,
                    Trait.SHOWS_HIGH_SCORES,
                    Trait.REVEALED),
            saved -> new Rivals(saved.participants().stream()
                    .flatMap(
                            other -> other.id() instanceof RivalId rival ? Stream.of(rival.strength()) : Stream.empty())
                    .toList()));

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Game deal(DealContext context) {
        return context.shake(context.options());
    }

    @Override
    public List<Participant> seat(Game game, DealContext context) {
        List<Participant> seated = new ArrayList<>(List.of(context.self()));
        for (Strength strength : strengths) {
            RivalId id =
                    RivalId.next(strength, seated.stream().map(Participant::id).toList());
            seated.add(context.dealer().play(Participant.of(Nametag.of(id), Input.COMPUTER), strength, game));
        }
        return seated;
    }

    @Override
    public Sequel sequel() {
        return new Sequel.Play(this);
    }
}
