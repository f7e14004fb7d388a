package wordtray.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/** The answers, board after board: each target on a tray of its own, and then the everyday words by length. */
final class AnswerKey {
    private static final Mark.Style WORDS = new Mark.Style(9, false, 0);
    private static final Mark.Style LABEL = new Mark.Style(9, true, 0);
    private static final double LINE = 12;
    private static final double HEADING = 20;
    private static final double TRAY = 72;
    private static final double GAP = 14;
    private static final double INDENT = 54;

    private record Row(String label, String words) {}

    private final Area body;
    private final Supplier<Pen> pages;
    private final Typeface typeface;
    private final Messages messages;
    private Pen pen;
    private double y;

    /** The supplier starts a page, of which the body is this one's to fill. */
    AnswerKey(Area body, Supplier<Pen> pages, Typeface typeface, Messages messages) {
        this.body = body;
        this.pages = pages;
        this.typeface = typeface;
        this.messages = messages;
        pen = pages.get();
        y = body.y();
    }

    /** A board starts a page if that keeps it whole. */
    void add(int number, Game game) {
        List<Answer> targets = game.targetAnswers();
        double left = body.x() + (targets.isEmpty() ? TRAY + GAP : 0);
        List<Row> rows = rows(game, body.right() - left - INDENT);
        int across = (int) ((body.width() + GAP) / (TRAY + GAP));
        double trays = Math.ceilDiv(targets.size(), across) * (TRAY + LINE + GAP / 2);
        double words = Math.max(rows.size() * LINE, targets.isEmpty() ? TRAY : 0);
        boolean fitsAPage = HEADING + trays + words <= body.height();
        need(fitsAPage ? HEADING + trays + words : HEADING + TRAY + LINE);

        pen.text(body.x(), y + 11, messages.get("print.board", number), new Mark.Style(12, true, 0));
        y += HEADING;
        for (int first = 0; first < targets.size(); first += across) {
            paths(game, targets.subList(first, Math.min(first + across, targets.size())));
        }
        if (targets.isEmpty()) {
            pen.tray(body.x(), y, TRAY, game.solved().board(), Trace.EMPTY, false);
        }
        for (Row row : rows) {
            need(LINE);
            pen.text(left, y + 9, row.label(), LABEL, INDENT - 4);
            pen.text(left + INDENT, y + 9, row.words(), WORDS);
            y += LINE;
        }
        y += words - rows.size() * LINE + GAP;
    }

    private void paths(Game game, List<Answer> targets) {
        need(TRAY + LINE);
        for (int index = 0; index < targets.size(); index++) {
            double x = body.x() + index * (TRAY + GAP);
            pen.text(x, y + 8, game.spelling(targets.get(index).text()), LABEL, TRAY);
            pen.tray(
                    x, y + LINE, TRAY, game.solved().board(), targets.get(index).trace(), true);
        }
        y += TRAY + LINE + GAP / 2;
    }

    /** The longest words first. */
    private List<Row> rows(Game game, double width) {
        Map<Integer, String> byLength = game.solved().shownAnswers().stream()
                .filter(Answer::isEveryday)
                .collect(Collectors.groupingBy(
                        Answer::length,
                        () -> new TreeMap<Integer, String>().descendingMap(),
                        Collectors.mapping(answer -> game.spelling(answer.text()), Collectors.joining(", "))));
        List<Row> rows = new ArrayList<>();
        byLength.forEach((length, words) -> {
            List<String> lines = typeface.wrap(words, WORDS, width);
            rows.add(new Row(messages.get("lengths.letters", length), lines.getFirst()));
            lines.stream().skip(1).forEach(line -> rows.add(new Row("", line)));
        });
        return rows;
    }

    private void need(double height) {
        if (y + height > body.bottom() && y > body.y()) {
            pen = pages.get();
            y = body.y();
        }
    }
}
