package wordtray.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import wordtray.app.about.AboutView;
import wordtray.app.about.AboutViewModel;
import wordtray.app.effects.Effects;
import wordtray.app.help.HelpView;
import wordtray.app.help.HelpViewModel;
import wordtray.app.history.HistoryView;
import wordtray.app.history.HistoryViewModel;
import wordtray.app.home.HomeView;
import wordtray.app.home.HomeViewModel;
import wordtray.app.modes.DailyView;
import wordtray.app.modes.DailyViewModel;
import wordtray.app.modes.ModePage;
import wordtray.app.modes.ModesView;
import wordtray.app.modes.ModesViewModel;
import wordtray.app.modes.PasteView;
import wordtray.app.modes.PasteViewModel;
import wordtray.app.modes.SetupView;
import wordtray.app.modes.SetupViewModel;
import wordtray.app.navigation.Navigator;
import wordtray.app.review.LessonsPane;
import wordtray.app.review.PlayersPane;
import wordtray.app.review.PlayersViewModel;
import wordtray.app.review.ReviewView;
import wordtray.app.review.ReviewViewModel;
import wordtray.app.review.TargetsCard;
import wordtray.app.review.WordCardView;
import wordtray.app.review.WordCardViewModel;
import wordtray.app.round.HintsViewModel;
import wordtray.app.round.RoundView;
import wordtray.app.round.RoundViewModel;
import wordtray.app.round.ScorePanelView;
import wordtray.app.scene.ViewLoader;
import wordtray.app.scores.RankingView;
import wordtray.app.scores.RankingViewModel;
import wordtray.app.scores.ScoresView;
import wordtray.app.scores.ScoresViewModel;
import wordtray.app.settings.ImportView;
import wordtray.app.settings.ImportViewModel;
import wordtray.app.settings.ImportsViewModel;
import wordtray.app.settings.Preferences;
import wordtray.app.settings.SettingsView;
import wordtray.app.settings.SettingsViewModel;
import wordtray.app.settings.WordsView;
import wordtray.app.settings.WordsViewModel;
import wordtray.app.share.ShareView;
import wordtray.app.share.ShareViewModel;
import wordtray.app.statistics.StatisticsView;
import wordtray.app.statistics.StatisticsViewModel;
import wordtray.app.tally.TallyView;
import wordtray.app.tally.TallyViewModel;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.app.welcome.WelcomeView;
import wordtray.app.welcome.WelcomeViewModel;
import wordtray.core.history.PlayedRound;
import wordtray.core.round.Ticker;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.language.Demonstration;
import wordtray.lexicon.language.Language;
import wordtray.service.Services;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** Builds each screen, by handing its view a view-model. */
record ScreenFactory(
        Services services,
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
                new HomeViewModel(services.rounds(), services.dealing(), tasks, notices, messages, navigator), views));
    }

    Parent modes() {
        return views.load(
                new ModesView(new ModesViewModel(services.settings(), notices, messages, navigator), this::page));
    }

    Parent scores() {
        return views.load(new ScoresView(new ScoresViewModel(services.scores(), tasks, navigator), messages));
    }

    Parent history() {
        return views.load(new HistoryView(
                new HistoryViewModel(services.history(), tasks, notices, messages, navigator), messages));
    }

    Parent statistics() {
        return views.load(new StatisticsView(
                new StatisticsViewModel(services.statistics(), tasks, messages, navigator), messages));
    }

    Parent settings() {
        WordsViewModel words = new WordsViewModel(services.settings(), services.words(), tasks, messages);
        ImportsViewModel imports =
                new ImportsViewModel(services.imports(), services.settings(), tasks, notices, messages, navigator);
        return views.load(new SettingsView(
                new SettingsViewModel(services.settings(), preferences, messages, navigator),
                views.load(new WordsView(words, imports, messages)),
                effects));
    }

    Parent importWords() {
        return views.load(new ImportView(
                new ImportViewModel(services.imports(), services.settings(), tasks, messages, navigator), messages));
    }

    Parent help(HelpViewModel.WayBack wayBack) {
        return views.load(
                new HelpView(new HelpViewModel(wayBack, services.dealing(), tasks, messages, navigator), messages));
    }

    Parent welcome(Demonstration demonstration) {
        return views.load(new WelcomeView(new WelcomeViewModel(demonstration, messages, navigator), effects, messages));
    }

    Parent about() {
        return views.load(new AboutView(new AboutViewModel(tasks, messages, navigator), messages));
    }

    Parent round(LiveRound live, boolean paused) {
        RoundViewModel round = new RoundViewModel(live, ticker, messages, navigator);
        if (paused) {
            round.pause();
        }
        Optional<Node> panel = Optional.empty();
        HintsViewModel hints = new HintsViewModel(round, services.words(), tasks, messages);
        if (!round.isOnPaper()) {
            panel = Optional.of(views.load(new ScorePanelView(round, hints, messages)));
        }
        return views.load(new RoundView(round, hints, panel, effects, messages));
    }

    TallyViewModel sheets(PlayedRound round) {
        return new TallyViewModel(round, services.rounds(), services.settings(), messages, navigator);
    }

    Parent tally(TallyViewModel sheets) {
        return views.load(new TallyView(sheets, messages));
    }

    Parent review(PlayedRound round, boolean justPlayed) {
        ReviewViewModel review = new ReviewViewModel(round, messages, navigator);
        // A name that is given for the high score signs the challenge too.
        StringProperty name = new SimpleStringProperty("");
        List<ReviewView.Page> pages = new ArrayList<>();
        if (!round.game().opponents().isEmpty() || round.mode().isOnPaper()) {
            PlayersViewModel players = new PlayersViewModel(round, review::selectEntry, messages, navigator);
            pages.add(new ReviewView.Page("players", new PlayersPane(players, messages), players.result(), true));
        }
        if (round.mode().isPlayed()) {
            pages.add(new ReviewView.Page("lessons", new LessonsPane(review, messages), review.missedTotal(), false));
        }
        if (Codes.isOffered(round.game())) {
            ShareViewModel share = new ShareViewModel(round, name, services.scores(), tasks, messages);
            pages.add(new ReviewView.Page(
                    "share", views.load(new ShareView(share, messages)), messages.get("share.footer"), false));
        }
        WordCardViewModel word = new WordCardViewModel(
                round.game(), review.selectionProperty(), services.words(), tasks, messages, navigator);
        return views.load(new ReviewView(
                review,
                above(round, review, justPlayed, name),
                views.load(new WordCardView(word, messages)),
                pages,
                messages));
    }

    private Optional<Node> above(PlayedRound round, ReviewViewModel review, boolean justPlayed, StringProperty name) {
        if (!round.game().targets().isEmpty()) {
            return Optional.of(new TargetsCard(review));
        }
        if (!round.mode().showsHighScores()) {
            return Optional.empty();
        }
        RankingViewModel ranking = new RankingViewModel(round, justPlayed, services.scores(), tasks, messages);
        ranking.nameProperty().subscribe((_, typed) -> name.set(typed));
        return Optional.of(views.load(new RankingView(ranking, effects, messages)));
    }

    private Node page(ModePage page) {
        SettingsService settings = services.settings();
        Language language = settings.get(Settings.LANGUAGE);
        return views.load(
                switch (page) {
                    case GAME, UNTIMED, RIVALS, TABLE ->
                        new SetupView(new SetupViewModel(page, settings, messages, navigator), messages);
                    case CODE, SOLVE ->
                        new PasteView(new PasteViewModel(
                                page, language.folding(), services.dealing(), tasks, messages, navigator));
                    case DAILY ->
                        new DailyView(
                                new DailyViewModel(language, services.daily(), tasks, notices, messages, navigator),
                                messages);
                });
    }
}
