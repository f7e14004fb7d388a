package wordtray.core.batch;

import java.util.ArrayList;
import java.util.List;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;
import wordtray.core.trie.Alphabet;

/**
 * One trie symbol of a face. A face of several, such as Qu, is a chain of tiles, so the search needs no case for it.
 *
 * @param letters 1 if it completes a letter, and otherwise 0
 * @param ends 1 if a word may end on it, and otherwise 0
 */
record Tile(int symbol, int letters, int ends) {

    /** The chain of a face, as far as any word has its letters. Each reading of a face is the start of the whole. */
    static List<Tile> chain(Face face, RuleSet rules, Alphabet alphabet) {
        List<Tile> chain = new ArrayList<>();
        String letters = face.letters();
        for (int end = 1; end <= letters.length(); end++) {
            String start = letters.substring(0, end);
            int[] symbols = alphabet.encode(start).orElse(new int[0]);
            while (chain.size() < symbols.length) {
                boolean whole = chain.size() == symbols.length - 1 && !Character.isHighSurrogate(start.charAt(end - 1));
                boolean ends = whole && rules.readings(face).contains(start);
                chain.add(new Tile(symbols[chain.size()], whole ? 1 : 0, ends ? 1 : 0));
            }
        }
        return chain;
    }
}
