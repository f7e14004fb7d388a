package wordtray.service.events;

import java.nio.file.Path;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Remark;
import wordtray.store.disk.Recovery;
import wordtray.store.disk.StoreException;

/** Something that a player should be told of, and that is no answer to what they asked. */
public sealed interface ServiceEvent {
    /** It is told at every try, until the store works again. */
    record StoreFailed(StoreException cause) implements ServiceEvent {}

    /** Everything that was waiting has now been saved. */
    record SavedAtLast() implements ServiceEvent {}

    record Recovered(Recovery recovery) implements ServiceEvent {}

    /** The database lacks rounds that the player did not delete, so the backup that has them was kept. */
    record KeptBackup(Path file) implements ServiceEvent {}

    record FileRead(Remark remark) implements ServiceEvent {}

    /** A player's words or dice could not be read, so the built-in ones stand in for them. */
    record FellBack(Import.Kind kind, InputException cause) implements ServiceEvent {}

    /** Whether something has gone wrong. */
    default boolean isProblem() {
        return !(this instanceof FileRead || this instanceof SavedAtLast);
    }
}
