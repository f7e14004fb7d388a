package wordtray.tools.trail;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import wordtray.core.board.Face;
import wordtray.core.craft.BoardMaker;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Screening;
import wordtray.core.game.WordList;
import wordtray.core.puzzle.Trail;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.TrailFile;
import wordtray.tools.words.Labels;

/** Lays the names of pictures on boards of three by three: a chapter for each theme of {@code themes.txt}. */
public final class PictureBoards {
    private static final int SIDE = 3;
    private static final int FEWEST = 3;
    private static final int MOST = 6;
    private static final int LONGEST = 7;
    private static final int CANDIDATES = 400;

    /** A picture that a chapter has shown already weighs as much as this many letters. */
    private static final int REPEAT = 4;

    private final Language language;
    private final WordList words;
    private final BoardMaker maker;
    private final RandomGenerator random = new SeededRandom(1);

    PictureBoards(Language language, WordList words, DiceSet dice) {
        this.language = language;
        this.words = words;
        this.maker = new BoardMaker(
                words.dictionary(),
                SIDE,
                dice,
                RuleSet.HOUSE,
                board -> words.filter().allows(board, Screening.STRICT),
                random);
    }

    /** The code points of each theme's pictures, the most familiar first. */
    public static List<List<String>> themes() throws IOException {
        return Labels.lines(PictureBoards.class, "themes.txt").stream()
                .map(line -> Stream.of(line.split(" ")).skip(1).toList())
                .toList();
    }

    List<TargetBoard> make() throws IOException {
        Map<String, String> names = language.pictureNames();
        return themes().stream()
                .map(codes -> codes.stream()
                        .flatMap(code -> Stream.ofNullable(names.get(code)).map(name -> TrailFile.picture(name, code)))
                        .filter(this::suits)
                        .toList())
                .flatMap(theme -> chapter(theme).stream())
                .toList();
    }

    /** A name must be short and decent, with one die for each of its letters. */
    private boolean suits(Target picture) {
        String word = language.folding().fold(picture.word());
        return language.canSpell(word)
                && word.length() <= LONGEST
                && word.length() == picture.word().length()
                && !words.filter().hides(word);
    }

    /** It starts with few pictures and short names, and shows each picture as seldom as it can. */
    private List<TargetBoard> chapter(List<Target> theme) {
        List<TargetBoard> chapter = new ArrayList<>();
        for (int place = 0; place < Trail.CHAPTER; place++) {
            int wanted = FEWEST + place * (MOST - FEWEST + 1) / Trail.CHAPTER;
            List<Target> shown =
                    chapter.stream().flatMap(made -> made.targets().stream()).toList();
            chapter.add(Stream.generate(() -> maker.around(someOf(theme), wanted))
                    .limit(CANDIDATES)
                    .flatMap(Optional::stream)
                    .filter(made -> made.targets().size() >= FEWEST
                            && made.board().faces().stream().noneMatch(Face::isBlank))
                    .filter(made -> chapter.stream()
                            .noneMatch(earlier -> Set.copyOf(earlier.targets()).equals(Set.copyOf(made.targets()))))
                    .min(Comparator.comparingInt(made -> made.targets().stream()
                            .mapToInt(picture -> burden(picture, theme, shown) - LONGEST)
                            .sum()))
                    .orElseThrow(() -> new IllegalStateException("Too few names fit together in " + language.name())));
        }
        return chapter;
    }

    private int burden(Target picture, List<Target> theme, List<Target> shown) {
        boolean accented = !language.folding().fold(picture.word()).equalsIgnoreCase(picture.word());
        return picture.word().length()
                + (accented ? 2 : 0)
                + 2 * theme.indexOf(picture) / theme.size()
                + REPEAT * Collections.frequency(shown, picture);
    }

    private List<Target> someOf(List<Target> theme) {
        List<Target> shuffled = new ArrayList<>(theme);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, random.nextInt(theme.size() / 3, theme.size() + 1));
    }
}
