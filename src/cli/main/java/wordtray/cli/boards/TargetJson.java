package wordtray.cli.boards;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.lexicon.files.BoardWriter;

/** Writes the boards of a list of targets, and all that was left out of them. */
final class TargetJson {
    private record Left(long line, String text, Enum<?> reason) {}

    private TargetJson() {}

    static void write(BoardSource.Laid laid, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeArrayFieldStart("boards");
        for (TargetBoard made : laid.cover().boards()) {
            json.writeStartObject();
            json.writeStringField("board", BoardWriter.line(made.board()));
            json.writeArrayFieldStart("targets");
            for (Target target : made.targets()) {
                json.writeStartObject();
                json.writeStringField("text", target.written());
                json.writeStringField(
                        "letters",
                        laid.games().getFirst().solved().dictionary().folding().fold(target.word()));
                json.writeStringField("clue", target.clue().isEmpty() ? null : target.clue());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("left_out");
        for (Left left : leftOut(laid)) {
            json.writeStartObject();
            json.writeNumberField("line", left.line());
            json.writeStringField("text", left.text());
            json.writeStringField("reason", left.reason().name().toLowerCase(Locale.ROOT));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static List<Left> leftOut(BoardSource.Laid laid) {
        Stream<Left> misfits = laid.list().rows().stream()
                .flatMap(row -> laid.cover().misfits().stream()
                        .filter(misfit -> misfit.target().equals(row.target()))
                        .map(misfit -> new Left(row.line(), row.target().written(), misfit.reason())));
        return Stream.concat(
                        laid.list().leftOut().stream().map(left -> new Left(left.line(), left.text(), left.reason())),
                        misfits)
                .sorted(Comparator.comparingLong(Left::line))
                .toList();
    }
}
