package wordtray.tools.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.board.Face;
import wordtray.core.craft.DiceMaker;
import wordtray.core.dice.Die;
import wordtray.core.rules.Preset;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

/** Makes a language's dice from the letters of its short everyday words. */
final class DiceRecipe {
    private static final int FACES = 6;
    private static final int BLANKS = 3;
    private static final int SHORT_WORD = 6;

    /** A letter gets no face unless at least this share of the words has it. */
    private static final double LEAST_USED = 0.015;

    private final List<String> texts;
    private final List<Face> ownPairs;
    private final DiceMaker maker;

    /** The alphabet may have letters that are written as two, such as the Croatian Lj. */
    DiceRecipe(Dictionary words, List<Face> alphabet) {
        List<String> everyday = words.words()
                .filter(word -> word.tier() == Tier.EVERYDAY && word.text().length() <= SHORT_WORD)
                .map(Word::text)
                .toList();
        Map<Boolean, List<Face>> byUse = alphabet.stream()
                .collect(Collectors.partitioningBy(letter -> everyday.stream()
                                .filter(word -> word.contains(letter.letters()))
                                .count()
                        >= LEAST_USED * everyday.size()));
        List<Face> rare = byUse.getOrDefault(false, List.of());
        texts = everyday.stream()
                .filter(word -> rare.stream().map(Face::letters).noneMatch(word::contains))
                .toList();
        ownPairs = byUse.getOrDefault(true, List.of()).stream()
                .filter(face -> face.letters().length() > 1 && !face.equals(Face.QU))
                .toList();
        maker = new DiceMaker(new Dictionary(
                words.folding(), texts.stream().map(Word::everyday).toList()));
    }

    /** Like the English Super set, the largest has a die of pairs and a die that is half blank. */
    List<Die> dice(Preset game) {
        int count = game.side() * game.side();
        if (!game.equals(Preset.SUPER)) {
            return dice(count);
        }
        List<Die> dice = new ArrayList<>(dice(count - 2));
        Stream<Face> commonest = dice.getFirst().faces().stream().limit(FACES - BLANKS);
        dice.add(new Die(Stream.concat(commonest, Collections.nCopies(BLANKS, Face.BLANK).stream())
                .toList()));
        dice.add(commonestPairs());
        return dice;
    }

    /** A letter that is written as two takes one of the faces of its first half. */
    private List<Die> dice(int count) {
        List<Face> faces = maker.dice(count).stream()
                .flatMap(die -> die.faces().stream())
                .collect(Collectors.toCollection(ArrayList::new));
        ownPairs.forEach(pair -> faces.set(faces.indexOf(new Face(pair.letters().substring(0, 1))), pair));
        return DiceTuner.dice(faces);
    }

    private Die commonestPairs() {
        Map<String, Long> counts = texts.stream()
                .flatMap(text -> IntStream.range(1, text.length()).mapToObj(end -> text.substring(end - 1, end + 1)))
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        return new Die(counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(FACES)
                .map(pair -> new Face(pair.getKey()))
                .toList());
    }
}
