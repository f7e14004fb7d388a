package wordtray.service.words;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.core.coach.Habits;
import wordtray.core.coach.Schedule;
import wordtray.core.game.Game;
import wordtray.core.game.OwnWords;
import wordtray.core.mode.Round;
import wordtray.core.players.PlayerId;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Meanings;
import wordtray.service.household.Household;
import wordtray.service.storage.Storage;
import wordtray.store.PracticeRows;
import wordtray.store.Transaction;

/** What words mean, and what the player has done with them: starred for practice, added or hidden. */
public final class WordService {
    private static final int ROUNDS_SEARCHED = 50;
    private static final int MISSED_OFFERED = 30;

    private enum Mark {
        STARRED,
        ADDED,
        HIDDEN
    }

    private record MarkKey(Mark mark, PlayerId player, String language, String word) {}

    private final Storage storage;
    private final Household household;
    private final Clock clock;

    public WordService(Storage storage, Household household, Clock clock) {
        this.household = household;
        this.storage = storage;
        this.clock = clock;
    }

    /** A word's meanings, as a game may show them. */
    @Blocking
    public Definition define(String word, Game game) {
        return new Meanings(Language.of(game.language()))
                .define(word, game.puzzle().familyFilter());
    }

    /** A store that fails costs a game only these. */
    @Blocking
    public OwnWords ownWords(String language) {
        return storage.callOr(
                OwnWords.NONE,
                transaction -> transaction.ownWords(player(), language).read());
    }

    public void setAdded(String language, String word, boolean added) {
        PlayerId player = player();
        storage.write(
                new MarkKey(Mark.ADDED, player, language, word),
                transaction -> transaction.ownWords(player, language).setAdded(word, added));
    }

    public void setHidden(String language, String word, boolean hidden) {
        PlayerId player = player();
        storage.write(
                new MarkKey(Mark.HIDDEN, player, language, word),
                transaction -> transaction.ownWords(player, language).setHidden(word, hidden));
    }

    @Blocking
    public Set<String> starred(String language) {
        return storage.call(
                transaction -> transaction.practice(player(), language).starred());
    }

    /** Puts a word on the practice list, due at once, or drops it so that it is not suggested again. */
    public void setStarred(String language, String word, boolean starred) {
        Instant now = clock.instant();
        PlayerId player = player();
        storage.write(
                new MarkKey(Mark.STARRED, player, language, word),
                transaction -> transaction.practice(player, language).star(word, starred, now));
    }

    /** Practice words whose time has come, and then the everyday words that were most often missed of late. */
    @Blocking
    public List<String> due(String language) {
        List<String> due = storage.call(
                transaction -> transaction.practice(player(), language).due(clock.instant()));
        Set<String> known = storage.call(
                transaction -> transaction.practice(player(), language).known());
        Set<String> hidden = ownWords(language).hidden();
        return Stream.concat(
                        due.stream(),
                        oftenMissed(language)
                                .filter(word -> !known.contains(word))
                                .limit(MISSED_OFFERED))
                .filter(word -> !hidden.contains(word))
                .toList();
    }

    /** Sets when each target of a finished round comes back. Those of a party were nobody's own. */
    public static void reschedule(Transaction transaction, Round round, Instant now) {
        PracticeRows practice =
                transaction.practice(round.player(), round.game().language());
        List<String> found = round.foundWords();
        for (String word : round.owner().isEmpty()
                ? List.<String>of()
                : round.game().targets().words()) {
            int streak = Schedule.streakAfter(practice.streak(word), found.contains(word));
            practice.schedule(word, streak, now.plus(Schedule.gap(streak)));
        }
    }

    private Stream<String> oftenMissed(String language) {
        List<Round> latest = storage.rounds(true, transaction -> {
            List<Long> tokens = transaction.history(Optional.of(player())).latest(language, ROUNDS_SEARCHED);
            return transaction.rounds().findAll(transaction.rounds().unsealed(tokens, LocalDate.now(clock)));
        });
        return Habits.of(latest.stream().map(Round::played).toList()).missedWords().stream()
                .map(Habits.Count::text);
    }

    private PlayerId player() {
        return household.current().id();
    }
}
