package wordtray.app.settings;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.OwnWords;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.DealService;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.words.WordService;
import wordtray.text.Messages;

/** The language, and the words that the player has added to it or hidden in it. */
public final class WordsViewModel {
    private final ReadOnlyObjectWrapper<OwnWords> own = new ReadOnlyObjectWrapper<>(OwnWords.NONE);
    private final ObjectProperty<Language> language;
    private final LatestTask reading;

    private final WordService words;
    private final Notices notices;
    private final Messages messages;

    public WordsViewModel(
            SettingsService settings,
            WordService words,
            DealService dealing,
            Tasks tasks,
            Notices notices,
            Messages messages) {
        this.notices = notices;
        this.messages = messages;
        this.words = words;
        this.reading = new LatestTask(tasks);
        this.language = SettingProperty.of(settings, Settings.LANGUAGE);
        language.subscribe(_ -> read());
        language.subscribe((_, _) -> tasks.waitFor(
                messages.get("words.preparing"),
                progress -> {
                    dealing.prepare(progress);
                    return true;
                },
                _ -> {},
                () -> {}));
    }

    public Choice<Language> language() {
        return Languages.choice(language, messages);
    }

    /** What the language has, and what it lacks. */
    @Bound
    public ObservableValue<String> about() {
        return language.map(chosen -> messages.get("language.about", chosen.hasMeanings() ? 1 : 0));
    }

    public ObservableValue<List<String>> added() {
        return own.map(
                now -> now.added().stream().sorted(messages.alphabetical()).toList());
    }

    public ObservableValue<List<String>> hidden() {
        return own.map(
                now -> now.hidden().stream().sorted(messages.alphabetical()).toList());
    }

    public void removeAdded(String word) {
        String tag = language.get().tag();
        remove(word, listed -> words.setAdded(tag, word, listed));
    }

    public void removeHidden(String word) {
        String tag = language.get().tag();
        remove(word, listed -> words.setHidden(tag, word, listed));
    }

    private void remove(String word, Consumer<Boolean> setListed) {
        setListed.accept(false);
        read();
        notices.offerUndo(messages.get("ownWords.removed", Messages.excerpt(word)), () -> {
            setListed.accept(true);
            read();
        });
    }

    private void read() {
        String tag = language.get().tag();
        reading.run(() -> words.ownWords(tag), own::set);
    }
}
