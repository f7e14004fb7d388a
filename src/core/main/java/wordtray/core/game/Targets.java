package wordtray.core.game;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wordtray.core.craft.Target;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Folding;

/**
 * The words that a game's board was built around, folded.
 *
 * @param place nothing unless the board is in a set
 */
public record Targets(List<Target> all, Optional<Place> place) {
    public static final Targets NONE = new Targets(List.of(), Optional.empty());

    /** Stands for a letter in an outline. */
    public static final String DOT = "•";

    private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\p{M}]+");
    private static final Pattern SIGN = Pattern.compile("[^\\p{L}\\p{M}]+");

    /**
     * Where a board stands in a {@link BoardSet}, as that was when it was dealt.
     *
     * @param board from 1
     */
    public record Place(long set, String name, int board, int boards) {}

    public List<String> words() {
        return all.stream().map(Target::word).toList();
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** Whether a target is written with a space. If so, typing a space must not end a word. */
    public boolean hasPhrases() {
        return all.stream().anyMatch(target -> target.text().contains(" "));
    }

    /** Typed text as the dice would spell it, so that a target can be typed as it is written: "l'eau" for EAU. */
    public String lettersOf(String typed, Folding folding) {
        if (all.stream().noneMatch(target -> SIGN.matcher(target.text()).find())) {
            return typed;
        }
        String letters = SIGN.matcher(typed).replaceAll("");
        return all.stream()
                .filter(target -> folding.fold(SIGN.matcher(target.written()).replaceAll(""))
                        .equals(folding.fold(letters)))
                .map(Target::word)
                .findFirst()
                .orElse(letters);
    }

    /** A target with a dot for each letter that is traced. Its article, spaces and signs stay: "l'•••", "•••'•". */
    public static String outline(Target target, Folding folding) {
        String written = target.written();
        Matcher sign = SIGN.matcher(written);
        int start = 0;
        while (!folding.fold(SIGN.matcher(written.substring(start)).replaceAll(""))
                .equals(target.word())) {
            if (!sign.find()) {
                return DOT.repeat(RuleSet.lengthOf(target.word()));
            }
            start = sign.end();
        }
        return written.substring(0, start)
                + LETTERS.matcher(written.substring(start))
                        .replaceAll(run -> DOT.repeat(RuleSet.lengthOf(folding.fold(run.group()))));
    }

    public boolean hasClues() {
        return all.stream().anyMatch(target -> !target.clue().isEmpty());
    }
}
