package wordtray.print;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.craft.Cover;
import wordtray.core.craft.Target;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.game.WordList;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Folding;
import wordtray.core.words.Solver;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PrintProblem;
import wordtray.lexicon.language.Language;
import wordtray.text.Messages;
import wordtray.text.Translation;

class HandoutTest {
    private static final Language ENGLISH = Language.english();
    private static final WordList WORDS = ENGLISH.loadWords();
    private static final GameOptions CLASSIC = GameOptions.classic(ENGLISH);
    private static final Messages MESSAGES = messages(Locale.UK);
    private static final List<String> SPELLINGS =
            List.of(("because friend people school island answer caught enough minute notice often popular promise"
                            + " quarter recent special strange though various weight")
                    .split(" "));

    private final Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), true);

    @TempDir
    Path folder;

    private static Messages messages(Locale locale) {
        return Messages.of(() -> locale, _ -> new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[0][];
            }
        });
    }

    private List<Game> set(List<Target> targets) {
        Cover cover = dealer.cover(targets, CLASSIC, _ -> {});
        return dealer.on(new BoardSet(1, "Week", "en", Preset.CLASSIC, "", true, cover.boards()), CLASSIC);
    }

    private ReadPdf print(List<Game> games, PrintOptions options) throws IOException {
        Path file = folder.resolve("sheet.pdf");
        Handout.of(games, options, MESSAGES, Progress.UNWATCHED).save(file, Progress.UNWATCHED);
        return ReadPdf.of(file);
    }

    @Test
    void theBoardsThatAreReadBackSolveToTheKey() throws IOException {
        List<Game> games = set(SPELLINGS.stream().map(Target::blank).toList());
        ReadPdf pdf = print(games, new PrintOptions("Week", Paper.A4, 1, true));
        String[] key = String.join(
                        "", pdf.pages().subList(games.size(), pdf.pages().size()))
                .split("Board \\d+");
        Set<String> solved = new HashSet<>();

        assertThat(games).hasSizeBetween(2, 6);
        assertThat(key).hasSize(games.size() + 1);
        for (int page = 0; page < games.size(); page++) {
            Board board = new BoardReader(Folding.PLAIN).read(pdf.board(page));
            List<Answer> answers = new Solver(WORDS.dictionary(), RuleSet.HOUSE).solve(board);
            List<String> everyday = answers.stream()
                    .filter(Answer::isEveryday)
                    .map(Answer::text)
                    .toList();
            assertThat(answers).noneMatch(answer -> answer.word().flagged());
            assertThat(listed(key[page + 1])).hasSizeGreaterThan(30).containsExactlyInAnyOrderElementsOf(everyday);
            solved.addAll(everyday);
        }
        assertThat(solved).containsAll(SPELLINGS);
        assertThat(pdf.fontsEmbedded()).isTrue();
        assertThat(pdf.hasPictures()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"WORD_BANK, true, false", "CLUES, false, true", "FIRST_LETTERS, false, false", "LENGTHS, false, false"})
    void pupilsGetWhatWasChosenAndTheKeyHasTheTargetAsItWasWritten(
            PrintOptions.Support support, boolean word, boolean clue) throws IOException {
        List<Game> games = set(List.of(new Target("Tuesday", "after Monday", "Tuesday")));
        List<String> pages = print(games, new PrintOptions("Week", Paper.A4, 1, true, support, true, false))
                .pages();

        assertThat(pages.getFirst().contains("Tuesday")).isEqualTo(word);
        assertThat(pages.getFirst().contains("after Monday")).isEqualTo(clue);
        assertThat(pages.getLast()).contains("Tuesday");
    }

    @Test
    void boardsShareTheTargetsEvenly() {
        IntSummaryStatistics shares = set(SPELLINGS.stream().map(Target::blank).toList()).stream()
                .mapToInt(game -> game.targets().all().size())
                .summaryStatistics();

        assertThat(shares.getMax() - shares.getMin()).isLessThanOrEqualTo(2);
    }

    private static List<String> listed(String key) {
        return Pattern.compile("\\d+ letters\\s+((?:\\p{L}+,\\s+)*\\p{L}+)")
                .matcher(key)
                .results()
                .flatMap(row -> Stream.of(row.group(1).split(",\\s+")))
                .map(Folding.PLAIN::fold)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"1, A4, 7", "2, LETTER, 4", "4, A4, 2", "6, LETTER, 2"})
    void everythingLiesInsideTheMargins(int perPage, Paper paper, int pages) throws IOException {
        List<Game> games = new ArrayList<>(Stream.generate(() -> dealer.shake(GameOptions.of(Preset.SUPER, ENGLISH)))
                .limit(6)
                .toList());
        games.addAll(set(Stream.of("tea", "eat", "ate", "seat", "east", "teas")
                .map(word -> new Target(word, "a long clue ".repeat(16)))
                .toList()));
        ReadPdf pdf = print(games, new PrintOptions("W".repeat(80), paper, perPage, false));

        assertThat(pdf.pages()).hasSize(pages).allMatch(page -> page.contains("Name") && page.contains("1 point"));
        assertThat(pdf.width()).isEqualTo(paper.width());
        assertThat(pdf.letters().stream().flatMap(List::stream))
                .allMatch(letter -> letter.getX() > 36
                        && letter.getEndX() < paper.width() - 36
                        && letter.getY() < paper.height() - 36);
    }

    @Test
    void aTitleAndAClueStayText() throws IOException {
        String odd = ") Tj /JavaScript (\\ <b>{0}</b>";

        assertThat(print(set(List.of(new Target("river", odd))), new PrintOptions(odd, Paper.A4, 1, false))
                        .pages()
                        .getFirst()
                        .split(Pattern.quote(odd)))
                .hasSize(3);
    }

    @Test
    void theFontHasEveryBundledAlphabetAndALetterThatItLacksIsNamed() throws IOException {
        List<Game> games = List.of(dealer.shake(CLASSIC));
        for (String tag : Language.tags()) {
            List<Face> faces = Language.of(tag).alphabet();
            for (Function<Face, String> form : List.<Function<Face, String>>of(Face::label, Face::letters)) {
                String letters = faces.stream().map(form).collect(Collectors.joining());
                assertThat(print(games, new PrintOptions(letters, Paper.A4, 1, false))
                                .pages()
                                .getFirst())
                        .contains(letters);
            }
        }
        assertThatThrownBy(() -> print(games, new PrintOptions("Week 三", Paper.A4, 1, false)))
                .isInstanceOfSatisfying(
                        InputException.class,
                        wrong -> assertThat(wrong.problem()).isEqualTo(new PrintProblem.NoGlyph("三", "Week 三")));
    }

    @ParameterizedTest
    @EnumSource
    void aSheetIsInTheLanguageOfTheMenus(Translation translation) throws IOException {
        Messages messages = messages(translation.in(Locale.ROOT));
        Path file = folder.resolve("sheet.pdf");
        List<Game> games = List.of(
                dealer.shake(CLASSIC),
                set(List.of(new Target("river", "it flows"))).getFirst());
        Handout.of(games, new PrintOptions("Week", Paper.A4, 4, true), messages, Progress.UNWATCHED)
                .save(file, Progress.UNWATCHED);
        ReadPdf pdf = ReadPdf.of(file);

        assertThat(pdf.pages().getFirst()).contains(messages.get("print.name").split("\\h")[0]);
        assertThat(pdf.letters().getFirst())
                .as("text that had to shrink to fit")
                .allMatch(letter -> letter.getFontSize() >= 6.5);
    }

    @Test
    void theRegionChoosesThePaper() {
        assertThat(Stream.of(Locale.US, Locale.CANADA_FRENCH, Locale.UK, Locale.ENGLISH)
                        .map(Paper::usualIn))
                .containsExactly(Paper.LETTER, Paper.LETTER, Paper.A4, Paper.A4);
    }
}
