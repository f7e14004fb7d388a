package wordtray.lexicon.files;

import java.util.ArrayList;
import java.util.List;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.Remark;

/**
 * A word list that has been read, and not yet copied.
 *
 * @param text as the player gave it
 */
public record ListDraft(String text, Dictionary dictionary, List<Remark> remarks) {
    /** The source is what messages call the text. */
    public static ListDraft read(String source, String text, Folding folding, Progress progress) {
        List<Remark> remarks = new ArrayList<>();
        return new ListDraft(text, new WordListReader(folding, remarks::add).read(source, text, progress), remarks);
    }
}
