package wordtray.lexicon.files;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import wordtray.core.craft.Target;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Remark;

/** A list of targets, in any shape that a word list may have. What stands after a word is its clue. */
public record TargetList(List<Target> targets, List<Remark> remarks) {
    public static final int MOST_WORDS = 200;
    public static final int LONGEST_CLUE = 200;

    private static final int MAX_MEGABYTES = 1;
    private static final Pattern LEAD_IN = Pattern.compile("^[\\h:=→–—,;-]+");
    private static final Pattern BRACKETED = Pattern.compile("^[(\\[]([^()\\[\\]]*)[)\\]]$");

    public static String text(Path file) {
        return TextFile.read(file, MAX_MEGABYTES);
    }

    /** The source is what messages call the text. A word that is given twice counts once. */
    public static TargetList read(String source, String text, Folding folding) {
        EntryLimit.check(source, text);
        try {
            TextFile.requirePlain(text);
            Map<Integer, String> clues = new HashMap<>();
            ListEntries entries = new ListEntries(folding, MOST_WORDS, _ -> {});
            // Of the cells beside a word, the longest is likelier to be its meaning than its part of speech.
            entries.onExplanation((beside, word) ->
                    clues.merge(word, clue(beside), (one, other) -> other.length() > one.length() ? other : one));
            ListShape.of(text).read(text, entries);
            if (entries.words().isEmpty()) {
                throw new InputException(new ListProblem.NoWords());
            }
            Map<String, Target> targets = new LinkedHashMap<>();
            for (int index = 0; index < entries.words().size(); index++) {
                String word = entries.words().get(index).text();
                targets.putIfAbsent(folding.fold(word), checked(new Target(word, clues.getOrDefault(index, ""))));
            }
            return new TargetList(
                    List.copyOf(targets.values()),
                    entries.remarks(source).stream()
                            .filter(remark ->
                                    !(remark instanceof Remark.TookLeadingWords || remark instanceof Remark.TookColumn))
                            .toList());
        } catch (InputException problem) {
            throw problem.at(new Location.File(source));
        }
    }

    private static Target checked(Target target) {
        if (target.clue().length() > LONGEST_CLUE) {
            throw new InputException(new ListProblem.LongClue(target.word(), LONGEST_CLUE));
        }
        return target;
    }

    /** A slash leads Hunspell's flags, which are no clue. */
    private static String clue(String beside) {
        String text = LEAD_IN.matcher(beside.replaceAll("[\\s\\p{Cc}]+", " "))
                .replaceFirst("")
                .strip();
        return TextLine.hasLetter(text) && !text.startsWith("/")
                ? BRACKETED.matcher(text).replaceFirst("$1")
                : "";
    }
}
