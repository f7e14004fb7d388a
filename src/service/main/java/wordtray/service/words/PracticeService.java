package wordtray.service.words;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.coach.Lesson;
import wordtray.core.coach.Schedule;
import wordtray.core.mode.Round;
import wordtray.core.mode.Trait;
import wordtray.core.puzzle.Blank;
import wordtray.core.puzzle.PuzzleId;
import wordtray.core.puzzle.PuzzleMarks;
import wordtray.core.puzzle.TrailProgress;
import wordtray.core.round.Scorecard;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Answer;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.StemFinder;
import wordtray.service.household.Household;
import wordtray.service.storage.Storage;
import wordtray.store.PracticeRows;
import wordtray.store.Transaction;

/** What the current player has to practise, and how far they have got with their puzzles. */
@Blocking
public final class PracticeService {
    /** The lessons of some rounds. Working them out reads many files, so the latest are kept. */
    private record Drawn(List<Long> rounds, List<Lesson> lessons) {}

    private final Storage storage;
    private final Household household;
    private final Clock clock;
    private volatile Drawn latest = new Drawn(List.of(), List.of());

    public PracticeService(Storage storage, Household household, Clock clock) {
        this.storage = storage;
        this.household = household;
        this.clock = clock;
    }

    /** There are none if the store cannot be read. */
    public PuzzleMarks marks(Language language) {
        return storage.callOr(
                PuzzleMarks.NONE,
                transaction -> transaction
                        .puzzles(household.current().id(), language.tag())
                        .all());
    }

    public TrailProgress trail(Language language) {
        return new TrailProgress(marks(language), household.current().child());
    }

    /** Starred words whose time has come, the longest overdue first. There are none once today's have been found. */
    public List<String> due(Language language) {
        // A word that is due at any time today is due now.
        Instant tonight =
                today().plusDays(1).atStartOfDay(clock.getZone()).toInstant().minusMillis(1);
        return marks(language).of(PuzzleId.ofStarredWords(today())).isComplete()
                ? List.of()
                : storage.call(transaction -> transaction
                        .practice(household.current().id(), language.tag())
                        .due(tonight));
    }

    /** What each habit has cost in the latest rounds, the costliest first. */
    public List<Lesson> lessons(Language language) {
        List<Long> tokens = storage.callOr(
                List.of(),
                transaction -> transaction
                        .rounds()
                        .unsealed(
                                transaction
                                        .history(Optional.of(household.current().id()))
                                        .latest(language.tag(), Lesson.ROUNDS),
                                today()));
        Drawn drawn = latest;
        if (!drawn.rounds().equals(tokens)) {
            List<Scorecard> cards = storage
                    .rounds(true, transaction -> transaction.rounds().findAll(tokens))
                    .stream()
                    .map(Round::scorecard)
                    .toList();
            Set<String> words = cards.stream()
                    .flatMap(card -> Stream.concat(card.found().stream(), card.everydayMissed().stream()))
                    .map(Answer::text)
                    .collect(Collectors.toSet());
            drawn = new Drawn(tokens, Lesson.from(cards, new StemFinder(language).find(words)));
            latest = drawn;
        }
        return drawn.lessons();
    }

    public boolean isDoneToday(Lesson lesson, Language language) {
        return marks(language).of(PuzzleId.ofLesson(lesson.habit(), today())).isComplete();
    }

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    /** Sets when each starred word of a finished round comes back. One that had to be shown counts as missed. */
    public static void reschedule(Transaction transaction, Round round, Instant now) {
        PracticeRows practice =
                transaction.practice(round.player(), round.game().language());
        for (Blank blank :
                round.mode().type().has(Trait.REHEARSES) ? round.puzzle().blanks() : List.<Blank>of()) {
            int streak = Schedule.streakAfter(practice.streak(blank.word()), blank.found() && blank.asked() <= 1);
            practice.schedule(blank.word(), streak, now.plus(Schedule.gap(streak)));
        }
    }
}
