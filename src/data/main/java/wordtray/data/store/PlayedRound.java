package wordtray.data.store;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordtray.core.coach.Hints;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Standing;
import wordtray.core.round.Allowance;
import wordtray.core.round.Entry;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Referee;
import wordtray.core.round.Round;
import wordtray.core.round.Ruling;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Ticker;
import wordtray.core.rules.ClockRule;
import wordtray.core.words.Answer;
import wordtray.data.code.RoundCode;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;
import wordtray.data.text.PlayerName;
import wordtray.data.text.Wording;

/**
 * A round as far as it has got. Immutable, so it can be saved on another thread.
 *
 * @param token names the round in the store
 */
public record PlayedRound(long token, Game game, Duration elapsed, List<Entry> entries, Hints hints) {
    /** A token is also a position in the lock file, so it stays well within what file systems allow. */
    private static final long TOKENS = 1L << 53;

    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(2);

    public static PlayedRound begin(Game game) {
        return new PlayedRound(new SecureRandom().nextLong(1, TOKENS), game, Duration.ZERO, List.of(), Hints.NONE);
    }

    /** The round to play on with, paused. */
    public Round round(Ticker ticker) {
        return new Round(game.puzzle(), game.kind().clock(), ticker, elapsed, entries);
    }

    public PlayedRound upTo(Round round) {
        return new PlayedRound(token, game, round.elapsed(), round.entries(), hints);
    }

    public PlayedRound withHints(Hints taken) {
        return new PlayedRound(token, game, elapsed, entries, taken);
    }

    /** A round at the table, with its players' words. Its own entries are the good words that any of them found. */
    public PlayedRound withPlayers(List<Opponent> players) {
        List<Entry> pooled = players.stream()
                .flatMap(player -> player.words().stream())
                .map(new Referee(game.puzzle())::judge)
                .filter(Ruling::isAccepted)
                .map(ruling -> new Entry(ruling, elapsed))
                .toList();
        return new PlayedRound(token, game.withOpponents(players), elapsed, pooled, hints);
    }

    /** Whether the round has gone on far enough from here to be saved again: by a word, or by two seconds. */
    public boolean isBehind(Round round) {
        return round.entries().size() > entries.size()
                || round.elapsed().minus(elapsed).compareTo(SAVE_INTERVAL) >= 0;
    }

    public Duration timeLeft() {
        return Allowance.of(game.kind().clock(), entries).timeLeft(elapsed);
    }

    public Duration span() {
        return game.kind().clock().span(elapsed);
    }

    public Scorecard scorecard() {
        return new Scorecard(game.puzzle(), entries);
    }

    /** Why the round cannot make a high score, if it cannot. */
    public Optional<String> whyUnranked() {
        if (!game.origin().ranks()) {
            return Optional.of(Wording.say("unranked." + game.origin()));
        }
        ClockRule clock = game.kind().clock();
        if (addedScore() > 0 && !clock.isFixed() && !clock.equals(ClockRule.UNTIMED)) {
            // On these clocks a word is worth more than its points.
            return Optional.of(Wording.say("unranked.added"));
        }
        return hints.asked().isEmpty() ? Optional.empty() : Optional.of(Wording.say("unranked.hints"));
    }

    /** What to say beside the high scores if the round, or part of its score, does not count there. */
    public Optional<String> rankingRemark() {
        return whyUnranked()
                .or(() -> Optional.of(addedScore())
                        .filter(points -> points > 0)
                        .map(points -> Wording.say("scores.added", points)));
    }

    /** The points from words that the player added to the language. */
    public int addedScore() {
        return entries.stream()
                .map(Entry::ruling)
                .filter(ruling -> game.added().contains(ruling.word()))
                .mapToInt(Ruling::points)
                .sum();
    }

    /** The player first, unless the round was at the table, and then the others. Empty for a round played alone. */
    public List<Standing> standings() {
        List<Opponent> players = new ArrayList<>();
        if (game.origin() != Origin.TABLE && !game.opponents().isEmpty()) {
            players.add(Opponent.of(Wording.say("player.you"), foundWords()));
        }
        game.opponents().forEach(other -> players.add(other.until(span())));
        return Standing.of(game.puzzle(), players);
    }

    /** Whether the family filter lets another player's word be shown. It does if the word was entered here. */
    public boolean mayShow(String word) {
        Puzzle puzzle = game.puzzle();
        return puzzle.dictionary().find(word).map(puzzle::shows).orElse(true)
                || game.origin() == Origin.TABLE
                || foundWords().contains(word);
    }

    public RoundCode code() {
        return new RoundCode(
                game.language(),
                game.puzzle().board(),
                game.kind().rules(),
                game.kind().clock(),
                Optional.empty());
    }

    public RoundCode challenge(PlayerName from) {
        return code().from(
                        from,
                        foundWords().stream()
                                .filter(word -> !game.added().contains(word))
                                .toList());
    }

    private List<String> foundWords() {
        return scorecard().found().stream().map(Answer::text).toList();
    }
}
