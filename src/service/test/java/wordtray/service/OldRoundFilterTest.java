package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.FamilyFilter;
import wordtray.core.game.Source;
import wordtray.core.game.WordList;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.files.BoardReader;

class OldRoundFilterTest extends ServicesFixture {
    @Test
    void aWordThatTheFilterOnceLetThroughLeavesTheReview() {
        WordList unfiltered = new WordList(
                new Source("en", "English"),
                new WordList.Edition("en", "old", true),
                new Dictionary(Folding.PLAIN, List.of(Word.everyday("porn"), Word.everyday("corn"))),
                FamilyFilter.NONE,
                Optional.empty());
        Dealer dealer = new Dealer(ENGLISH, unfiltered, new SeededRandom(1), false);

        assertThat(finish(dealer.on(new BoardReader(Folding.PLAIN).read("PORN/CXXX/XXXX/XXXX"), CLASSIC))
                        .scorecard()
                        .missed())
                .map(Answer::text)
                .containsExactlyInAnyOrder("corn", "porn");
        assertThat(history().getFirst().scorecard().missed()).map(Answer::text).containsExactly("corn");
    }
}
