package wordtray.app.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.settings.Drafts;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.Game;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.print.Handout;
import wordtray.print.Mark;
import wordtray.print.Paper;
import wordtray.print.PrintOptions;
import wordtray.service.deal.DealService;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** Some boards on their way to paper: the choices, and a preview of each page. */
public final class PrintViewModel {
    /**
     * What to print.
     *
     * @param games none for a run of fresh boards
     * @param back leaves the screen
     */
    public record Job(String title, List<Game> games, Paper paper, Runnable back) {}

    public record Page(Paper paper, List<Mark> marks) {}

    private record Preview(Optional<Handout> handout, String problem) {}

    private static final List<Integer> COUNTS = List.of(1, 2, 4, 6, 12, 24, 36, 60, 120);
    private static final int USUAL_COUNT = 4;

    private final StringProperty title;
    private final ObjectProperty<Paper> paper;
    private final ObjectProperty<Integer> perPage;
    private final ObjectProperty<Integer> count = new SimpleObjectProperty<>(USUAL_COUNT);
    private final BooleanProperty key = new SimpleBooleanProperty(true);
    private final ObjectProperty<PrintOptions.Support> support = new SimpleObjectProperty<>(PrintOptions.Support.CLUES);
    private final BooleanProperty lowerCase = new SimpleBooleanProperty();
    private final BooleanProperty example = new SimpleBooleanProperty();
    private final IntegerProperty index = new SimpleIntegerProperty();
    private final ObjectProperty<Preview> preview = new SimpleObjectProperty<>(new Preview(Optional.empty(), ""));
    private final ObservableValue<String> problem = preview.map(Preview::problem);
    private final ObservableValue<String> position;
    private final LatestTask laying;
    private final LatestTask shaking;
    private final Job job;
    private final DealService dealing;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;
    private List<Game> games;

    public PrintViewModel(
            Job job,
            SettingsService settings,
            DealService dealing,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.job = job;
        this.dealing = dealing;
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        this.navigator = navigator;
        this.games = job.games();
        this.laying = new LatestTask(tasks);
        this.shaking = new LatestTask(tasks);
        this.title = title(job.title(), settings);
        this.paper = new SimpleObjectProperty<>(job.paper());
        this.perPage = new SimpleObjectProperty<>(games.size() == 1 ? 1 : PrintOptions.USUAL_PER_PAGE);
        this.position = Bindings.createStringBinding(
                () -> preview.get().handout().isEmpty() ? "" : messages.get("print.page", index.get() + 1, pageCount()),
                index,
                preview);
        support.set(
                games.stream().anyMatch(game -> game.targets().hasClues())
                        ? PrintOptions.Support.CLUES
                        : PrintOptions.Support.WORD_BANK);
        Stream.of(title, paper, perPage, key, support, lowerCase, example)
                .forEach(choice -> choice.subscribe((_, _) -> layOut()));
        count.subscribe((_, _) -> shake());
        if (isFresh()) {
            shake();
        } else {
            layOut();
        }
    }

    @Bound
    public boolean isFresh() {
        return job.games().isEmpty();
    }

    /** The system may hand a PDF to a browser. */
    @Bound
    public boolean isOpenable() {
        return navigator.canBrowse();
    }

    public StringProperty titleProperty() {
        return title;
    }

    public BooleanProperty keyProperty() {
        return key;
    }

    @Bound
    public boolean isTargeted() {
        return job.games().stream().anyMatch(game -> !game.targets().isEmpty());
    }

    public Choice<PrintOptions.Support> support() {
        return new Choice<>(
                support, List.of(PrintOptions.Support.values()), each -> messages.get("print.support." + each));
    }

    public BooleanProperty lowerCase() {
        return lowerCase;
    }

    public BooleanProperty example() {
        return example;
    }

    public Choice<Integer> count() {
        return new Choice<>(count, COUNTS, String::valueOf);
    }

    public Choice<Integer> perPage() {
        return new Choice<>(perPage, PrintOptions.PER_PAGE, String::valueOf);
    }

    public Choice<Paper> paper() {
        return new Choice<>(paper, List.of(Paper.values()), size -> messages.get("print.paper." + size));
    }

    /** The page that is being looked at, if there is one. */
    public ObservableValue<Optional<Page>> page() {
        return Bindings.createObjectBinding(
                () -> preview.get().handout().map(now -> new Page(now.paper(), now.page(index.get()))), index, preview);
    }

    @Bound
    public ObservableValue<String> position() {
        return position;
    }

    /** Why there is nothing to print, or nothing. */
    @Bound
    public ObservableValue<String> problem() {
        return problem;
    }

    @Bound
    public ObservableValue<Boolean> unready() {
        return preview.map(now -> now.handout().isEmpty());
    }

    /** After the last page comes the first. */
    public void turn(int pages) {
        index.set(Math.floorMod(index.get() + pages, pageCount()));
    }

    @Bound
    public void shake() {
        int boards = count.get();
        shaking.run(() -> dealing.shakes(boards), dealt -> {
            games = dealt;
            layOut();
        });
    }

    /** The title, less what a file's name may not hold. */
    public String fileName() {
        String name = title.get().replaceAll("[\\p{Cc}\\\\/:*?\"<>|.]", " ").strip();
        return name.isEmpty() ? messages.get("print.usualTitle") : name;
    }

    public void save(Path file) {
        write(() -> file, saved -> notices.inform(messages.get("print.saved", saved)));
    }

    /** Hands a temporary file to the system's viewer, which knows the printers. */
    @Bound
    public void open() {
        write(PrintViewModel::temporaryFile, saved -> {
            navigator.browse(saved.toUri().toString());
            notices.inform(messages.get("print.opened", saved));
        });
    }

    @Bound
    public void goBack() {
        job.back().run();
    }

    /** A title that was typed waits for the next time that the same pages are printed. */
    private static StringProperty title(String offered, SettingsService settings) {
        String start = offered + "\n";
        String kept = settings.get(Drafts.TITLE);
        StringProperty title =
                new SimpleStringProperty(kept.startsWith(start) ? kept.substring(start.length()) : offered);
        title.subscribe((_, typed) -> settings.set(Drafts.TITLE, start + typed));
        return title;
    }

    private int pageCount() {
        return preview.get().handout().map(Handout::pageCount).orElse(1);
    }

    private PrintOptions options() {
        return new PrintOptions(
                title.get().strip(),
                paper.get(),
                perPage.get(),
                key.get(),
                support.get(),
                lowerCase.get(),
                example.get());
    }

    private void layOut() {
        List<Game> boards = games;
        PrintOptions options = options();
        if (!boards.isEmpty()) {
            laying.run(() -> preview(boards, options), made -> {
                index.set(Math.min(
                        index.get(), made.handout().map(Handout::pageCount).orElse(1) - 1));
                preview.set(made);
            });
        }
    }

    private Preview preview(List<Game> boards, PrintOptions options) {
        try {
            return new Preview(Optional.of(Handout.of(boards, options, messages, Progress.UNWATCHED)), "");
        } catch (InputException wrong) {
            return new Preview(Optional.empty(), messages.problems().describe(wrong));
        }
    }

    /** The preview may be a key behind the title, so the pages are laid out again. */
    private void write(Supplier<Path> where, Consumer<Path> done) {
        List<Game> boards = games;
        PrintOptions options = options();
        tasks.waitFor(
                messages.get("print.saving"),
                progress -> {
                    Path file = where.get();
                    Handout.of(boards, options, messages, Progress.UNWATCHED).save(file, progress);
                    return file;
                },
                done,
                () -> {});
    }

    private static Path temporaryFile() {
        try {
            return Files.createTempFile("wordtray-", ".pdf");
        } catch (IOException failure) {
            throw new InputException(new FileProblem.Unwritable(failure));
        }
    }
}
