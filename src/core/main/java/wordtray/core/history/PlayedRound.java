package wordtray.core.history;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordtray.core.coach.Habits;
import wordtray.core.coach.Hints;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Ladder;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Scoreline;
import wordtray.core.contest.Standing;
import wordtray.core.game.Game;
import wordtray.core.game.RoundCode;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Origin;
import wordtray.core.mode.Overtime;
import wordtray.core.round.Allowance;
import wordtray.core.round.Entry;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Round;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Ticker;
import wordtray.core.words.Answer;

/**
 * A round as far as it has got. Immutable, so it can be saved on another thread.
 *
 * @param token names the round wherever it is kept
 */
public record PlayedRound(long token, Mode mode, Game game, Duration elapsed, List<Entry> entries, Hints hints) {
    /** A round that has yet to start. */
    public PlayedRound(long token, Mode mode, Game game) {
        this(token, mode, game, Duration.ZERO, List.of(), Hints.NONE);
    }

    /** The round to play on with, paused. */
    public Round round(Ticker ticker) {
        return new Round(game.puzzle(), game.kind().clock(), ticker, elapsed, entries);
    }

    public PlayedRound upTo(Round round) {
        return new PlayedRound(token, mode, game, round.elapsed(), round.entries(), hints);
    }

    public PlayedRound withHints(Hints taken) {
        return new PlayedRound(token, mode, game, elapsed, entries, taken);
    }

    public PlayedRound underFamilyFilter(boolean onNow) {
        return new PlayedRound(token, mode, game.underFamilyFilter(onNow), elapsed, entries, hints);
    }

    public PlayedRound withGame(Game other) {
        return new PlayedRound(token, mode, other, elapsed, entries, hints);
    }

    /** The round as it is kept once it is over. A party's own entries are then the good words that anyone found. */
    public PlayedRound settled() {
        if (!mode.isParty()) {
            return this;
        }
        List<Entry> pooled = standings().stream()
                .flatMap(player -> player.claims().stream())
                .map(Standing.Claim::ruling)
                .filter(ruling -> ruling.isAccepted() && mayShow(ruling.word()))
                .distinct()
                .map(ruling -> new Entry(ruling, elapsed))
                .toList();
        return new PlayedRound(token, mode, game, elapsed, pooled, hints);
    }

    /** This round against a friend's words, in place of any other players. The friend has none of the added words. */
    public PlayedRound against(RoundCode.Challenge friend) {
        List<Entry> common = entries.stream()
                .filter(entry -> !game.added().contains(entry.ruling().word()))
                .toList();
        return new PlayedRound(token, mode, game.against(Optional.of(friend)), elapsed, common, hints);
    }

    /** Another round, which goes on from this daily one with no clock. */
    public PlayedRound inOvertime(long newToken) {
        Overtime overtime = new Overtime(mode.dailyDate().orElseThrow(), game);
        return new PlayedRound(newToken, overtime, overtime.game(), overtime.startsAt(), entries, Hints.NONE);
    }

    public Origin origin() {
        return mode.origin(game);
    }

    /** Whether a player who left this round would lose anything if it were thrown away. */
    public boolean isWorthKeeping(LocalDate today) {
        return entries.stream().anyMatch(entry -> entry.at().compareTo(mode.startsAt()) >= 0)
                || mode.keepsEmptyRound(elapsed, today);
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

    /** The round as statistics see it. */
    public Habits.Played played() {
        return new Habits.Played(scorecard(), span());
    }

    /** The player first, unless the round was at a party, and then the others. Empty for a round played alone. */
    public List<Standing> standings() {
        List<Opponent> players = new ArrayList<>();
        if (!mode.isParty() && !game.opponents().isEmpty()) {
            players.add(Opponent.of(new Contestant.You(), foundWords()));
        }
        game.opponents().forEach(other -> players.add(other.until(span())));
        return Standing.of(game.puzzle(), players, mode.scoring());
    }

    public Scoreline scoreline() {
        return mode.scoring().scoreline(standings(), scorecard());
    }

    /** Slow. The score beside the rivals', if it is one player's and the clock allows a comparison. */
    public Optional<Ladder> ladder() {
        return mode.isPlayed() && !mode.isParty()
                ? Ladder.of(scorecard(), game.kind().clock())
                : Optional.empty();
    }

    /** Whether the family filter lets another player's word be shown. It does if the player found it too. */
    public boolean mayShow(String word) {
        Puzzle puzzle = game.puzzle();
        return puzzle.dictionary().find(word).map(puzzle::shows).orElse(true)
                || (!mode.isParty() && foundWords().contains(word));
    }

    /** A challenge needs words of the player's own, all found in this round. */
    public boolean canChallenge() {
        return !mode.isParty() && mode.startsAt().isZero() && scorecard().score() > 0;
    }

    public RoundCode challenge(String from) {
        return game.code()
                .from(
                        from,
                        foundWords().stream()
                                .filter(word -> !game.added().contains(word))
                                .toList());
    }

    /** The words that scored, in ascending order. */
    public List<String> foundWords() {
        return scorecard().found().stream().map(Answer::text).toList();
    }
}
