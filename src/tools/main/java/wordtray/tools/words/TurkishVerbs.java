package wordtray.tools.words;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Knows the regular forms of Turkish verbs, many of which the spelling dictionary lacks, such as "oynuyor". */
final class TurkishVerbs {
    // In these patterns A, I and D stand for the letters that harmony chooses between, as in Turkish grammars.
    private static final String SHORT_PERSON = "(DI|sA)(m|n|k|nIz|lAr)?";
    private static final String PERSON = "(y?" + SHORT_PERSON + "|(y?mIş)?(y?Im|sIn|y?Iz|sInIz|lAr)?(DIr|DI|ken)?)";
    private static final Pattern PRESENT = pattern("(y?Abil|(y?A)?m)?Iyor" + PERSON);
    private static final Pattern OTHER_TENSE =
            pattern("(y?Abil|(y?A)?mA)?(" + SHORT_PERSON + "|(mIş|y?AcA[kğ]|A?r|Ir|mAz|mAlI|mAktA)" + PERSON
                    + "|y?(An|Ip|ArAk|IncA|AlIm|AyIm|In|InIz)|sIn(lAr)?|mA(m|yIz|dAn)?)");

    /** Each way that a stem is written before an ending, with its infinitive. */
    private final Map<String, String> infinitives = new HashMap<>();

    private final Map<String, String> beforePresent = new HashMap<>();

    /** Takes the words of the language, and finds the infinitives among them. */
    TurkishVerbs(Collection<String> words) {
        words.stream().filter(word -> word.matches(".{2,}m[ae]k")).sorted().forEach(verb -> {
            String stem = verb.substring(0, verb.length() - "mak".length());
            infinitives.put(stem, verb);
            infinitives.putIfAbsent(stem.replaceFirst("t$", "d"), verb);
            beforePresent.putIfAbsent(stem.replaceFirst("[aeıiuü]$", ""), verb);
        });
    }

    /** The verb that a word is a form of. Harmony is not checked, so ask only of words that people have written. */
    Optional<String> infinitiveOf(String word) {
        return IntStream.range(1, word.length())
                .boxed()
                .flatMap(split -> {
                    String stem = word.substring(0, split);
                    String ending = word.substring(split);
                    if (PRESENT.matcher(ending).matches()) {
                        return Stream.ofNullable(infinitives.getOrDefault(stem, beforePresent.get(stem)));
                    }
                    return OTHER_TENSE.matcher(ending).matches()
                            ? Stream.ofNullable(infinitives.get(stem))
                            : Stream.<String>empty();
                })
                .findFirst();
    }

    private static Pattern pattern(String endings) {
        return Pattern.compile(
                endings.replace("A", "[ae]").replace("I", "[ıiuü]").replace("D", "[dt]"));
    }
}
