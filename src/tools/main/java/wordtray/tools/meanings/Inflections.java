package wordtray.tools.meanings;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The forms of English base words. They are built from the base and not stripped from the form, which would take SEED
 * for the past of SEE and HATING for a form of HAT.
 */
final class Inflections {
    private static final Pattern ONE_SHORT_SYLLABLE = Pattern.compile("([^aeiouy]*|qu|squ|y)[aeiouy][^aeiouwxy]");
    private static final Pattern SHORT_ENDING = Pattern.compile(".*[^aeiou][aeiou][^aeiouwxy]");

    /**
     * A form, and what it is called.
     *
     * @param doubtful whether it should be believed only of a word that has no other meaning
     */
    record Form(String text, String name, boolean doubtful) {}

    private final Map<String, List<String>> irregular;
    private final Set<String> verbs;
    private final Predicate<String> isWord;

    /** The irregular forms are listed under a base and its part of speech, such as "go verb". */
    Inflections(Map<String, List<String>> irregular, Set<String> verbs, Predicate<String> isWord) {
        this.irregular = irregular;
        this.verbs = verbs;
        this.isWord = isWord;
    }

    List<Form> of(String base, String part) {
        List<Form> listed = irregular.getOrDefault(base + " " + part, List.of()).stream()
                .filter(form -> !form.equals(base))
                .map(form -> new Form(form, nameOf(form, part), false))
                .toList();
        // Beside a listed form, the regular one is rare (DREAMED) or another word altogether (SEED).
        Stream<Form> regular = regular(base, part)
                .map(form -> new Form(
                        form.text(),
                        form.name(),
                        form.doubtful()
                                || listed.stream()
                                        .anyMatch(other -> other.name().equals(form.name()))));
        return Stream.concat(listed.stream(), regular).toList();
    }

    private Stream<Form> regular(String base, String part) {
        Stream<Form> forms = switch (part) {
            case "noun" ->
                plurals(base).map(form -> new Form(form, "plural", base.length() < 3 || base.endsWith("ings")));
            case "verb" ->
                Stream.of(
                                plurals(base).map(form -> new Form(form, "third person", false)),
                                verbForms(base, "ed"),
                                verbForms(base, "ing"))
                        .flatMap(Function.identity());
            case "adjective" ->
                Stream.of("er", "est")
                        .flatMap(ending -> joined(base, ending)
                                .map(form -> new Form(form, nameOf(form, part), !isGradable(base))));
            default -> Stream.empty();
        };
        return base.length() < 2 ? Stream.empty() : forms;
    }

    /** UNITED belongs to UNITE, even if UNIT is a verb too. */
    private Stream<Form> verbForms(String base, String ending) {
        return joined(base, ending)
                .map(form -> new Form(
                        form,
                        nameOf(form, "verb"),
                        form.equals(base + ending)
                                && SHORT_ENDING.matcher(base).matches()
                                && verbs.contains(base + "e")));
    }

    /** OFFER is no comparative, since there is no OFFEST. */
    private boolean isGradable(String base) {
        return joined(base, "er").anyMatch(isWord) && joined(base, "est").anyMatch(isWord);
    }

    private static Stream<String> plurals(String base) {
        if (base.matches(".*[^aeiou]y")) {
            return Stream.of(base.substring(0, base.length() - 1) + "ies");
        }
        if (base.matches(".*(s|x|z|sh)")) {
            return Stream.of(base + "es");
        }
        if (base.endsWith("man")) {
            return Stream.of(base + "s", base.substring(0, base.length() - 2) + "en");
        }
        return base.matches(".*(ch|.[^aeiou]o)") ? Stream.of(base + "s", base + "es") : Stream.of(base + "s");
    }

    /** The spellings of a base with an ending that starts with a vowel. */
    static Stream<String> joined(String base, String ending) {
        String stem = base.substring(0, base.length() - 1);
        String doubled = base + base.substring(stem.length()) + ending;
        if (base.endsWith("e")) {
            return ending.startsWith("e")
                    ? Stream.of(stem + ending)
                    : base.matches(".*(ee|ye|oe)|be")
                            ? Stream.of(base + ending)
                            : Stream.of(stem + ending, base + ending);
        }
        if (base.matches(".*[^aeiou]y") && ending.startsWith("e")) {
            return Stream.of(stem + "i" + ending);
        }
        if (ONE_SHORT_SYLLABLE.matcher(base).matches()) {
            return Stream.of(doubled);
        }
        return SHORT_ENDING.matcher(base).matches() || base.endsWith("l")
                ? Stream.of(base + ending, doubled)
                : Stream.of(base + ending);
    }

    private static String nameOf(String form, String part) {
        return switch (part) {
            case "noun" -> "plural";
            case "verb" ->
                form.endsWith("ing") ? "present participle" : form.endsWith("s") ? "third person" : "past form";
            default -> form.endsWith("st") ? "superlative" : "comparative";
        };
    }
}
