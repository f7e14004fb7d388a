package wordtray.lexicon.files;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wordtray.core.words.Folding;

/** Tells a title from the first row of a board. Only a line above a square can be one. */
final class BoardTitle {
    private static final Pattern TWO_LETTER_FACE = Pattern.compile("(?U)[Qq][Uu]|\\b\\p{Lu}\\p{Ll}\\b");

    private BoardTitle() {}

    /** Whether a line is written unlike the rows below it: with other marks, other case or other spacing. */
    static boolean isTitle(String line, boolean gapBelow, List<String> rows) {
        WrittenRow first = WrittenRow.of(line);
        boolean otherMarks = String.join("", first.pieces())
                .codePoints()
                .anyMatch(character -> character != '#' && !Folding.isSpellable(Character.toString(character)));
        boolean otherCase = hasOtherCase(line, String.join(" ", rows));
        boolean otherSpacing = rows.stream().allMatch(row -> WrittenRow.of(row).separate() != first.separate());
        return gapBelow || otherMarks || otherCase || otherSpacing;
    }

    /** Whether a line has capitals where the rows have only small letters, or the other way round. */
    private static boolean hasOtherCase(String line, String rows) {
        Set<Boolean> below = cases(rows);
        return !below.isEmpty() && !below.containsAll(cases(line));
    }

    /** True for capitals and false for small letters. A two-letter face, such as Qu or Th, says nothing. */
    private static Set<Boolean> cases(String text) {
        return TWO_LETTER_FACE
                .matcher(text)
                .replaceAll("")
                .codePoints()
                .filter(letter -> Character.isUpperCase(letter) || Character.isLowerCase(letter))
                .mapToObj(Character::isUpperCase)
                .collect(Collectors.toSet());
    }

    static boolean isSquare(List<WrittenRow> rows) {
        return rows.size() > 1 && rows.stream().allMatch(row -> row.canHave(rows.size()));
    }
}
