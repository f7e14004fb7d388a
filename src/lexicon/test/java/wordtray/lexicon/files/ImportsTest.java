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
import wordtray.core.words.Word;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.NameProblem;
import wordtray.lexicon.input.Refusals;
import wordtray.lexicon.language.Language;

class ImportsTest {
    private static final Language ENGLISH = Language.english();

    @TempDir
    Path folder;

    private final Imports imports = new Imports(() -> folder.resolve("imports"));

    @Test
    void aListIsCopiedRenamedAndRemoved() {
        Import copy = add("cat\r\nCAT\r\ncafé\r\n", Folding.PLAIN);

        assertThat(imports.words(copy, Folding.PLAIN).spelling("cafe")).isEqualTo("café");
        assertThat(imports.all()).extracting(Import::name).containsExactly("week 1");

        imports.rename(copy, "../Εβδομάδα");
        assertThat(imports.all()).extracting(Import::name).containsExactly("../Εβδομάδα");
        assertThat(Refusals.problem(() -> imports.rename(copy, " "))).isEqualTo(new NameProblem.ListUnnamed());

        imports.remove(copy);
        assertThat(imports.all()).isEmpty();
        assertThat(folder.resolve("imports/words")).isEmptyDirectory();
    }

    @Test
    void importingAgainNeverWritesIntoTheCopyThatIsThere() throws IOException {
        Path text = folder.resolve("imports/words")
                .resolve(add("cat dog", Folding.PLAIN).id())
                .resolve("copy.txt");
        Path old = Files.createLink(folder.resolve("old"), text);
        Path draft = Files.writeString(text.resolveSibling(".killed.part"), "cat d");

        add("cat dog", Folding.PLAIN);

        assertThat(Files.isSameFile(old, text)).isFalse();
        assertThat(text).hasContent("cat dog");
        assertThat(draft).doesNotExist();
    }

    @Test
    void aDamagedNameCostsOnlyThatName() throws IOException {
        Import damaged = add("cat", Folding.PLAIN);
        add("dog", Folding.PLAIN);
        Files.write(folder.resolve("imports/words").resolve(damaged.id()).resolve("name.txt"), new byte[] {-1, -2, 0});

        assertThat(imports.all()).extracting(Import::name).containsExactlyInAnyOrder(damaged.id(), "week 1");
        assertThat(imports.words(damaged, Folding.PLAIN).contains("cat")).isTrue();
    }

    @Test
    void aListKeepsItsLettersInAnyLanguage() {
        String list = "sąd\nSĄD\nsad\nfår\nfar";

        assertThat(imports.words(add(list, Foldings.keepingLetters(list)), ENGLISH.folding())
                        .words())
                .map(Word::text)
                .containsExactly("far", "får", "sad", "sąd");
    }

    @Test
    void aCopyFromTheFirstReleaseFoldsAsTheLanguageDoes() throws IOException {
        Path old = Files.createDirectories(folder.resolve("imports/words/0123456789ab"));
        Files.writeString(old.resolve("name.txt"), "Old");
        Files.writeString(old.resolve("copy.txt"), "Tür\n");

        assertThat(imports.words(imports.all().getFirst(), Language.of("de").folding())
                        .words())
                .map(Word::text)
                .containsExactly("tuer");
    }

    @Test
    void aBadOrCancelledImportLeavesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("dice.txt"), "ABCDEF\n");

        assertThat(Refusals.problem(() -> imports.addDice(file, Folding.PLAIN)))
                .isEqualTo(new DiceProblem.WrongCount(1));
        assertThatThrownBy(() -> ListDraft.read("list", "cat", Folding.PLAIN, _ -> {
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
                "किताब पानी घर कमल आदमी नदी माता दिन",
                "ışık iki kız göz çay süt dağ kitap",
                "because friend school people answer island enough thought knife through"
            })
    void aShortListInAnyAlphabetGetsBoardsThatHoldItsWords(String list) throws IOException {
        Dealer dealer = new Dealer(ENGLISH, ENGLISH.ownList("own", read(list)), new SeededRandom(1), false);
        for (int deals = 0; deals < 10; deals++) {
            Game game = dealer.shake(GameOptions.classic(ENGLISH));
            Board board = game.solved().board();

            assertThat(game.solved().shownAnswers())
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

    private Dictionary read(String list) {
        return imports.words(
                add(list.replace(' ', '\n'), Foldings.forList(list, ENGLISH.folding())), ENGLISH.folding());
    }

    private Import add(String text, Folding folding) {
        return imports.addWords(ListDraft.read("list", text, folding, Progress.UNWATCHED), "week 1");
    }
}
