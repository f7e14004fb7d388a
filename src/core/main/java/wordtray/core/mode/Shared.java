package wordtray.core.mode;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.core.game.Game;
import wordtray.core.game.RoundCode;
import wordtray.core.words.Answer;

/** The board of a friend's code, under its rules and clock. Of a challenger's words, only those that score are kept. */
public record Shared(RoundCode code) implements Mode {

    @Override
    public Game deal(DealContext context) {
        Game game = context.dealerForCode(code.language())
                .on(code.board(), context.classic().withRules(code.rules()).withClock(code.clock()));
        Set<String> good = game.puzzle().allAnswers().stream().map(Answer::text).collect(Collectors.toSet());
        return game.withOpponents(code.challenge().stream()
                .map(challenge -> Opponent.of(
                        new Contestant.Person(challenge.name()),
                        challenge.words().stream()
                                .filter(good::contains)
                                .distinct()
                                .toList()))
                .toList());
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.SHARED);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.SHARED;
    }

    @Override
    public boolean showsHighScores() {
        return false;
    }
}
