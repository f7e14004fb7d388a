package wordtray.cli.records;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import wordtray.core.game.GameKind;
import wordtray.text.Messages;

/** The fields that say what kind of game a score or a round belongs to. */
final class KindJson {
    private KindJson() {}

    static void writeFields(GameKind kind, JsonGenerator json) throws IOException {
        json.writeStringField("game", Messages.forScripts().games().title(kind));
        json.writeNumberField("rows", kind.rows());
        json.writeNumberField("columns", kind.columns());
        json.writeStringField("dice", kind.dice().name());
        json.writeStringField("clock", kind.clock().name());
        json.writeNumberField("seconds", kind.clock().start().toSeconds());
        json.writeStringField("richness", kind.richness().name());
        json.writeStringField("rules", kind.rules().name());
        json.writeNumberField("min_length", kind.rules().minLength());
        json.writeStringField("word_list", kind.words().name());
    }
}
