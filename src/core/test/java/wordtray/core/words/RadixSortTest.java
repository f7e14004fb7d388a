package wordtray.core.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class RadixSortTest {

    @Property(seed = "1", tries = 500)
    void agreesWithTheOrderOfStrings(
            @ForAll List<@Chars({'\0', 'a', 'b', '\uffff'}) @StringLength(min = 1, max = 7) String> texts) {
        assertThat(IntStream.of(RadixSort.order(texts.toArray(String[]::new))).mapToObj(texts::get))
                .containsExactlyElementsOf(texts.stream().sorted().toList());
    }
}
