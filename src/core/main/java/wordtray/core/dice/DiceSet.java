package wordtray.core.dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import wordtray.core.board.Board;
import wordtray.core.board.Face;

/** The dice that fill a square tray. */
public record DiceSet(String name, List<Die> dice) {

    public DiceSet {
        int side = (int) Math.sqrt(dice.size());
        if (side == 0 || side * side != dice.size()) {
            throw new IllegalArgumentException(dice.size() + " dice do not fill a square");
        }
        dice = List.copyOf(dice);
    }

    /** A set that draws each cell uniformly from the letters. */
    public static DiceSet random(int side, List<Face> letters) {
        return new DiceSet("random", Collections.nCopies(side * side, new Die(letters)));
    }

    public int side() {
        return (int) Math.sqrt(dice.size());
    }

    /**
     * Puts each die in one place, with every arrangement equally likely, and any of its faces up.
     *
     * <p>The draws and their order decide what a seed deals, so they must never change. That is why the shuffle is
     * spelled out and not left to the JDK.
     */
    public Roll shake(RandomGenerator random) {
        List<Die> placed = new ArrayList<>(dice);
        for (int last = placed.size() - 1; last > 0; last--) {
            Collections.swap(placed, last, random.nextInt(last + 1));
        }
        List<Face> up = new ArrayList<>(placed.size());
        for (Die die : placed) {
            up.add(die.faces().get(random.nextInt(die.faces().size())));
        }
        return new Roll(new Board(side(), side(), up), placed);
    }
}
