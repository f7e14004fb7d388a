package wordtray.core.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class RadixSortTest {

    @Property(seed = "1", tries = 500)
    void agreesWithTheOrderOfStrings(
            @ForAll List<@Chars({'\0', 'a', 'b', '\uffff'}) @StringLength(min = 1, max = 7) String> texts) {
        assertThat(RadixSort.sorted(texts.stream().map(Word::everyday).toArray(Word[]::new)))
                .extracting(Word::text)
                .containsExactlyElementsOf(texts.stream().sorted().toList());
    }
}
