package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Refusals;
import wordtray.lexicon.language.Bundled;
import wordtray.lexicon.language.Language;

class EntryLimitTest {
    private static final String MARKS = "\u0301\u0323";

    @TempDir
    Path folder;

    @Test
    void aLongEntryIsRefusedByItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "cat\na" + MARKS.repeat(100_000) + "\ndog\n");

        InputException refusal =
                Refusals.of(() -> WordListReader.keepingLetters(_ -> {}).read(file));

        assertThat(refusal.problem()).isEqualTo(new FileProblem.LongEntry(2048));
        assertThat(refusal.location()).hasValue(new Location.Line(file.toString(), 2));
    }

    @Test
    void everyReaderRefusesAHeapOfMarks() {
        String heap = "a" + MARKS.repeat(16);

        assertThat(Stream.<Runnable>of(
                        () -> TargetList.read(
                                "list",
                                heap,
                                Language.english().articles(),
                                Bundled.words("en"),
                                TargetList.Columns.UNSAID),
                        () -> TargetList.read(
                                "list",
                                "a" + (MARKS + "\u200B").repeat(16),
                                Language.english().articles(),
                                Bundled.words("en"),
                                TargetList.Columns.UNSAID),
                        () -> new BoardReader(Folding.PLAIN).read(heap + "b/cd"),
                        () -> new DiceReader(Folding.PLAIN, _ -> {}).read("dice", heap + "bcdef")))
                .map(Refusals::problem)
                .containsOnly(new FileProblem.ManyMarks(30));
    }

    @Test
    void aLongLineOfShortEntriesIsRead() throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "việt,cat,".repeat(1000) + "a".repeat(2048));

        assertThat(new WordListReader(Folding.PLAIN, _ -> {}).read(file).size()).isEqualTo(3);
    }
}
