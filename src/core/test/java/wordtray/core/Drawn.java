package wordtray.core;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.board.Trace;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

/** Boards, paths and word lists, drawn as text. */
public final class Drawn {

    private Drawn() {}

    /** A capital starts a face, and # is a blank. */
    public static List<Face> faces(String text) {
        return Arrays.stream(text.split("(?=[\\p{Lu}#])"))
                .map(face -> face.equals("#") ? Face.BLANK : new Face(face.toLowerCase(Locale.ROOT)))
                .toList();
    }

    /** Rows between slashes. */
    public static Board board(String text) {
        int rows = text.split("/").length;
        List<Face> faces = faces(text.replace("/", ""));
        return new Board(rows, faces.size() / rows, faces);
    }

    /** Cells as two digits each, row then column: {@code "00 01 12"}. */
    public static Trace trace(String text) {
        return new Trace(Arrays.stream(text.split(" "))
                .map(cell -> new Cell(cell.charAt(0) - '0', cell.charAt(1) - '0'))
                .toList());
    }

    /** Words between spaces; a final ? makes one obscure, and a final ! flags it. */
    public static Dictionary dictionary(String text) {
        return new Dictionary(
                Folding.PLAIN,
                Arrays.stream(text.split(" "))
                        .map(word -> new Word(
                                word.replaceAll("[?!]", ""),
                                word.endsWith("?") ? Tier.OBSCURE : Tier.EVERYDAY,
                                word.endsWith("!")))
                        .toList());
    }

    public static Dictionary dictionary(Collection<String> words) {
        return new Dictionary(Folding.PLAIN, words.stream().map(Word::everyday).toList());
    }

    /** Small boards of few letters, so that random words are often on them. */
    public static Arbitrary<Board> anyBoard() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.integers().between(1, 4))
                .flatAs((rows, columns) -> Arbitraries.of(faces("AATTUUHQuTh#"))
                        .list()
                        .ofSize(rows * columns)
                        .map(faces -> new Board(rows, columns, faces)));
    }

    public static Arbitrary<List<String>> anyWords() {
        return Arbitraries.strings()
                .withChars("atuhq")
                .ofMinLength(1)
                .ofMaxLength(6)
                .list()
                .ofMinSize(100)
                .ofMaxSize(300);
    }
}
