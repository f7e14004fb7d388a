package wordtray.tools.meanings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.lexicon.language.Inflection;
import wordtray.lexicon.language.Reference;

/** Gathers every sense of every word and its inflections, and chooses those that people mean. */
final class Glossary {
    /** The share of a base's uses that is put down to each of its forms. */
    private static final double FORM_SHARE = 0.3;

    /** A sense is rare if it is used less than this share as often as the word's commonest. */
    private static final double RARE = 0.15;

    /** Counts up to this are too small to show that an uncounted sense is rare. */
    private static final double FEW_USES = 2;

    /** Among senses that are used alike, a word's own come before those of its base, and nouns before verbs. */
    private static final Comparator<RatedSense> COMMONEST_FIRST = Comparator.comparingDouble(
                    (RatedSense sense) -> -sense.uses())
            .thenComparing(sense -> sense.origin().isPresent());

    private final Map<String, List<RatedSense>> sure = new HashMap<>();
    private final Map<String, List<RatedSense>> doubtful = new HashMap<>();
    private final Inflections inflections;

    Glossary(Inflections inflections) {
        this.inflections = inflections;
    }

    void add(Lemma lemma) {
        of(sure, lemma.word()).addAll(lemma.senses());
        for (Inflections.Form form : inflections.of(lemma.word(), lemma.part())) {
            of(form.doubtful() ? doubtful : sure, form.text()).addAll(senses(lemma, form));
        }
    }

    /** A lemma that only words with no other meaning may be forms of. */
    void addDoubtful(Lemma lemma) {
        of(doubtful, lemma.word()).addAll(lemma.senses());
        inflections
                .of(lemma.word(), lemma.part())
                .forEach(form -> of(doubtful, form.text()).addAll(senses(lemma, form)));
    }

    /** English turns nouns into verbs and adjectives into nouns more freely than WordNet records. */
    void addConversions(Lemma lemma) {
        List<RatedSense> senses = List.of(lemma.plainest().from(new Inflection(Inflection.FORM, lemma.word())));
        inflections.of(lemma.word(), "verb").forEach(form -> doubtful.putIfAbsent(form.text(), senses));
    }

    boolean has(String word) {
        return sure.containsKey(word) || doubtful.containsKey(word);
    }

    /** The commonest first. The first clean one stays however rare, so that the family filter leaves something. */
    List<RatedSense> senses(String word) {
        Set<String> glosses = new HashSet<>();
        List<RatedSense> all = sure.getOrDefault(word, doubtful.getOrDefault(word, List.of())).stream()
                .sorted(COMMONEST_FIRST)
                .filter(sense -> glosses.add(sense.gloss()))
                .toList();
        Optional<RatedSense> clean = all.stream().filter(RatedSense::isClean).findFirst();
        List<RatedSense> meant = all.stream()
                .filter(sense -> clean.equals(Optional.of(sense)) || isMeant(sense, all.getFirst()))
                .toList();
        // LEAVES is of LEAF before it is a second sense of LEAVE.
        Set<Optional<String>> bases = new HashSet<>();
        List<RatedSense> firsts = meant.stream()
                .filter(sense -> bases.add(sense.origin().map(Inflection::base)))
                .toList();
        return Stream.concat(firsts.stream(), meant.stream()).distinct().toList();
    }

    private static boolean isMeant(RatedSense sense, RatedSense commonest) {
        double scale = commonest.origin().isPresent() ? FORM_SHARE : 1;
        return sense.equals(commonest)
                || sense.source() == Reference.WORDTRAY
                || sense.uses() > RARE * commonest.uses()
                || (sense.usual() && commonest.uses() <= FEW_USES * scale);
    }

    private static List<RatedSense> senses(Lemma lemma, Inflections.Form form) {
        return lemma.senses().stream()
                .map(sense ->
                        sense.from(new Inflection(form.name(), lemma.word())).used(FORM_SHARE * sense.uses()))
                .toList();
    }

    private static List<RatedSense> of(Map<String, List<RatedSense>> senses, String word) {
        return senses.computeIfAbsent(word, _ -> new ArrayList<>());
    }
}
