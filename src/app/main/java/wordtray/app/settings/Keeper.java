package wordtray.app.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Choice;
import wordtray.app.common.Records;
import wordtray.data.store.Setting;
import wordtray.data.store.Settings;

/** Makes settings into properties, each of which is saved when it changes. */
final class Keeper {
    private final List<Consumer<Settings.Values>> loaders = new ArrayList<>();
    private final Records records;
    private boolean loading;

    Keeper(Records records) {
        this.records = records;
    }

    <T> ObjectProperty<T> keep(Setting<T> setting) {
        ObjectProperty<T> property = new SimpleObjectProperty<>(setting.usual());
        loaders.add(values -> property.set(values.get(setting)));
        onChange(property, () -> {
            T value = property.get();
            records.tell(store -> store.settings().write(setting, value));
        });
        return property;
    }

    /** A choice that starts on its first value, and whose names are the messages under {@code choice.KEY}. */
    <T> Choice<T> choice(String key, List<T> values) {
        return Choice.named("choice." + key + ".", keep(Setting.oneOf(key, values)), values);
    }

    /** Tells of each change that the player makes. */
    void onChange(ObservableValue<?> property, Runnable listener) {
        property.subscribe((_, _) -> {
            if (!loading) {
                listener.run();
            }
        });
    }

    /** Reads the stored values, makes some changes that are not to be stored, and goes on even if the store fails. */
    void load(Runnable changes, Runnable then) {
        Consumer<Settings.Values> take = values -> {
            loading = true;
            loaders.forEach(loader -> loader.accept(values));
            changes.run();
            loading = false;
            then.run();
        };
        records.ask(store -> store.settings().read(), take, () -> take.accept(new Settings.Values(Map.of())));
    }
}
