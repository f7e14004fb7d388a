package wordtray.service.round;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.game.ShareCode;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Shared;
import wordtray.core.players.FriendId;
import wordtray.core.players.Participant;
import wordtray.core.scoring.Standing;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.language.Language;
import wordtray.service.history.ScoreService;
import wordtray.service.household.Household;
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
        record Compare(Round round) implements Next {}

        /** The player's own challenge. */
        record Own(Round round) implements Next {}
    }

    private record ReplyKey(long token, String name) {}

    private final Storage storage;
    private final Household household;
    private final SettingsService settings;
    private final ScoreService scores;
    private final DailyService daily;
    private final RoundService rounds;

    public CodeService(
            Storage storage,
            Household household,
            SettingsService settings,
            ScoreService scores,
            DailyService daily,
            RoundService rounds) {
        this.household = household;
        this.storage = storage;
        this.settings = settings;
        this.scores = scores;
        this.daily = daily;
        this.rounds = rounds;
    }

    /** A plain code is played afresh, unless it holds today's daily board. */
    @Blocking
    public Next open(ShareCode code) {
        Optional<Daily> today = Daily.inCode(code, Language.of(code.language()), daily.today());
        Optional<Round> played =
                today.isPresent() || code.challenge().isPresent() ? firstPlayed(code) : Optional.empty();
        return played.map(round -> compare(round, code))
                .or(() -> today.flatMap(mode -> resume(mode, code)))
                .orElseGet(() -> new Next.Play(new Shared(code)));
    }

    /** Any later round on the board had seen its words. */
    private Optional<Round> firstPlayed(ShareCode code) {
        return storage
                .roundsOrNone(
                        settings.familyFilter(),
                        transaction -> transaction
                                .rounds()
                                .findAll(transaction
                                        .history(Optional.of(household.current().id()))
                                        .onBoard(code.board())))
                .stream()
                .filter(round -> round.game().code().equals(code.plain()))
                .findFirst();
    }

    private Next compare(Round round, ShareCode code) {
        if (code.challenge().isEmpty()) {
            return new Next.Compare(round);
        }
        ShareCode.Challenge friend = code.challenge().orElseThrow();
        if (Stream.of(scores.usualName(), scores.lastTypedName())
                .map(round::challenge)
                .anyMatch(code::equals)) {
            return new Next.Own(round);
        }
        FriendId sender = new FriendId(friend.name());
        Round compared = round.against(friend);
        if (round.opponents().stream().map(Participant::id).noneMatch(sender::equals)) {
            List<Standing> both = compared.standings();
            ReplyRows.Reply reply = new ReplyRows.Reply(
                    round.player(),
                    new ShareCode.Challenge(
                            friend.name(), compared.opponents().getFirst().words()),
                    both.getFirst().points(),
                    both.getLast().points());
            storage.write(
                    new ReplyKey(round.token(), friend.name()),
                    transaction -> transaction.replies().add(round.token(), reply));
            storage.backUpSoon();
        }
        return new Next.Compare(compared);
    }

    private Optional<Next> resume(Daily today, ShareCode code) {
        Optional<LiveRound> left =
                daily.tryOn(code.language(), today.day()).flatMap(begun -> rounds.resume(begun.token()));
        left.ifPresent(round -> code.challenge().ifPresent(round::challenge));
        return left.map(Next.Resume::new);
    }
}
