package wordtray.app;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Parent;
import wordtray.app.about.AboutView;
import wordtray.app.about.AboutViewModel;
import wordtray.app.daily.DailyView;
import wordtray.app.daily.DailyViewModel;
import wordtray.app.effects.Effects;
import wordtray.app.help.HelpView;
import wordtray.app.help.HelpViewModel;
import wordtray.app.history.HistoryView;
import wordtray.app.history.HistoryViewModel;
import wordtray.app.home.HomeView;
import wordtray.app.home.HomeViewModel;
import wordtray.app.home.HouseholdViewModel;
import wordtray.app.home.TodayViewModel;
import wordtray.app.modes.GamesView;
import wordtray.app.modes.GamesViewModel;
import wordtray.app.modes.RivalsView;
import wordtray.app.modes.RivalsViewModel;
import wordtray.app.modes.SolveView;
import wordtray.app.modes.SolveViewModel;
import wordtray.app.modes.TogetherView;
import wordtray.app.modes.TogetherViewModel;
import wordtray.app.navigation.Navigator;
import wordtray.app.players.PlayerListView;
import wordtray.app.players.PlayerListViewModel;
import wordtray.app.print.PrintView;
import wordtray.app.print.PrintViewModel;
import wordtray.app.progress.FiguresViewModel;
import wordtray.app.progress.ProgressView;
import wordtray.app.progress.ProgressViewModel;
import wordtray.app.puzzle.BlankViewModel;
import wordtray.app.puzzle.FinaleViewModel;
import wordtray.app.puzzle.PuzzleView;
import wordtray.app.puzzle.PuzzleViewModel;
import wordtray.app.reveal.RevealView;
import wordtray.app.reveal.RevealViewModel;
import wordtray.app.round.FinishViewModel;
import wordtray.app.round.MarkViewModel;
import wordtray.app.round.RoundView;
import wordtray.app.round.RoundViewModel;
import wordtray.app.round.ScorePanelView;
import wordtray.app.scene.ViewLoader;
import wordtray.app.sets.SetDraft;
import wordtray.app.sets.SetsView;
import wordtray.app.sets.SetsViewModel;
import wordtray.app.settings.BackupViewModel;
import wordtray.app.settings.ImportView;
import wordtray.app.settings.ImportViewModel;
import wordtray.app.settings.ImportsViewModel;
import wordtray.app.settings.Preferences;
import wordtray.app.settings.SettingsView;
import wordtray.app.settings.SettingsViewModel;
import wordtray.app.settings.WordsView;
import wordtray.app.settings.WordsViewModel;
import wordtray.app.tally.TallyView;
import wordtray.app.tally.TallyViewModel;
import wordtray.app.tasks.Deletions;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.app.trail.TrailView;
import wordtray.app.trail.TrailViewModel;
import wordtray.app.welcome.FirstRunView;
import wordtray.app.welcome.FirstRunViewModel;
import wordtray.app.welcome.WelcomeView;
import wordtray.app.welcome.WelcomeViewModel;
import wordtray.core.game.Game;
import wordtray.core.mode.Round;
import wordtray.core.party.Reveal;
import wordtray.core.round.Ticker;
import wordtray.lexicon.language.Demonstration;
import wordtray.lexicon.language.Language;
import wordtray.party.Hosting;
import wordtray.print.Paper;
import wordtray.service.Services;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.Settings;
import wordtray.text.Messages;

/** Builds each screen, by handing its view a view-model. */
record ScreenFactory(
        Services services,
        Hosting hosting,
        Hosting.Endpoint endpoint,
        Ticker ticker,

        Tasks tasks,
        Notices notices,
        Preferences preferences,
        Effects effects,
        Messages messages,
        ViewLoader views,
        Navigator navigator) {
    Parent home() {
        return views.load(new HomeView(
                new HomeViewModel(
                        services.rounds(), services.parties(), services.dealing(), tasks, notices, messages, navigator),
                new TodayViewModel(
                        services.players().current(),
                        language(),
                        services.practice(),
                        services.results(),
                        services.dealing(),
                        tasks,
                        messages),
                new HouseholdViewModel(services.players(), services.daily(), tasks, messages, navigator),
                views));
    }

    Parent players() {
        return views.load(new PlayerListView(
                new PlayerListViewModel(services.players(), new Deletions(tasks, notices), messages), views));
    }

    Parent games() {
        return views.load(new GamesView(new GamesViewModel(services.settings(), tasks, notices, messages, navigator)));
    }

    Parent daily() {
        return views.load(new DailyView(
                new DailyViewModel(language(), services.daily(), tasks, notices, messages, navigator), messages));
    }

    Parent trail() {
        return views.load(new TrailView(
                new TrailViewModel(language(), services.practice(), tasks, messages, navigator), messages));
    }

    Parent together() {
        return views.load(new TogetherView(
                new TogetherViewModel(services.settings(), services.results(), tasks, messages, navigator)));
    }

    Parent rivals() {
        return views.load(new RivalsView(
                new RivalsViewModel(
                        services.settings(), services.results(), services.dealing(), tasks, messages, navigator),
                messages));
    }

    Parent solve() {
        return views.load(
                new SolveView(new SolveViewModel(services.settings(), services.dealing(), tasks, messages, navigator)));
    }

    /** With no draft to start on, it shows the one that was left. */
    Parent sets(Optional<SetDraft> start) {
        return views.load(new SetsView(
                new SetsViewModel(
                        start,
                        services.settings(),
                        services.sets(),
                        services.dealing(),
                        tasks,
                        notices,
                        messages,
                        navigator),
                messages));
    }

    Parent print(String title, List<Game> games, Runnable back) {
        PrintViewModel.Job job = new PrintViewModel.Job(title, games, Paper.usualIn(messages.locale()), back);
        return views.load(new PrintView(
                new PrintViewModel(job, services.settings(), services.dealing(), tasks, notices, messages, navigator),
                messages));
    }

    Parent history() {
        return views.load(new HistoryView(
                new HistoryViewModel(services.history(), services.results(), tasks, notices, messages, navigator),
                messages));
    }

    Parent progress() {
        return views.load(new ProgressView(
                new ProgressViewModel(services.statistics(), services.scores(), tasks, messages, navigator),
                new FiguresViewModel(
                        language(), services.statistics(), services.results(), services.daily(), tasks, messages),
                messages));
    }

    Parent settings() {
        WordsViewModel words =
                new WordsViewModel(services.settings(), services.words(), services.dealing(), tasks, notices, messages);
        ImportsViewModel imports =
                new ImportsViewModel(services.imports(), services.settings(), tasks, notices, messages);
        return views.load(new SettingsView(
                new SettingsViewModel(services.players().current(), services.settings(), preferences, messages),
                new BackupViewModel(services.backups(), tasks, notices, messages, navigator),
                words,
                views.load(new WordsView(words, imports, messages)),
                effects));
    }

    Parent importWords() {
        return views.load(new ImportView(
                new ImportViewModel(services.imports(), services.settings(), tasks, notices, messages, navigator),
                messages));
    }

    Parent help(HelpViewModel.WayBack wayBack) {
        return views.load(new HelpView(new HelpViewModel(wayBack, services.dealing(), tasks, messages), messages));
    }

    Parent firstRun() {
        return views.load(new FirstRunView(
                new FirstRunViewModel(preferences.language(), services.settings(), messages), messages));
    }

    Parent welcome(Demonstration demonstration) {
        return views.load(new WelcomeView(new WelcomeViewModel(demonstration, messages, navigator), effects, messages));
    }

    Parent about() {
        return views.load(new AboutView(new AboutViewModel(tasks, messages), messages));
    }

    Parent round(LiveRound live, boolean paused) {
        if (live.snapshot().isPuzzle()) {
            PuzzleViewModel puzzle = new PuzzleViewModel(live, services.settings(), messages, navigator);
            return views.load(new PuzzleView(
                    puzzle,
                    new BlankViewModel(puzzle, services.words(), tasks, messages),
                    finished -> new FinaleViewModel(finished, messages, navigator),
                    effects,
                    views));
        }
        RoundViewModel round = new RoundViewModel(live, ticker, messages, navigator);
        if (paused) {
            round.pause();
        }

        Node panel =
                views.load(new ScorePanelView(round, new MarkViewModel(round, tasks, messages), effects, messages));
        return views.load(new RoundView(round, new FinishViewModel(round, messages), panel, effects, messages));
    }

    Parent reveal(Round round, Runnable done) {
        return views.load(new RevealView(
                new RevealViewModel(Reveal.of(round), List.of(), messages.get("rivals.title"), done, messages),
                effects,
                messages));
    }

    PartyFactory parties() {
        return new PartyFactory(services, hosting, endpoint, tasks, notices, effects, messages, views, navigator);
    }

    Parent tally(TallyViewModel sheets) {
        return views.load(new TallyView(sheets, messages));
    }

    Parent review(Round round, boolean justPlayed) {
        return new ReviewFactory(services, tasks, notices, effects, messages, views, navigator)
                .review(round, justPlayed);
    }

    private Language language() {
        return services.settings().get(Settings.LANGUAGE);
    }
}
