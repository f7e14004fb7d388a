package wordtray.tools.meanings;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The last resort for a word that WordNet lacks: the meaning of the word that it is plainly made from. */
final class Derivations {

    /** The replacement turns the word into its base. The frame takes the base's gloss. */
    private record Rule(String pattern, String replacement, String basePart, String part, String frame) {}

    private static final List<Rule> RULES = List.of(
            new Rule("(.{3,})iness", "$1y", "adjective", "noun", "the quality of being %s"),
            new Rule("(.{3,})ness", "$1", "adjective", "noun", "the quality of being %s"),
            new Rule("(.{3,})ily", "$1y", "adjective", "adverb", "in a way that is %s"),
            new Rule("(.{3,})ly", "$1", "adjective", "adverb", "in a way that is %s"),
            new Rule("(.{3,}ic)ally", "$1", "adjective", "adverb", "in a way that is %s"),
            new Rule("(.{3,}b)ly", "$1le", "adjective", "adverb", "in a way that is %s"),
            new Rule("(.{3,}b)ility", "$1le", "adjective", "noun", "the quality of being %s"),
            new Rule("(?:un|non)(.{4,})", "$1", "adjective", "adjective", "not %s"),
            new Rule("re(.{4,})", "$1", "verb", "verb", "to %s again"),
            new Rule("(.{3,}e)r", "$1", "verb", "noun", "a person or thing that is said to %s"),
            new Rule("(.{4,})er", "$1", "verb", "noun", "a person or thing that is said to %s"),
            new Rule("(.{4,})able", "$1", "verb", "adjective", "possible to %s"),
            new Rule("(.{3,})able", "$1e", "verb", "adjective", "possible to %s"),
            new Rule("(.{4,})less", "$1", "noun", "adjective", "having no %s"));

    private Derivations() {}

    /** The lookup takes a base and its part of speech. */
    static Optional<Lemma> of(String word, BiFunction<String, String, Optional<Lemma>> lookup) {
        return RULES.stream()
                .filter(rule -> word.matches(rule.pattern()))
                .flatMap(rule -> lookup
                        .apply(word.replaceFirst(rule.pattern(), rule.replacement()), rule.basePart())
                        .map(base -> derive(word, rule, base))
                        .stream())
                .findFirst();
    }

    private static Lemma derive(String word, Rule rule, Lemma base) {
        RatedSense first = base.plainest();
        String gloss = rule.frame().replace("%s", base.word()) + " (" + first.gloss() + ")";
        return new Lemma(word, rule.part(), List.of(RatedSense.of(rule.part(), gloss, first.source(), first.rating())));
    }
}
