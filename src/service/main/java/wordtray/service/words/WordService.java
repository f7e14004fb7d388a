package wordtray.service.words;

import java.time.Clock;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Collectors;
import wordtray.core.coach.Stems;
import wordtray.core.game.Game;
import wordtray.core.game.OwnWords;
import wordtray.core.players.PlayerId;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Answer;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Meanings;
import wordtray.lexicon.language.StemFinder;
import wordtray.service.household.Household;
import wordtray.service.storage.Storage;

/** What words mean, and what the player has done with them: starred for practice, added or hidden. */
public final class WordService {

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
                .define(word, game.solved().familyFilter());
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

    /** Puts a word on the practice list, due at once, or drops it. */
    public void setStarred(String language, String word, boolean starred) {
        Instant now = clock.instant();
        PlayerId player = player();
        storage.write(
                new MarkKey(Mark.STARRED, player, language, word),
                transaction -> transaction.practice(player, language).star(word, starred, now));
    }

    /** Which of a game's words come from which. */
    @Blocking
    public Stems stems(Game game) {
        return new StemFinder(Language.of(game.language()))
                .find(game.solved().allAnswers().stream().map(Answer::text).collect(Collectors.toSet()));
    }

    private PlayerId player() {
        return household.current().id();
    }
}
