package wordtray.core.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;
import wordtray.core.trie.Alphabet;

/**
 * A board as the search sees it: numbered {@link Tile}s, and which may follow which.
 *
 * <p>Tiles are numbered in the order of their symbols, and a set of them is the bits of a {@code long}. So they come in
 * banks of 64, though only a very large board has more than one. The arrays are used again for each board.
 */
final class TileGraph {
    static final int BANK = Long.SIZE;

    private final Map<Face, List<Tile>> chains = new HashMap<>();
    private final Function<Face, List<Tile>> chainOf;

    private Bank[] banks = {};
    private Tile[] tiles = {};
    private int[] cells = {};

    /** For each bank, the tiles in it that may follow each tile. */
    private long[][] successors = {};

    /**
     * The symbols of one bank. Each has a run of tiles.
     *
     * @param firsts the first tile of each run
     * @param lasts the last
     */
    record Bank(int symbols, long firsts, long lasts) {
        /** The tiles that have any of some symbols. Subtracting a run's first bit from the bit past it fills it. */
        long tilesWith(int wanted) {
            long runs = Integer.compress(wanted, symbols) & 0xFFFF_FFFFL;
            return (Long.expand(runs, lasts) << 1) - Long.expand(runs, firsts);
        }
    }

    TileGraph(Alphabet alphabet, RuleSet rules) {
        chainOf = face -> Tile.chain(face, rules, alphabet);
    }

    void layOut(Board board) {
        List<List<Tile>> laid = new ArrayList<>(board.faces().size());
        int[] free = new int[Alphabet.SYMBOLS + 1];
        for (Face face : board.faces()) {
            List<Tile> chain = chains.computeIfAbsent(face, chainOf);
            laid.add(chain);
            chain.forEach(tile -> free[tile.symbol() + 1]++);
        }
        for (int symbol = 0; symbol < Alphabet.SYMBOLS; symbol++) {
            free[symbol + 1] += free[symbol];
        }
        int count = free[Alphabet.SYMBOLS];
        clear(count);
        int[] firstTiles = place(laid, free);
        for (int number = 0; number < count; number++) {
            if (tiles[number].ends() == 1) {
                joinToNeighbours(number, firstTiles, board);
            }
        }
        Arrays.setAll(banks, bank -> describe(bank * BANK, Math.min(count, (bank + 1) * BANK)));
    }

    int banks() {
        return banks.length;
    }

    Bank bank(int bank) {
        return banks[bank];
    }

    /** Stands before the first tile of every face. */
    int start() {
        return tiles.length;
    }

    Tile tile(int number) {
        return tiles[number];
    }

    /** The tiles of one bank that may follow a tile. */
    long successors(int tile, int bank) {
        return successors[bank][tile];
    }

    private void clear(int count) {
        if (banks.length != count / BANK + 1) {
            banks = new Bank[count / BANK + 1];
            tiles = new Tile[banks.length * BANK];
            cells = new int[tiles.length];
            successors = new long[banks.length][tiles.length + 1];
        }
        for (long[] ofBank : successors) {
            Arrays.fill(ofBank, 0);
        }
    }

    /**
     * Gives each tile the next free number of its symbol, and links the chains.
     *
     * @return each cell's first tile, or -1 if it has none
     */
    private int[] place(List<List<Tile>> laid, int[] free) {
        int[] firstTiles = new int[laid.size()];
        Arrays.fill(firstTiles, -1);
        for (int cell = 0; cell < laid.size(); cell++) {
            List<Tile> chain = laid.get(cell);
            for (int link = chain.size() - 1; link >= 0; link--) {
                prepend(chain.get(link), cell, firstTiles, free);
            }
            join(start(), firstTiles[cell]);
        }
        return firstTiles;
    }

    private void prepend(Tile tile, int cell, int[] firstTiles, int[] free) {
        int number = free[tile.symbol()]++;
        tiles[number] = tile;
        cells[number] = cell;
        join(number, firstTiles[cell]);
        firstTiles[cell] = number;
    }

    /** This joins a cell to itself too, which does no harm, since a path that is there has used its first tile. */
    private void joinToNeighbours(int tile, int[] firstTiles, Board board) {
        int row = cells[tile] / board.columns();
        int column = cells[tile] % board.columns();
        for (int near = Math.max(0, row - 1); near <= Math.min(board.rows() - 1, row + 1); near++) {
            int rowStart = near * board.columns();
            join(tile, firstTiles[rowStart + Math.max(0, column - 1)]);
            join(tile, firstTiles[rowStart + column]);
            join(tile, firstTiles[rowStart + Math.min(board.columns() - 1, column + 1)]);
        }
    }

    private void join(int tile, int next) {
        if (next >= 0) {
            successors[next / BANK][tile] |= 1L << next;
        }
    }

    private Bank describe(int from, int to) {
        int symbols = 0;
        long firsts = 0;
        for (int number = from; number < to; number++) {
            firsts |= (~symbols >>> tiles[number].symbol() & 1L) << number;
            symbols |= 1 << tiles[number].symbol();
        }
        return new Bank(symbols, firsts, (firsts >>> 1) | (1L << (to - 1)));
    }
}
