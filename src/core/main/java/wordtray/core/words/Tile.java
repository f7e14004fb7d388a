package wordtray.core.words;

import java.util.ArrayList;
import java.util.List;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.rules.RuleSet;

/** A die as the solver sees it: one reading of its face, in trie symbols, linked to the readings around it. */
final class Tile {

    final Cell cell;
    final int index;
    final String letters;
    final int[] symbols;

    /** The first symbol, as a bit to test against {@link Trie#followers}. */
    final int bit;

    Tile[] neighbours = {};

    /** The bits of all the neighbours. */
    int around;

    private Tile(Cell cell, int index, String letters, int[] symbols) {
        this.cell = cell;
        this.index = index;
        this.letters = letters;
        this.symbols = symbols;
        this.bit = 1 << symbols[0];
    }

    /** The tiles of a board. A blank gets none, and nor does a letter that no word has. */
    static List<Tile> layOut(Board board, RuleSet rules, Alphabet alphabet) {
        List<Tile> all = new ArrayList<>();
        List<List<Tile>> byCell = new ArrayList<>();
        for (Cell cell : board.cells()) {
            List<Tile> tiles = new ArrayList<>();
            for (String reading : rules.readings(board.face(cell))) {
                alphabet.encode(reading)
                        .ifPresent(symbols -> tiles.add(new Tile(cell, board.indexOf(cell), reading, symbols)));
            }
            byCell.add(tiles);
            all.addAll(tiles);
        }
        for (Tile tile : all) {
            List<Tile> neighbours = new ArrayList<>();
            board.neighbours(tile.cell).forEach(cell -> neighbours.addAll(byCell.get(board.indexOf(cell))));
            tile.neighbours = neighbours.toArray(Tile[]::new);
            neighbours.forEach(neighbour -> tile.around |= neighbour.bit);
        }
        return all;
    }
}
