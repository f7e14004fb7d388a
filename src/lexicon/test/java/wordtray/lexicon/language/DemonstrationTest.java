package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wordtray.core.board.Cell;
import wordtray.core.words.Answer;

class DemonstrationTest {
    @Test
    void everyLanguageShowsAWordOfItsOwnThatTurnsACorner() {
        for (String tag : Language.tags()) {
            Language language = Language.of(tag);
            Answer shown = Demonstration.of(language, Bundled.words(tag)).shown();

            assertThat(language.demonstration()).map(language.folding()::fold).contains(shown.text());
            assertThat(shown.isEveryday()).as(tag).isTrue();
            assertThat(shown.trace().cells().stream().map(Cell::row).distinct()).hasSizeGreaterThan(1);
        }
    }
}
