package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.core.game.Digest;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.files.Progress;

class WordCacheTest {
    private static final Language ITALIAN = Language.of("it");

    private final List<Double> heard = new ArrayList<>();

    @TempDir
    Path folder;

    /** Whether the words had to be packed. */
    private boolean loadsSlowly(Path cache) {
        heard.clear();
        assertThat(new WordCache(() -> cache)
                        .load(ITALIAN, heard::add)
                        .dictionary()
                        .spelling("citta"))
                .isEqualTo("città");
        return !heard.isEmpty();
    }

    @Test
    void packsOnceAndAgainAfterAnyDamage() throws IOException {
        assertThat(loadsSlowly(folder)).isTrue();
        assertThat(heard).isSorted().allMatch(share -> share >= 0 && share < 1).hasSizeGreaterThan(10);
        assertThat(loadsSlowly(folder)).isFalse();

        Path file = folder.resolve("it.packed");
        byte[] whole = Files.readAllBytes(file);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), flipped)) {
            Files.write(file, damaged);
            assertThat(loadsSlowly(folder)).isTrue();
            assertThat(file).hasBinaryContent(whole);
        }
    }

    @Test
    void aFolderThatCannotBeMadeCostsOnlyTime() throws IOException {
        assertThat(loadsSlowly(Files.createFile(folder.resolve("file")).resolve("cache")))
                .isTrue();
    }

    @Test
    void aCancelledPackingLeavesNothing() {
        assertThatThrownBy(() -> new WordCache(() -> folder).load(ITALIAN, _ -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void englishIsPackedByTheBuild() {
        assertThat(new WordCache(() -> folder)
                        .load(Language.english(), heard::add)
                        .dictionary()
                        .contains("tray"))
                .isTrue();
        assertThat(heard).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theFormatNumberChangesWithTheBytes() {
        Dictionary words = Dictionary.ofSpellings(
                Folding.PLAIN, List.of(Word.everyday("café"), new Word("cafes", Tier.OBSCURE, true)));

        assertThat(PackedWords.FORMAT + " "
                        + Digest.of(Stream.of(
                                HexFormat.of().formatHex(PackedWords.of(words).toBytes()))))
                .isEqualTo("1 43489f0fbe9a");
    }

    @Test
    void aDraftThatAKillLeftIsDeleted(@TempDir Path cache) throws IOException {
        Path draft = Files.writeString(cache.resolve("pl.part"), "cut short");

        new WordCache(() -> cache).load(Language.english(), Progress.UNWATCHED);

        assertThat(draft).doesNotExist();
    }
}
