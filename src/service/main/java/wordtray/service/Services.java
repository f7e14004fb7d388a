package wordtray.service;

import java.time.Clock;
import java.util.function.Consumer;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.input.InputException;
import wordtray.service.backup.BackupService;
import wordtray.service.deal.DealService;
import wordtray.service.events.ServiceEvent;
import wordtray.service.history.HistoryService;
import wordtray.service.history.ResultService;
import wordtray.service.history.ScoreService;
import wordtray.service.history.StatisticsService;
import wordtray.service.household.Household;
import wordtray.service.party.PartyService;
import wordtray.service.players.PlayerService;
import wordtray.service.round.CodeService;
import wordtray.service.round.DailyService;
import wordtray.service.round.RoundService;
import wordtray.service.sets.SetService;
import wordtray.service.settings.Overrides;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.service.words.ImportService;
import wordtray.service.words.PracticeService;
import wordtray.service.words.WordService;
import wordtray.store.disk.StoreException;

/**
 * Makes the services of one running copy, and joins them. All are safe to share between threads. A method that is
 * {@link Blocking} may throw a {@link StoreException} or an {@link InputException}. The others return at once, and
 * never fail for want of a disk.
 */
public final class Services implements AutoCloseable {
    private final Storage storage;
    private final SettingsService settings;
    private final PlayerService players;
    private final BackupService backups;
    private final WordService words;
    private final PracticeService practice;
    private final SetService sets;
    private final ImportService imports;
    private final HistoryService history;
    private final ScoreService scores;
    private final StatisticsService statistics;
    private final DealService dealing;
    private final DailyService daily;
    private final RoundService rounds;
    private final ResultService results;
    private final CodeService codes;
    private final PartyService parties;

    /** Nothing is opened yet. The events may come from any thread. */
    public Services(Environment environment, Overrides overrides, Consumer<ServiceEvent> events) {
        Clock clock = environment.clock();
        Imports copies = new Imports(() -> environment.data().file("imports"));
        storage = new Storage(environment.data(), clock, environment.saver(), environment.later(), events);
        Household household = new Household(storage);
        settings = new SettingsService(storage, household, overrides, environment.locale());
        players = new PlayerService(storage, household, settings);
        backups = new BackupService(storage, settings, environment.data());
        words = new WordService(storage, household, clock);
        practice = new PracticeService(storage, household, clock);
        imports = new ImportService(copies, household, settings);
        history = new HistoryService(storage, household, settings);
        scores = new ScoreService(storage, household, settings);
        statistics = new StatisticsService(storage, household, clock);
        results = new ResultService(storage, household);
        sets = new SetService(storage, clock);
        dealing = new DealService(
                household,
                clock,
                settings,
                words,
                practice,
                sets,
                environment.words(),
                environment.random(),
                copies,
                events);
        daily = new DailyService(storage, household, settings, clock);
        rounds = new RoundService(
                storage, household, settings, dealing, daily, clock, environment.ticker(), environment.metronome());
        codes = new CodeService(storage, household, settings, scores, daily, rounds);
        parties = new PartyService(
                storage,
                settings,
                dealing,
                rounds,
                clock,
                environment.ticker(),
                environment.metronome(),
                environment.saver());
    }

    public PlayerService players() {
        return players;
    }

    public BackupService backups() {
        return backups;
    }

    public SettingsService settings() {
        return settings;
    }

    public WordService words() {
        return words;
    }

    public PracticeService practice() {
        return practice;
    }

    public SetService sets() {
        return sets;
    }

    public ImportService imports() {
        return imports;
    }

    public HistoryService history() {
        return history;
    }

    public ScoreService scores() {
        return scores;
    }

    public StatisticsService statistics() {
        return statistics;
    }

    public ResultService results() {
        return results;
    }

    public CodeService codes() {
        return codes;
    }

    public PartyService parties() {
        return parties;
    }

    public DealService dealing() {
        return dealing;
    }

    public DailyService daily() {
        return daily;
    }

    public RoundService rounds() {
        return rounds;
    }

    /** Saves all that can be saved, and frees the unfinished rounds for another copy to continue. */
    @Blocking
    @Override
    public void close() {
        parties.close();
        rounds.pauseAll();
        storage.close();
    }
}
