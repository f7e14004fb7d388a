package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wordtray.core.game.Game;
import wordtray.core.game.ShareCode;
import wordtray.core.players.Participant;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.puzzle.Hints;
import wordtray.core.puzzle.Puzzle;
import wordtray.core.rivals.Ladder;
import wordtray.core.round.Allowance;
import wordtray.core.round.Entry;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.round.Ticker;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Standing;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Answer;

/**
 * A round as far as it has got, finished or not. It is immutable, so it can be saved on another thread.
 *
 * @param token names the round wherever it is kept
 * @param player who dealt it, and so has it in their history
 * @param turns how many quarter turns the player has given the tray
 */
public record Round(
        long token,
        PlayerId player,
        Mode mode,
        Game game,
        Duration elapsed,
        List<Participant> participants,
        Hints hints,
        int turns) {

    public Round {
        participants = List.copyOf(participants);
    }

    /** A round that has yet to start. */
    public Round(long token, PlayerId player, Mode mode, Game game, List<Participant> participants) {
        this(token, player, mode, game, Duration.ZERO, participants, Hints.NONE, 0);
    }

    /** Deals a round that has yet to start. */
    @Blocking
    public static Round deal(long token, Mode asked, DealContext context) {
        Mode mode = asked.resolve(context);
        Game game = mode.deal(context);
        return new Round(token, context.player().id(), mode, game, mode.seat(game, context));
    }

    /** The participant whose own round it is, if it is anyone's. */
    public Optional<Participant> owner() {
        return participants.stream().findFirst().filter(_ -> mode.type().has(Trait.PERSONAL));
    }

    /** Every participant but the owner. */
    public List<Participant> opponents() {
        return participants.subList(owner().isPresent() ? 1 : 0, participants.size());
    }

    /** The owner's entries, or with no owner, everyone's good words that may be shown. */
    public List<Entry> entries() {
        return owner().map(Participant::entries).orElseGet(() -> {
            Set<String> seen = new HashSet<>();
            return participants.stream()
                    .flatMap(participant -> participant.until(span()).entries().stream())
                    .filter(entry -> entry.ruling().isAccepted()
                            && mayShow(entry.ruling().word())
                            && seen.add(entry.ruling().word()))
                    .toList();
        });
    }

    /** The rules as they apply to one participant. */
    public RuleSet rulesOf(ParticipantId id) {
        RuleSet common = game.kind().rules();
        return participants.stream()
                .filter(participant -> participant.who().is(id))
                .findFirst()
                .map(participant -> participant.rules(common))
                .orElse(common);
    }

    /** A paused clock and a referee, to play on with from here. */
    public RoundRunner runner(Ticker ticker) {
        return new RoundRunner(
                game.solved(),
                isPuzzle() ? ClockRule.UNTIMED : game.kind().clock(),
                ticker,
                elapsed,
                owner().map(Participant::entries).orElse(List.of()));
    }

    /** This round as far as its runner has got. */
    public Round upTo(RoundRunner runner) {
        return new Round(
                token,
                player,
                mode,
                game,
                runner.elapsed(),
                withOwner(own -> own.withEntries(runner.entries()), opponents()),
                hints,
                turns);
    }

    /** This round as it is kept once it is over. */
    public Round ended() {
        return withParticipants(participants.stream()
                .map(participant -> mode.atEnd(participant, elapsed))
                .toList());
    }

    public Round withMode(Mode other) {
        return new Round(token, player, other, game, elapsed, participants, hints, turns);
    }

    public Round withGame(Game other) {
        return new Round(token, player, mode, other, elapsed, participants, hints, turns);
    }

    public Round withParticipants(List<Participant> others) {
        return new Round(token, player, mode, game, elapsed, others, hints, turns);
    }

    public Round withHints(Hints taken) {
        return new Round(token, player, mode, game, elapsed, participants, taken, turns);
    }

    /** This round with its tray given one more quarter turn. */
    public Round turned() {
        return new Round(token, player, mode, game, elapsed, participants, hints, turns + 1);
    }

    /** This round with some more of the owner's words, where they are good and new. */
    public Round carrying(List<String> words) {
        RoundRunner runner = runner(() -> 0);
        runner.resume();
        List<String> found = foundWords();
        words.stream()
                .distinct()
                .filter(word ->
                        !found.contains(word) && game.solved().dictionary().contains(word))
                .forEach(runner::enter);
        return upTo(runner);
    }

    public Round underFamilyFilter(boolean onNow) {
        return withGame(game.underFamilyFilter(onNow));
    }

    /** This round as a player's review shows it. A child's has only everyday words. */
    public Round reviewedBy(Player viewer) {
        return viewer.child() ? withGame(game.everydayOnly()) : this;
    }

    /** This round once a word that the list lacks has been allowed, or that has been taken back. */
    @Blocking
    public Round allowing(String word, boolean allowed) {
        Game changed = game.allowing(word, allowed);
        return withGame(changed)
                .withParticipants(participants.stream()
                        .map(participant -> participant.judgedBy(changed.solved()))
                        .toList());
    }

    /** This round against a friend's words, in place of any other opponents. The friend has none of the added words. */
    public Round against(ShareCode.Challenge friend) {
        return withParticipants(withOwner(
                own -> own.keeping(
                        entry -> !game.added().contains(entry.ruling().word())),
                List.of(friend.sender(game.solved()))));
    }

    /** Whether one player has it alone, with some words to find and no clock. */
    public boolean isPuzzle() {
        return owner().isPresent()
                && opponents().isEmpty()
                && mode.isPlayed()
                && (!game.targets().isEmpty() || game.kind().clock().equals(ClockRule.UNTIMED));
    }

    public Puzzle puzzle() {
        return Puzzle.of(game, scorecard(), hints);
    }

    /** Whether a player who left this round would lose anything if it were thrown away. */
    public boolean isWorthKeeping(LocalDate today) {
        return !entries().isEmpty() || !hints.asked().isEmpty() || mode.keepsEmptyRound(today);
    }

    public Duration timeLeft() {
        return Allowance.of(game.kind().clock(), entries()).timeLeft(elapsed);
    }

    public Duration span() {
        return game.kind().clock().span(elapsed);
    }

    public Scorecard scorecard() {
        return new Scorecard(game.solved(), entries());
    }

    /** How each participant did against the others. There are no standings in a round that was played alone. */
    public List<Standing> standings() {
        List<Participant> others =
                opponents().stream().map(other -> other.until(span())).toList();
        if (mode.scoring().isLesson()) {
            return Standing.inLesson(others, game.targets().words());
        }
        return others.isEmpty()
                ? List.of()
                : Standing.of(
                        withOwner(own -> own.keeping(entry -> entry.ruling().isAccepted()), others), mode.scoring());
    }

    public Scoreline scoreline() {
        return mode.scoring()
                .scoreline(standings(), scorecard(), game.targets())
                .ownedBy(owner().map(Participant::id));
    }

    /** The owner's score beside the rivals', if the clock allows a comparison. */
    @Blocking
    public Optional<Ladder> ladder() {
        return owner().filter(_ -> mode.isPlayed())
                .flatMap(_ -> Ladder.of(scorecard(), game.kind().clock()));
    }

    /** Whether the family filter lets someone's word be shown. It does if the owner found it too. */
    public boolean mayShow(String word) {
        SolvedBoard solved = game.solved();
        return solved.dictionary().find(word).map(solved::shows).orElse(true)
                || (owner().isPresent() && foundWords().contains(word));
    }

    /** A challenge needs words of the owner's, found on the clock that its code names. */
    public boolean canChallenge() {
        return owner().isPresent()
                && mode.puzzleId().isEmpty()
                && game.targets().isEmpty()
                && scorecard().score() > 0;
    }

    public ShareCode challenge(String from) {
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

    private List<Participant> withOwner(UnaryOperator<Participant> change, List<Participant> others) {
        return Stream.concat(owner().map(change).stream(), others.stream()).toList();
    }
}
