package wordtray.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import wordtray.app.effects.Effects;
import wordtray.app.navigation.Navigator;
import wordtray.app.result.ResultView;
import wordtray.app.result.ResultViewModel;
import wordtray.app.review.FamiliesView;
import wordtray.app.review.FamiliesViewModel;
import wordtray.app.review.MissedViewModel;
import wordtray.app.review.PlayersPane;
import wordtray.app.review.PlayersViewModel;
import wordtray.app.review.ReportView;
import wordtray.app.review.ReportViewModel;
import wordtray.app.review.ReviewView;
import wordtray.app.review.ReviewViewModel;
import wordtray.app.review.TargetsCard;
import wordtray.app.review.WordCardView;
import wordtray.app.review.WordCardViewModel;
import wordtray.app.review.WordTabsView;
import wordtray.app.review.WordTabsView.Page;
import wordtray.app.scene.ViewLoader;
import wordtray.app.scores.RankingView;
import wordtray.app.scores.RankingViewModel;
import wordtray.app.share.ShareView;
import wordtray.app.share.ShareViewModel;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.Ranking;
import wordtray.core.mode.Round;
import wordtray.core.mode.Trait;
import wordtray.lexicon.code.Codes;
import wordtray.service.Services;
import wordtray.text.Messages;

/** Builds the review of a round from the parts that the round calls for. */
record ReviewFactory(
        Services services,
        Tasks tasks,
        Notices notices,
        Effects effects,
        Messages messages,
        ViewLoader views,
        Navigator navigator) {
    Parent review(Round round, boolean justPlayed) {
        if (round.mode().partOf().isPresent() && !round.game().targets().isEmpty()) {
            return report(round);
        }
        Round shown = round.reviewedBy(services.players().current());
        MissedViewModel missed = new MissedViewModel(shown, services.daily(), tasks, messages, navigator);
        ReviewViewModel review = new ReviewViewModel(shown, missed, services.words(), tasks, messages, navigator);
        ResultViewModel result = new ResultViewModel(round, justPlayed, services.results(), tasks, messages);
        // A name that is given for the high score signs the challenge too.
        StringProperty name = new SimpleStringProperty("");
        List<Page> pages = pages(shown, review, result.isContest(), name);
        Optional<Node> aside = Optional.empty();
        if (!round.game().targets().isEmpty() && round.owner().isPresent()) {
            aside = Optional.of(new TargetsCard(review, messages));
        } else if (round.mode().type().has(Trait.SHOWS_HIGH_SCORES) && !result.isContest()) {
            aside = Optional.of(ranking(round, justPlayed, name));
        }
        WordCardViewModel word = new WordCardViewModel(
                round.game(), review.selectionProperty(), services.words(), tasks, messages, navigator);
        return views.load(new ReviewView(
                review,
                views.load(new ResultView(result, aside, effects, messages)),
                views.load(new WordCardView(word, messages)),
                new WordTabsView(review, pages, messages),
                views));
    }

    /** A class's round has its match's report in place of a review. */
    private Parent report(Round round) {
        ReportViewModel report = new ReportViewModel(round, services.history(), tasks, notices, messages, navigator);
        return views.load(new ReportView(report, messages));
    }

    /** Against other players the high scores are a page, since they count the shared words that the result does not. */
    private List<Page> pages(Round round, ReviewViewModel review, boolean contest, StringProperty name) {
        List<Page> pages = new ArrayList<>();
        if (contest) {
            PlayersViewModel players = new PlayersViewModel(round, review::selectEntry, messages, navigator);
            pages.add(new Page(
                    "players",
                    new PlayersPane(players, messages),
                    messages.get("players." + round.mode().scoring()),
                    Page.Kind.OPENING));
        }
        if (round.owner().isPresent()
                && round.mode().isPlayed()
                && !round.scorecard().everydayMissed().isEmpty()) {
            FamiliesViewModel families =
                    new FamiliesViewModel(round, review.stems(), services.practice(), tasks, messages, navigator);
            pages.add(new Page(
                    "families",
                    views.load(new FamiliesView(families, review, messages)),
                    review.progress(),
                    contest ? Page.Kind.TELLING : Page.Kind.LEADING));
        }
        if (Codes.isOffered(round.game())) {
            ShareViewModel share =
                    new ShareViewModel(round, name, services.scores(), services.daily(), tasks, messages);
            pages.add(new Page(
                    "share",
                    views.load(new ShareView(share, messages)),
                    messages.get("share.footer"),
                    Page.Kind.PLAIN));
        }
        if (contest && Ranking.of(round).ranks()) {
            pages.add(new Page("scores", ranking(round, false, name), messages.get("scores.shared"), Page.Kind.PLAIN));
        }
        return pages;
    }

    private Node ranking(Round round, boolean justPlayed, StringProperty name) {
        RankingViewModel ranking = new RankingViewModel(round, justPlayed, services.scores(), tasks, messages);
        ranking.nameProperty().subscribe((_, typed) -> name.set(typed));
        return views.load(new RankingView(ranking, effects, messages));
    }
}
