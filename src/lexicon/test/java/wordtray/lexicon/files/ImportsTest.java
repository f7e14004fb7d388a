package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.board.Board;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.NameProblem;
import wordtray.lexicon.input.Refusals;
import wordtray.lexicon.input.Remark;
import wordtray.lexicon.language.Language;

class ImportsTest {
    private static final Language ENGLISH = Language.english();

    @TempDir
    Path folder;

    private final Imports imports = new Imports(() -> folder.resolve("imports"));

    @Test
    void aListIsCopiedRenamedAndRemoved() throws IOException {
        Path file = Files.writeString(folder.resolve("week 1.txt"), "cat\r\nCAT\r\ncafé\r\ndon't\r\n");
        Imports.Receipt receipt = imports.add(Import.Kind.WORDS, file, Folding.PLAIN, Progress.UNWATCHED);
        Files.delete(file);

        assertThat(receipt.summary())
                .containsExactly(
                        new Remark.TookWords("week 1.txt", 2), new Remark.SkippedEntries("week 1.txt", 1, "don't"));
        assertThat(imports.words(receipt.copy(), Folding.PLAIN).spelling("cafe"))
                .isEqualTo("café");
        assertThat(imports.all()).extracting(Import::name).containsExactly("week 1");
        imports.rename(receipt.copy(), "../Εβδομάδα");
        assertThat(imports.all()).extracting(Import::name).containsExactly("../Εβδομάδα");
        assertThat(Refusals.problem(() -> imports.rename(receipt.copy(), " ")))
                .isEqualTo(new NameProblem.ListUnnamed());
        imports.remove(receipt.copy());
        assertThat(imports.all()).isEmpty();
    }

    @Test
    void aBadOrCancelledImportLeavesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("dice.txt"), "ABCDEF\n");

        assertThat(Refusals.problem(() -> imports.add(Import.Kind.DICE, file, Folding.PLAIN, Progress.UNWATCHED)))
                .isEqualTo(new DiceProblem.WrongCount(1));
        assertThatThrownBy(() -> imports.add(Import.Kind.WORDS, file, Folding.PLAIN, _ -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(imports.all()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "λόγος νερό ήλιος μέρα σπίτι θάλασσα γάτα ψωμί",
                "дом кот мой ёлка вода хлеб море книга",
                "ışık iki kız göz çay süt dağ kitap",
                "because friend school people answer island enough thought knife through"
            })
    void aShortListInAnyAlphabetGetsBoardsThatHoldItsWords(String list) throws IOException {
        Dealer dealer = new Dealer(ENGLISH, ENGLISH.ownList("own", read(list)), new SeededRandom(1), false);
        for (int deals = 0; deals < 10; deals++) {
            Game game = dealer.shake(GameOptions.classic(ENGLISH));
            Board board = game.puzzle().board();

            assertThat(game.puzzle().shownAnswers())
                    .hasSizeGreaterThanOrEqualTo(3)
                    .allMatch(answer -> list.contains(game.spelling(answer.text())));
            assertThat(board.faces()).hasSize(16);
            assertThat(new BoardReader(dealer.folding()).read(BoardWriter.line(board)))
                    .isEqualTo(board);
        }
    }

    @Test
    void aTurkishListKeepsItsOwnLetters() throws IOException {
        Dictionary words = read("IŞIK iki kır kir göz");
        Folding folding = words.folding();

        assertThat(words.words().map(word -> words.spelling(word.text())))
                .containsExactlyInAnyOrder("ışık", "iki", "kır", "kir", "göz");
        assertThat(folding.capitals("kir kır")).isEqualTo("KİR KIR");
        assertThat(folding.fold("KİR")).isEqualTo(folding.fold("kir")).isNotEqualTo(folding.fold("KIR"));
    }

    private Dictionary read(String list) throws IOException {
        Path file = Files.writeString(folder.resolve("list.txt"), list.replace(' ', '\n'));
        return imports.words(
                imports.add(Import.Kind.WORDS, file, ENGLISH.folding(), Progress.UNWATCHED)
                        .copy(),
                ENGLISH.folding());
    }
}
