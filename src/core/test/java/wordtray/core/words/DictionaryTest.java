package wordtray.core.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.Drawn;

class DictionaryTest {

    @Property(seed = "1")
    void agreesWithASortedSet(@ForAll("lists") List<String> texts) {
        TreeSet<String> words = new TreeSet<>(texts.subList(0, texts.size() / 2));
        Dictionary dictionary = Drawn.dictionary(texts.subList(0, texts.size() / 2));

        assertThat(dictionary.words().map(Word::text)).containsExactlyElementsOf(words);
        for (String text : texts) {
            for (int length = 0; length <= text.length(); length++) {
                String start = text.substring(0, length);
                assertThat(dictionary.contains(start)).isEqualTo(words.contains(start));
                assertThat(dictionary.hasPrefix(start))
                        .isEqualTo(words.stream().anyMatch(word -> word.startsWith(start)));
            }
        }
    }

    @Provide
    Arbitrary<List<String>> lists() {
        return Arbitraries.of(2, 26, 32, 33, 90)
                .flatMap(letters -> Arbitraries.strings()
                        .withCharRange('А', (char) ('А' + letters - 1))
                        .ofMinLength(1)
                        .ofMaxLength(5)
                        .list()
                        .ofMaxSize(150));
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 33, 1024, 1025})
    void takesAnAlphabetOfAnySize(int letters) {
        List<String> words = IntStream.range(0, letters)
                .mapToObj(rank -> Character.toString('一' + rank).repeat(2))
                .toList();
        Dictionary dictionary = Drawn.dictionary(words);

        assertThat(words).allMatch(dictionary::hasPrefix);
        assertThat(dictionary.hasPrefix("一" + words.getLast().charAt(0))).isFalse();
    }

    @Test
    void aRepeatedWordKeepsItsBestTierAndAnyFlag() {
        assertThat(Drawn.dictionary("cat? cat! cat ant?").words())
                .containsExactly(new Word("ant", Tier.OBSCURE, false), new Word("cat", Tier.EVERYDAY, true));
    }

    @Test
    void aWordMayBeOfAnyLength() {
        String word = "a".repeat(200_000);
        assertThat(Drawn.dictionary(word).hasPrefix(word)).isTrue();
    }

    @Test
    void wordsThatFoldAlikeAreOneWordWithSeveralSpellings() {
        Dictionary french = Dictionary.ofSpellings(
                Folding.PLAIN,
                Stream.of("côte", "e\u0301té", "cote", "été", "mer")
                        .map(Word::everyday)
                        .toList());

        assertThat(french.words().map(Word::text)).containsExactly("cote", "ete", "mer");
        assertThat(french.spellings("cote")).containsExactly("cote", "côte");
        assertThat(french.spellings("ete")).containsExactly("été");
        assertThat(french.spelling("mer")).isEqualTo("mer");
        assertThat(french.spelling("xyz")).isEqualTo("xyz");
    }

    @Property(seed = "1")
    void packingLosesNothing(@ForAll("lists") List<String> texts) {
        Dictionary before = Dictionary.ofSpellings(
                Folding.PLAIN,
                texts.stream()
                        .map(text -> new Word(text, Tier.values()[text.length() % 3], text.length() % 2 == 0))
                        .toList());
        Dictionary after = Dictionary.unpack(Folding.PLAIN, ByteBuffer.wrap(before.pack()));

        assertThat(after.words()).containsExactlyElementsOf(before.words().toList());
        before.words().map(Word::text).forEach(text -> {
            assertThat(after.spellings(text)).isEqualTo(before.spellings(text));
            assertThat(after.hasPrefix(text)).isTrue();
            assertThat(after.hasPrefix(text + text)).isEqualTo(before.hasPrefix(text + text));
        });
    }

    @Test
    void longWordsMayShareMoreThanOneByteCanCount() {
        List<String> words =
                Stream.of("a", "b", "c").map("é".repeat(200)::concat).toList();
        assertThat(Drawn.dictionary(words).words().map(Word::text)).containsExactlyElementsOf(words);
    }
}
