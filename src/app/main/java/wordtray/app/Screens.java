package wordtray.app;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Parent;
import wordtray.app.help.HelpViewModel;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.sets.SetDraft;
import wordtray.app.settings.WindowSettings;
import wordtray.app.shell.ShellView;
import wordtray.app.tally.TallyViewModel;
import wordtray.app.tasks.BackgroundTasks;
import wordtray.app.tasks.NoticeBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.ShareCode;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Replay;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solve;
import wordtray.core.mode.Trait;
import wordtray.core.round.RoundRunner;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.language.Language;
import wordtray.service.Services;
import wordtray.service.party.LiveParty;
import wordtray.service.round.CodeService;
import wordtray.service.round.LiveRound;
import wordtray.text.Messages;

/**
 * Moves between the window's screens. Whatever has to be loaded first is waited for, and any later move cancels the
 * wait, so slow work never replaces a screen that was opened since.
 */
final class Screens implements Navigator {
    private final ScreenFactory factory;

    /** Where Help leads back to. */
    private HelpViewModel.WayBack wayBack = HelpViewModel.WayBack.home(() -> go(Destination.HOME));

    private Supplier<Parent> showing;

    private final Services services;
    private final ShellView shell;
    private final BackgroundTasks tasks;
    private final NoticeBoard notices;
    private final Messages messages;
    private final Consumer<String> browser;

    Screens(
            Services services,
            ShellView shell,
            BackgroundTasks tasks,
            NoticeBoard notices,
            Messages messages,
            Consumer<String> browser,
            Function<Navigator, ScreenFactory> factory) {
        this.services = services;
        this.shell = shell;
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        this.browser = browser;
        this.factory = factory.apply(this);
        this.showing = this.factory::home;
    }

    /** Shows the first screen of a run. */
    void begin() {
        Optional<ShareCode> code = services.settings().overrides().boards().code();
        if (code.isPresent()) {
            follow(code.orElseThrow());
        } else if (services.settings().overrides().hasFirstBoard()) {
            deal(services.dealing()::firstMode);
        } else {
            show(services.settings().get(WindowSettings.WELCOMED) ? factory::home : factory::firstRun);
        }
    }

    /** Builds the screen again, after it has changed the language. */
    void rebuild() {
        notices.clear();
        shell.replace(showing.get());
    }

    @Override
    public void go(Destination destination) {
        leave();
        enter(destination);
    }

    private void enter(Destination destination) {
        switch (destination) {
            case HOME -> show(factory::home);
            case GAMES -> show(factory::games);
            case DAILY -> show(factory::daily);
            case TRAIL -> show(factory::trail);
            case TOGETHER -> show(factory::together);
            case RIVALS -> show(factory::rivals);
            case SOLVE -> show(factory::solve);
            case PROGRESS -> show(factory::progress);
            case HISTORY -> show(factory::history);
            case SETS -> show(() -> factory.sets(Optional.empty()));
            case SETTINGS -> show(factory::settings);
            case PLAYERS -> show(factory::players);
            case IMPORT -> show(factory::importWords);
            case HELP -> show(() -> factory.help(wayBack), wayBack);
            case WELCOME -> {
                services.settings().set(WindowSettings.WELCOMED, true);
                watch(services.dealing()::demonstration, demonstration -> show(() -> factory.welcome(demonstration)));
            }
            case ABOUT -> show(factory::about);
        }
    }

    @Override
    public void play() {
        leave();
        deal(services.dealing()::usualMode);
    }

    @Override
    public void play(Mode mode) {
        leave();
        deal(() -> mode);
    }

    @Override
    public void open(ShareCode code) {
        leave();
        follow(code);
    }

    @Override
    public void solve(String board, RuleSet rules) {
        leave();
        deal(() -> new Solve(services.dealing().readBoard(board), rules));
    }

    @Override
    public void resume(long token, Runnable gone) {
        leave();
        waitFor(() -> services.rounds().resume(token), round -> round.ifPresentOrElse(this::showPaused, gone));
    }

    @Override
    public void review(long token, Runnable gone) {
        leave();
        waitFor(() -> services.history().open(token), round -> round.ifPresentOrElse(this::review, gone));
    }

    @Override
    public void replay(long token, Runnable gone) {
        leave();
        waitFor(
                () -> services.history().open(token),
                round -> round.ifPresentOrElse(earlier -> play(new Replay(earlier.game())), gone));
    }

    @Override
    public void finished(Round round) {
        if (round.mode().type().has(Trait.REVEALED)) {
            show(() -> factory.reveal(round, () -> showReview(round, true)));
        } else {
            showReview(round, true);
        }
    }

    @Override
    public void review(Round round) {
        showReview(round, false);
    }

    @Override
    public void tally(Round round) {
        showSheets(factory.parties().sheets(round, this::review), round.game().kind());
    }

    @Override
    public void host(boolean phones) {
        leave();
        waitFor(
                () -> services.parties()
                        .current()
                        .orElseGet(() -> services.parties().open(!phones)),
                party -> showParty(party, phones));
    }

    @Override
    public void host(BoardSet set) {
        leave();
        waitFor(() -> services.parties().open(set), party -> showParty(party, true));
    }

    @Override
    public void newSet(String name, String list, Language language) {
        leave();
        show(() -> factory.sets(
                Optional.of(new SetDraft(OptionalLong.empty(), language, Preset.CLASSIC, true, name, list))));
    }

    @Override
    public void print(String title, List<Game> games, Runnable back) {
        leave();
        show(() -> factory.print(title, games, back));
    }

    @Override
    public void resumeParty(long token, Runnable gone) {
        leave();
        waitFor(
                () -> services.parties().resume(token),
                party -> party.ifPresentOrElse(live -> showParty(live, false), gone));
    }

    @Override
    public void backToParty() {
        leave();
        services.parties()
                .current()
                .ifPresentOrElse(party -> showParty(party, false), () -> enter(Destination.TOGETHER));
    }

    @Override
    public boolean canBrowse() {
        return !services.players().current().child();
    }

    @Override
    public void browse(String address) {
        if (canBrowse()) {
            browser.accept(address);
        }
    }

    private void deal(Supplier<Mode> mode) {
        waitForWords(() -> services.rounds().deal(mode.get()), dealt -> {
            if (dealt.mode().isPlayed()) {
                // The round on the screen is paused by leaving it, before it makes way for the new one.
                shell.clear();
                showRound(services.rounds().start(dealt), false);
            } else {
                review(dealt);
            }
        });
    }

    private void follow(ShareCode code) {
        waitFor(() -> services.codes().open(code), next -> {
            switch (next) {
                case CodeService.Next.Play(Mode mode) -> deal(() -> mode);
                case CodeService.Next.Resume(LiveRound round) -> showPaused(round);
                case CodeService.Next.Compare(Round round) -> review(round);
                case CodeService.Next.Own(Round round) -> {
                    review(round);
                    notices.inform(messages.get("paste.own"));
                }
            }
        });
    }

    private void showPaused(LiveRound round) {
        if (round.state() == RoundRunner.State.OVER) {
            finished(round.finish());
        } else {
            showRound(round, true);
        }
    }

    private void showRound(LiveRound round, boolean paused) {
        show(
                () -> factory.round(round, paused),
                wayBack("help.back.round", round.game().kind(), () -> showPaused(round)));
    }

    private void showParty(LiveParty party, boolean phones) {
        show(
                () -> factory.parties().party(party, phones),
                new HelpViewModel.WayBack(
                        "help.back.party",
                        party.state().round().map(round -> round.game().kind()),
                        this::backToParty));
    }

    private void showSheets(TallyViewModel sheets, GameKind kind) {
        show(() -> factory.tally(sheets), wayBack("help.back.sheets", kind, () -> showSheets(sheets, kind)));
    }

    private void showReview(Round round, boolean justPlayed) {
        show(
                () -> factory.review(round, justPlayed),
                wayBack("help.back.review", round.game().kind(), () -> review(round)));
    }

    private static HelpViewModel.WayBack wayBack(String label, GameKind kind, Runnable action) {
        return new HelpViewModel.WayBack(label, Optional.of(kind), action);
    }

    private void show(Supplier<Parent> screen) {
        show(screen, HelpViewModel.WayBack.home(() -> go(Destination.HOME)));
    }

    private void show(Supplier<Parent> screen, HelpViewModel.WayBack fromHelp) {
        tasks.dropWait();
        // A round that is being left is paused first, so the next screen finds it as it ended.
        shell.clear();
        shell.show(screen.get());
        showing = screen;
        wayBack = fromHelp;
    }

    private void leave() {
        tasks.dropWait();
        notices.clear();
    }

    private <T> void waitForWords(Supplier<T> work, Consumer<T> done) {
        watch(
                progress -> {
                    services.dealing().prepare(progress);
                    return work.get();
                },
                done);
    }

    private <T> void waitFor(Supplier<T> work, Consumer<T> done) {
        watch(_ -> work.get(), done);
    }

    /** Work that fails or is cancelled leaves the player where they were, or at home if they were nowhere yet. */
    private <T> void watch(Function<Progress, T> work, Consumer<T> done) {
        tasks.waitFor(messages.get("waiting.words"), work, done, () -> {
            if (shell.isEmpty()) {
                show(factory::home);
            }
        });
    }
}
