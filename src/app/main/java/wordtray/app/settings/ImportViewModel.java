package wordtray.app.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.files.ListDraft;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.words.ImportService;
import wordtray.text.Messages;

/** A word list on its way in: pasted or opened, and shown as it was read before it is used. */
public final class ImportViewModel {
    /** A longer text would make the box slow. A file may be far longer, and is then kept out of it. */
    private static final int MOST_CHARACTERS = 100_000;

    private static final int MOST_SHOWN = 200;

    /** What the text comes to: a list or none, and what to say about it. */
    private record Reading(Optional<ListDraft> list, String heading, String remarks) {}

    private final StringProperty text;
    private final StringProperty name;
    private final ObjectProperty<Reading> reading = new SimpleObjectProperty<>(new Reading(Optional.empty(), "", ""));
    private final ObservableValue<String> heading = reading.map(Reading::heading);
    private final ObservableValue<String> remarks = reading.map(Reading::remarks);
    private final StringProperty prompt;
    private final Choice<Optional<Language>> letters;
    private final LatestTask typing;
    private final ImportService imports;
    private final SettingsService settings;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    /** The text of a file that is too long for the box. */
    private String longText = "";

    public ImportViewModel(
            ImportService imports,
            SettingsService settings,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.notices = notices;
        this.imports = imports;
        this.settings = settings;
        this.tasks = tasks;
        this.messages = messages;
        this.navigator = navigator;
        this.typing = new LatestTask(tasks);
        this.text = Drafts.text(settings, Drafts.LIST);
        this.name = Drafts.text(settings, Drafts.LIST_NAME, messages.get("import.usualName"));
        this.prompt = new SimpleStringProperty(messages.get("import.prompt"));
        this.letters = new Choice<>(
                new SimpleObjectProperty<>(Optional.of(settings.get(Settings.LANGUAGE))),
                Stream.concat(
                                Languages.sorted(messages).stream().map(Optional::of),
                                Stream.of(Optional.<Language>empty()))
                        .toList(),
                rule -> rule.map(language -> messages.get("import.letters.language", messages.name(language)))
                        .orElse(messages.get("import.letters.keep")));
        text.subscribe((_, _) -> {
            holdLongText("");
            read();
        });
        letters.value().subscribe(_ -> read());
    }

    public StringProperty textProperty() {
        return text;
    }

    public StringProperty nameProperty() {
        return name;
    }

    /** A language whose rule the letters fold by, or none to keep every letter. */
    public Choice<Optional<Language>> letters() {
        return letters;
    }

    @Bound
    public ObservableValue<String> prompt() {
        return prompt;
    }

    @Bound
    public ObservableValue<String> heading() {
        return heading;
    }

    /** What was left out or merged, or why there is no list. */
    @Bound
    public ObservableValue<String> remarks() {
        return remarks;
    }

    @Bound
    public ObservableValue<Boolean> unusable() {
        return reading.map(read -> read.list().isEmpty());
    }

    /** The first of the words, as they are written. */
    public ObservableValue<List<String>> words() {
        return reading.map(read -> read.list()
                .map(ListDraft::dictionary)
                .map(ImportViewModel::firstWords)
                .orElse(List.of()));
    }

    public void open(Path file) {
        tasks.waitFor(
                messages.get("imports.reading", Imports.nameOf(file)),
                _ -> imports.open(file),
                whole -> {
                    offerTypedTextBack();
                    name.set(Imports.nameOf(file));
                    if (whole.length() <= MOST_CHARACTERS) {
                        text.set(whole.replaceAll("\\R", "\n"));
                    } else {
                        text.set("");
                        holdLongText(whole);
                        read();
                    }
                },
                () -> {});
    }

    @Bound
    public void use() {
        String chosenName = name.get();
        Optional<Language> language = letters.value().get();
        reading.get()
                .list()
                .ifPresent(list -> tasks.waitFor(
                        messages.get("import.copying"),
                        _ -> imports.addWords(list, chosenName),
                        copy -> {
                            language.ifPresent(chosen -> settings.set(Settings.LANGUAGE, chosen));
                            settings.set(Settings.OWN_LIST, Optional.of(copy));
                            settings.set(Drafts.LIST, "");
                            settings.set(Drafts.LIST_NAME, "");
                            navigator.go(Destination.HOME);
                        },
                        () -> {}));
    }

    @Bound
    public void cancel() {
        navigator.go(Destination.SETTINGS);
    }

    private void offerTypedTextBack() {
        String typed = text.get();
        String typedName = name.get();
        if (!typed.isBlank()) {
            notices.offerUndo(messages.get("draft.replaced"), () -> {
                name.set(typedName);
                text.set(typed);
            });
        }
    }

    private void holdLongText(String whole) {
        longText = whole;
        prompt.set(messages.get(whole.isEmpty() ? "import.prompt" : "import.prompt.long"));
    }

    private void read() {
        String source = name.get();
        String whole = longText.isEmpty() ? text.get() : longText;
        Optional<Language> rule = letters.value().get();
        typing.cancel();
        if (whole.isBlank()) {
            reading.set(new Reading(Optional.empty(), messages.get("import.none"), ""));
        } else if (!longText.isEmpty()) {
            reading.set(new Reading(Optional.empty(), messages.get("import.none"), ""));
            tasks.waitFor(
                    messages.get("imports.reading", source),
                    progress -> read(source, whole, rule, progress),
                    reading::set,
                    () -> {});
        } else if (whole.length() > MOST_CHARACTERS) {
            reading.set(new Reading(
                    Optional.empty(), messages.get("import.none"), messages.get("import.long", MOST_CHARACTERS)));
        } else {
            typing.run(() -> read(source, whole, rule, Progress.UNWATCHED), reading::set);
        }
    }

    private Reading read(String source, String whole, Optional<Language> rule, Progress progress) {
        try {
            ListDraft list = imports.read(source, whole, rule, progress);
            int words = list.dictionary().size();
            return new Reading(
                    Optional.of(list),
                    messages.get(words > MOST_SHOWN ? "import.count.first" : "import.count", words, MOST_SHOWN),
                    list.remarks().stream().map(messages.problems()::describe).collect(Collectors.joining("\n")));
        } catch (InputException problem) {
            return new Reading(
                    Optional.empty(),
                    messages.get("import.none"),
                    messages.problems().describe(problem));
        }
    }

    private static List<String> firstWords(Dictionary words) {
        return words.words()
                .limit(MOST_SHOWN)
                .map(word -> Messages.excerpt(String.join(" / ", words.spellings(word.text()))))
                .toList();
    }
}
