package wordtray.service.words;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.core.coach.Habits;
import wordtray.core.coach.Schedule;
import wordtray.core.game.Game;
import wordtray.core.game.OwnWords;
import wordtray.core.history.PlayedRound;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Meanings;
import wordtray.service.storage.Storage;
import wordtray.service.storage.StoredRounds;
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

    private record MarkKey(Mark mark, String language, String word) {}

    private final Storage storage;
    private final Clock clock;

    public WordService(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    /** Slow. A word's meanings, as a game may show them. */
    public Definition define(String word, Game game) {
        return new Meanings(Language.of(game.language()))
                .define(word, game.puzzle().familyFilter());
    }

    /** Slow. A store that fails costs a game only these. */
    public OwnWords ownWords(String language) {
        return storage.callOr(
                OwnWords.NONE, transaction -> transaction.ownWords(language).read());
    }

    public void setAdded(String language, String word, boolean added) {
        storage.write(
                new MarkKey(Mark.ADDED, language, word),
                transaction -> transaction.ownWords(language).setAdded(word, added));
    }

    public void setHidden(String language, String word, boolean hidden) {
        storage.write(
                new MarkKey(Mark.HIDDEN, language, word),
                transaction -> transaction.ownWords(language).setHidden(word, hidden));
    }

    /** Slow. */
    public Set<String> starred(String language) {
        return storage.call(transaction -> transaction.practice(language).starred());
    }

    /** Puts a word on the practice list, due at once, or drops it so that it is not suggested again. */
    public void setStarred(String language, String word, boolean starred) {
        Instant now = clock.instant();
        storage.write(
                new MarkKey(Mark.STARRED, language, word),
                transaction -> transaction.practice(language).star(word, starred, now));
    }

    /** Slow. Practice words whose time has come, and then the everyday words that were most often missed of late. */
    public List<String> due(String language) {
        List<String> due =
                storage.call(transaction -> transaction.practice(language).due(clock.instant()));
        Set<String> known =
                storage.call(transaction -> transaction.practice(language).known());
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
    public static void reschedule(Transaction transaction, PlayedRound round, Instant now) {
        PracticeRows practice = transaction.practice(round.game().language());
        List<String> found = round.foundWords();
        for (String word : round.mode().isParty()
                ? List.<String>of()
                : round.game().targets().words()) {
            int streak = Schedule.streakAfter(practice.streak(word), found.contains(word));
            practice.schedule(word, streak, now.plus(Schedule.gap(streak)));
        }
    }

    private Stream<String> oftenMissed(String language) {
        List<PlayedRound> latest = storage.rounds(
                true,
                transaction -> StoredRounds.unsealed(
                        transaction, transaction.history().latest(language, ROUNDS_SEARCHED), LocalDate.now(clock)));
        List<Habits.Played> own = latest.stream()
                .filter(round ->
                        !round.mode().isParty() && round.mode().startsAt().isZero())
                .map(PlayedRound::played)
                .toList();
        return Habits.of(own).missedWords().stream().map(Habits.Count::text);
    }
}
