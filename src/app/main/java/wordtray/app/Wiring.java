package wordtray.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.Parent;
import wordtray.app.about.AboutView;
import wordtray.app.about.AboutViewModel;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.app.common.Views;
import wordtray.app.effects.Effects;
import wordtray.app.help.HelpView;
import wordtray.app.help.HelpViewModel;
import wordtray.app.history.HistoryView;
import wordtray.app.history.HistoryViewModel;
import wordtray.app.home.HomeView;
import wordtray.app.home.HomeViewModel;
import wordtray.app.modes.DailyView;
import wordtray.app.modes.DailyViewModel;
import wordtray.app.modes.ModesView;
import wordtray.app.modes.PasteView;
import wordtray.app.modes.PasteViewModel;
import wordtray.app.modes.SetupView;
import wordtray.app.modes.SetupViewModel;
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
import wordtray.app.scores.RankingView;
import wordtray.app.scores.RankingViewModel;
import wordtray.app.scores.ScoresView;
import wordtray.app.scores.ScoresViewModel;
import wordtray.app.settings.ImportsViewModel;
import wordtray.app.settings.Mode;
import wordtray.app.settings.OwnWordsViewModel;
import wordtray.app.settings.Preferences;
import wordtray.app.settings.SettingsView;
import wordtray.app.settings.SettingsViewModel;
import wordtray.app.settings.WordChoices;
import wordtray.app.settings.WordsView;
import wordtray.app.share.ShareView;
import wordtray.app.share.ShareViewModel;
import wordtray.app.shell.ShellViewModel;
import wordtray.app.statistics.StatisticsView;
import wordtray.app.statistics.StatisticsViewModel;
import wordtray.app.tally.TallyView;
import wordtray.app.tally.TallyViewModel;
import wordtray.app.welcome.WelcomeView;
import wordtray.app.welcome.WelcomeViewModel;
import wordtray.data.game.Demonstration;
import wordtray.data.game.Origin;
import wordtray.data.language.Language;
import wordtray.data.store.PlayedRound;

/** Builds each screen, by handing its view a view-model. */
record Wiring(
        Machine machine,
        ShellViewModel shell,
        Records records,
        Preferences preferences,
        GameSupply games,
        Effects effects,
        Navigator navigator) {
    /** Hands a screen over at once, unless it has words to load first. */
    void build(Place place, Optional<PlayedRound> interrupted, Consumer<Parent> built) {
        Consumer<Object> show = view -> built.accept(Views.load(view));
        switch (place) {
            case HOME -> show.accept(new HomeView(new HomeViewModel(navigator, games.nextKind(), records, shell)));
            case MODES, DAILY -> show.accept(new ModesView(preferences.game().mode(), this::page, navigator));
            case SCORES -> show.accept(new ScoresView(new ScoresViewModel(records, navigator)));
            case HISTORY ->
                show.accept(new HistoryView(new HistoryViewModel(records, shell, navigator, familyFilter())));
            case STATISTICS -> show.accept(new StatisticsView(new StatisticsViewModel(records, navigator)));
            case SETTINGS ->
                show.accept(
                        new SettingsView(new SettingsViewModel(preferences, navigator), Views.load(words()), effects));
            case HELP ->
                show.accept(new HelpView(new HelpViewModel(games.nextKind(), interrupted, records, navigator)));
            case WELCOME -> welcome(show, () -> build(Place.HOME, interrupted, built));
            case ABOUT -> show.accept(new AboutView(new AboutViewModel(machine.background(), navigator)));
        }
    }

    Parent round(PlayedRound start, boolean paused) {
        RoundViewModel round = new RoundViewModel(start, machine.ticker(), records, navigator);
        if (paused) {
            round.pause();
        }

        return Views.load(new RoundView(round, new HintsViewModel(round, machine.background()), effects));
    }

    Parent tally(PlayedRound round) {
        return Views.load(new TallyView(new TallyViewModel(round, preferences.tableNames(), records, navigator)));
    }

    Parent review(PlayedRound round, boolean justPlayed) {
        ReviewViewModel review = new ReviewViewModel(round, navigator);
        List<ReviewView.Page> pages = new ArrayList<>();
        if (!round.game().opponents().isEmpty() || round.game().origin() == Origin.TABLE) {
            PlayersViewModel players = new PlayersViewModel(round, review::selectEntry, navigator);
            pages.add(new ReviewView.Page("players", new PlayersPane(players), players.result(), true));
        }
        if (review.wasPlayed()) {
            pages.add(new ReviewView.Page("lessons", new LessonsPane(review), review.missedTotal(), false));
        }
        if (ShareViewModel.isOffered(round)) {
            pages.add(new ReviewView.Page(
                    "share",
                    Views.load(new ShareView(new ShareViewModel(round, records))),
                    Messages.say("share.footer"),
                    false));
        }
        WordCardViewModel word = new WordCardViewModel(
                round.game(), review.selectionProperty(), machine.background(), records, navigator);
        return Views.load(
                new ReviewView(review, above(round, review, justPlayed), Views.load(new WordCardView(word)), pages));
    }

    private Optional<Node> above(PlayedRound round, ReviewViewModel review, boolean justPlayed) {
        return switch (round.game().origin()) {
            case PRACTICE -> Optional.of(new TargetsCard(review));
            case TABLE, SOLVED, SHARED -> Optional.empty();
            default ->
                Optional.of(Views.load(new RankingView(new RankingViewModel(round, justPlayed, records), effects)));
        };
    }

    private void welcome(Consumer<Object> show, Runnable otherwise) {
        Language language = preferences.words().language();
        preferences.welcomed().set(true);
        shell.waitFor(
                Messages.say("waiting.words"),
                machine.background().start(() -> Demonstration.of(language)),
                demonstration -> show.accept(new WelcomeView(new WelcomeViewModel(demonstration, navigator), effects)),
                otherwise);
    }

    private WordsView words() {
        WordChoices choices = preferences.words();
        return new WordsView(
                choices.tag(),
                new ImportsViewModel(machine.data().imports(), choices, machine.background(), shell),
                new OwnWordsViewModel(choices.tag().value(), records));
    }

    private Node page(Mode mode) {
        Language language = preferences.words().language();
        return Views.load(
                switch (mode) {
                    case GAME, UNTIMED, RIVALS, TABLE ->
                        new SetupView(new SetupViewModel(mode, preferences.game(), navigator));
                    case CODE, SOLVE -> new PasteView(new PasteViewModel(mode, language.folding(), navigator));
                    case DAILY ->
                        new DailyView(new DailyViewModel(
                                language.tag(), machine.today(), familyFilter(), records, shell, navigator));
                });
    }

    private boolean familyFilter() {
        return preferences.familyFilter().get();
    }
}
