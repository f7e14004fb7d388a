package wordtray.service.round;

import java.util.List;
import java.util.Optional;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Standing;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.game.RoundCode;
import wordtray.core.history.PlayedRound;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Shared;
import wordtray.lexicon.files.BoardWriter;
import wordtray.service.history.ScoreService;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.store.ReplyRows;

/** Decides what a friend's code leads to, and keeps the replies to rounds that have been played. */
public final class CodeService {
    /** What a code leads to. */
    public sealed interface Next {
        record Play(Mode mode) implements Next {}

        /** Today's daily board, which was begun and left. */
        record Resume(LiveRound round) implements Next {}

        /** The round that was already played on its board, against the challenger if there is one. */
        record Compare(PlayedRound round) implements Next {}

        /** The player's own challenge. */
        record Own(PlayedRound round) implements Next {}
    }

    private record ReplyKey(long token, String name) {}

    private final Storage storage;
    private final SettingsService settings;
    private final ScoreService scores;
    private final DailyService daily;
    private final RoundService rounds;

    public CodeService(
            Storage storage, SettingsService settings, ScoreService scores, DailyService daily, RoundService rounds) {
        this.storage = storage;
        this.settings = settings;
        this.scores = scores;
        this.daily = daily;
        this.rounds = rounds;
    }

    /** Slow. A plain code is played afresh, unless it holds today's daily board. */
    public Next open(RoundCode code) {
        Optional<Daily> today = daily.inCode(code);
        Optional<PlayedRound> played =
                today.isPresent() || code.challenge().isPresent() ? firstPlayed(code) : Optional.empty();
        return played.map(round -> compare(round, code))
                .or(() -> today.flatMap(mode -> resume(mode, code)))
                .orElseGet(() -> new Next.Play(new Shared(code)));
    }

    /** Any later round on the board had seen its words. */
    private Optional<PlayedRound> firstPlayed(RoundCode code) {
        return storage
                .roundsOrNone(
                        settings.familyFilter(),
                        transaction -> transaction
                                .rounds()
                                .findAll(transaction.history().onBoard(BoardWriter.line(code.board()))))
                .stream()
                .filter(round -> !round.mode().isParty() && round.game().code().equals(code.plain()))
                .findFirst();
    }

    private Next compare(PlayedRound round, RoundCode code) {
        if (code.challenge().isEmpty()) {
            return new Next.Compare(round);
        }
        RoundCode.Challenge friend = code.challenge().orElseThrow();
        if (code.equals(round.challenge(scores.lastName()))) {
            return new Next.Own(round);
        }
        Contestant sender = new Contestant.Person(friend.name());
        PlayedRound compared = round.against(friend);
        if (round.game().opponents().stream().map(Opponent::who).noneMatch(sender::equals)) {
            List<Standing> both = compared.standings();
            ReplyRows.Reply reply = new ReplyRows.Reply(
                    new RoundCode.Challenge(
                            friend.name(),
                            compared.game().opponents().getFirst().words()),
                    both.getFirst().points(),
                    both.getLast().points());
            storage.write(
                    new ReplyKey(round.token(), friend.name()),
                    transaction -> transaction.replies().add(round.token(), reply));
            storage.backUpSoon();
        }
        return new Next.Compare(compared);
    }

    private Optional<Next> resume(Daily today, RoundCode code) {
        Optional<LiveRound> left = storage.callOr(
                        Optional.<DailyCalendar.Try>empty(),
                        transaction -> transaction.daily(code.language()).tryOn(today.day()))
                .flatMap(begun -> rounds.resume(begun.token()));
        left.ifPresent(round -> code.challenge().ifPresent(round::challenge));
        return left.map(Next.Resume::new);
    }
}
