package wordtray.core.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.board.Board;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.dice.SeededRandom;
import wordtray.core.words.Folding;

class FamilyFilterTest {
    private static final FamilyFilter FILTER = new FamilyFilter(Folding.PLAIN, List.of("bad"), List.of("cad", "dab"));

    @Property(tries = 200)
    void aShakePassesItsScreening(@ForAll long seed) {
        DiceSet dice = DiceSet.random(3, Drawn.faces("ABCDEF"));

        assertThat(FILTER.wordsOn(
                        FILTER.shake(dice, new SeededRandom(seed), Screening.USUAL)
                                .board(),
                        Screening.STRICT))
                .doesNotContain("bad");
        assertThat(FILTER.wordsOn(
                        FILTER.shake(dice, new SeededRandom(seed), Screening.STRICT)
                                .board(),
                        Screening.STRICT))
                .isEmpty();
        assertThat(FILTER.shake(dice, new SeededRandom(seed), Screening.OFF))
                .isEqualTo(dice.shake(new SeededRandom(seed)));
    }

    @Property(tries = 20)
    void whereEveryRollIsRudeItStillAvoidsTheGraveWords(@ForAll long seed) {
        DiceSet dice = new DiceSet(
                "rude",
                Stream.of("C", "A", "D", "BE")
                        .map(faces -> new Die(Drawn.faces(faces)))
                        .toList());

        assertThat(FILTER.wordsOn(
                        FILTER.shake(dice, new SeededRandom(seed), Screening.STRICT)
                                .board(),
                        Screening.STRICT))
                .containsExactly("cad");
    }

    @Test
    void onlyTheWordsInsideATargetGiveWay() {
        Predicate<Board> decent = FILTER.around(List.of("decade", "bad"), Screening.STRICT);

        assertThat(decent).accepts(row("DECADE")).rejects(row("DECADAB"), row("BAD"));
        assertThat(FILTER.around(List.of("badge"), Screening.STRICT)).accepts(row("BADGE"));
    }

    private static Board row(String letters) {
        return new Board(1, letters.length(), Drawn.faces(letters));
    }
}
