package wordtray.print;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import wordtray.core.game.Game;
import wordtray.core.party.TargetReport;
import wordtray.core.rules.RuleSet;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.WholeFile;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PrintProblem;
import wordtray.text.Messages;
import wordtray.text.ScoreBand;

/** Some boards laid out as pages of {@link Mark}s, which the window previews and a PDF holds. */
public final class Handout {
    private static final double MARGIN = 40;
    private static final double HEADER = 44;
    private static final double FOOTER = 32;
    private static final double GAP = 20;
    private static final double NAME = 190;
    private static final Mark.Style SMALL = new Mark.Style(8, false, Pen.QUIET);

    private final Typeface typeface = new Typeface();
    private final List<Pen> pages = new ArrayList<>();
    private final PrintOptions options;
    private final Messages messages;
    private final Area inside;
    private final Area body;

    private Handout(PrintOptions options, Messages messages) {
        this.options = options;
        this.messages = messages;
        Paper paper = options.paper();
        inside = new Area(MARGIN, MARGIN, paper.width() - 2 * MARGIN, paper.height() - 2 * MARGIN);
        body = new Area(inside.x(), inside.y() + HEADER, inside.width(), inside.height() - HEADER - FOOTER);
    }

    /**
     * There must be a game.
     *
     * @throws InputException if the title is too long, or the font lacks a letter
     */
    @Blocking
    public static Handout of(List<Game> games, PrintOptions options, Messages messages, Progress progress) {
        if (options.title().length() > PrintOptions.LONGEST_TITLE) {
            throw new InputException(new PrintProblem.LongTitle(PrintOptions.LONGEST_TITLE));
        }
        Handout handout = new Handout(options.forGames(games), messages);
        handout.addBoards(games, progress);
        if (options.key()) {
            handout.addKey(games);
        }
        return handout;
    }

    /** A class's report, which must have a pupil. */
    @Blocking
    public static Handout of(TargetReport report, String title, Paper paper, Messages messages) {
        Handout handout = new Handout(new PrintOptions(title, paper, 1, false), messages);
        new ReportSheet(report, handout.body, messages).draw(() -> handout.startPage(title, handout.inside.width()));
        return handout;
    }

    public Paper paper() {
        return options.paper();
    }

    public int pageCount() {
        return pages.size();
    }

    /** From 0. */
    public List<Mark> page(int index) {
        return pages.get(index).marks();
    }

    /**
     * Writes a PDF.
     *
     * @throws InputException if it cannot, which leaves any file of that name as it was
     */
    @Blocking
    public void save(Path file, Progress progress) {
        WholeFile.write(file, out -> Pdf.write(this, options.title(), typeface, out, progress));
    }

    private void addBoards(List<Game> games, Progress progress) {
        int perPage = options.perPage();
        int columns = perPage > 2 ? 2 : 1;
        for (int index = 0; index < games.size(); index++) {
            progress.reach((double) index / games.size());
            if (index % perPage == 0) {
                startSheet(games.get(index).kind().rules());
            }
            new BoardSheet(pages.getLast(), typeface, options, messages)
                    .draw(
                            body.cell(index % perPage, columns, perPage / columns, GAP),
                            number(games, index),
                            games.get(index));
        }
    }

    private void startSheet(RuleSet rules) {
        Pen pen = startPage(options.title(), inside.width() - NAME - GAP);
        double name = inside.right() - NAME;
        double taken = pen.text(name, inside.y() + 18, messages.get("print.name"), new Mark.Style(10.5, false, 0));
        pen.rule(name + taken + 6, inside.right(), inside.y() + 19, 0.6, 0);
        pen.text(
                inside.x(),
                inside.bottom() - 12,
                messages.get("print.how", Math.max(rules.minLength(), RuleSet.HOUSE.minLength())),
                SMALL,
                inside.width());
        String scoring = ScoreBand.of(rules, messages).stream()
                .map(band -> messages.get("print.band", band.letters(), band.points()))
                .collect(Collectors.joining("   ·   "));
        pen.text(inside.x(), inside.bottom(), scoring, SMALL, inside.width() - GAP);
    }

    private void addKey(List<Game> games) {
        boolean clues = games.stream().anyMatch(game -> game.targets().hasClues());
        AnswerKey key = new AnswerKey(
                body,
                () -> {
                    Pen pen = startPage(messages.get("print.key", options.title()), inside.width());
                    pen.text(
                            inside.x(),
                            inside.bottom(),
                            messages.get(clues ? "print.key.clues" : "print.key.about"),
                            SMALL,
                            inside.width() - GAP);
                    return pen;
                },
                typeface,
                messages);
        for (int index = 0; index < games.size(); index++) {
            key.add(number(games, index), games.get(index));
        }
    }

    private Pen startPage(String title, double room) {
        Pen pen = new Pen(typeface, options.lowerCase());
        pages.add(pen);
        pen.text(inside.x(), inside.y() + 18, title, new Mark.Style(19, true, 0), room);
        pen.textEndingAt(inside.right(), inside.bottom(), Integer.toString(pages.size()), SMALL);
        return pen;
    }

    /** One board of a set keeps its number there. */
    private static int number(List<Game> games, int index) {
        return games.get(index).targets().place().map(place -> place.board()).orElse(index + 1);
    }
}
