package wordtray.lexicon.language;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.puzzle.Trail;
import wordtray.core.words.Folding;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.BoardWriter;

/**
 * How a language's trail is kept: a line for each puzzle, with its board. A tab comes before each picture, which is a
 * name and a code point, such as {@code cat:1F408}.
 */
public final class TrailFile {
    public static final String NAME = "trail.txt";

    private static final int HEX = 16;

    private TrailFile() {}

    public static String format(Trail trail) {
        return trail.boards().stream()
                .map(made -> Stream.concat(
                                Stream.of(BoardWriter.line(made.board())),
                                made.targets().stream()
                                        .map(target -> target.word() + ":"
                                                + target.picture().orElseThrow()))
                        .collect(Collectors.joining("\t", "", "\n")))
                .collect(Collectors.joining());
    }

    /** A name with a picture for its clue. */
    public static Target picture(String name, String code) {
        return new Target(name, Character.toString(Integer.parseInt(code, HEX)));
    }

    static Trail parse(String text, Folding folding) {
        return new Trail(text.lines()
                .map(line -> List.of(line.split("\t")))
                .map(fields -> new TargetBoard(
                        new BoardReader(folding).read(fields.getFirst()),
                        fields.stream()
                                .skip(1)
                                .map(field -> field.split(":", 2))
                                .map(pair -> picture(pair[0], pair[1]))
                                .toList()))
                .toList());
    }
}
