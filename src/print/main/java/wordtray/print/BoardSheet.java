package wordtray.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import wordtray.core.board.Trace;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.RuleSet;
import wordtray.text.Messages;

/** One board's part of a page: the tray, and beside and below it the targets and then ruled space for other words. */
record BoardSheet(Pen pen, Typeface typeface, Messages messages) {
    private static final double HEADING = 22;
    private static final double GAP = 14;
    private static final double NARROWEST_COLUMN = 100;
    private static final double RULING = 22;
    private static final double LARGEST_TRAY = 280;

    /** A target's place on the page. */
    private record Placed(Target target, int column, Area area, List<String> clue) {}

    void draw(Area area, int number, Game game) {
        Scorecard card = new Scorecard(game.solved(), List.of());
        double taken =
                pen.text(area.x(), area.y() + 11, messages.get("print.board", number), new Mark.Style(12, true, 0));
        String goal = game.targets().isEmpty()
                ? messages.get("print.goal", card.goal(), card.everydayPossible())
                : messages.get("print.goal.targets", game.targets().all().size(), card.goal());
        pen.text(
                area.x() + taken + 10,
                area.y() + 11,
                goal,
                new Mark.Style(9.5, false, Pen.QUIET),
                area.width() - taken - 10);

        Area body = area.below(HEADING);
        double tray = Math.min(LARGEST_TRAY, Math.min(body.width() * 0.52, body.height() * 0.66));
        pen.tray(body.x(), body.y(), tray, game.solved().board(), Trace.EMPTY);
        List<Area> columns =
                new ArrayList<>(List.of(new Area(body.x() + tray + GAP, body.y(), body.width() - tray - GAP, tray)));
        Area under = body.below(tray + GAP / 2);
        int across = under.width() > 3 * NARROWEST_COLUMN ? 3 : 2;
        for (int column = 0; column < across; column++) {
            columns.add(under.cell(column, across, 1, GAP));
        }
        fill(columns, game.targets().all());
    }

    /** The targets are made smaller until they all fit. */
    private void fill(List<Area> columns, List<Target> targets) {
        double first = columns.getFirst().width() > 2 * NARROWEST_COLUMN ? 10.5 : 8.5;
        double size = DoubleStream.iterate(first, larger -> larger * 0.93)
                .filter(tried -> place(columns, targets, tried).isPresent())
                .findFirst()
                .orElseThrow();
        List<Placed> placed = place(columns, targets, size).orElseThrow();
        placed.forEach(target -> draw(target, size));
        for (int index = 0; index < columns.size(); index++) {
            int column = index;
            Area area = columns.get(index);
            double used = placed.stream()
                    .filter(target -> target.column() == column)
                    .mapToDouble(target -> target.area().bottom())
                    .max()
                    .orElse(area.y());
            rule(area, used);
        }
    }

    private Optional<List<Placed>> place(List<Area> columns, List<Target> targets, double size) {
        List<Placed> placed = new ArrayList<>();
        int column = 0;
        double y = columns.getFirst().y();
        while (placed.size() < targets.size() && column < columns.size()) {
            Target target = targets.get(placed.size());
            Area area = columns.get(column);
            List<String> clue =
                    target.clue().isEmpty() ? List.of() : typeface.wrap(target.clue(), clueStyle(size), area.width());
            double height = size * ((clue.isEmpty() ? 2.7 : 3.1) + 1.2 * clue.size());
            if (y + height <= area.bottom()) {
                placed.add(new Placed(target, column, new Area(area.x(), y, area.width(), height), clue));
                y += height;
            } else if (++column < columns.size()) {
                y = columns.get(column).y();
            }
        }
        return Optional.of(placed).filter(all -> all.size() == targets.size());
    }

    /** A dash for each letter, under the clue. */
    private void draw(Placed placed, double size) {
        Area area = placed.area();
        for (int line = 0; line < placed.clue().size(); line++) {
            pen.text(area.x(), area.y() + size * (1 + 1.2 * line), placed.clue().get(line), clueStyle(size));
        }
        int letters = RuleSet.lengthOf(placed.target().word());
        double pitch = Math.min(size * 1.9, (area.width() - 2.2 * size) / letters);
        double y = area.y() + size * (1.8 + 1.2 * placed.clue().size());
        for (int letter = 0; letter < letters; letter++) {
            pen.rule(area.x() + letter * pitch, area.x() + (letter + 0.78) * pitch, y, 0.9, 0);
        }
        pen.text(area.x() + letters * pitch, y, "(" + letters + ")", new Mark.Style(size * 0.85, false, Pen.QUIET));
    }

    /** The lines are counted up from the bottom, so that those of every column agree. */
    private void rule(Area column, double from) {
        int across = column.width() > 2 * NARROWEST_COLUMN ? 2 : 1;
        for (double y = column.bottom() - 2; y - from >= RULING * 0.8; y -= RULING) {
            for (int part = 0; part < across; part++) {
                Area line = column.cell(part, across, 1, GAP);
                pen.rule(line.x(), line.right(), y, 0.4, 0.55);
            }
        }
    }

    private static Mark.Style clueStyle(double size) {
        return new Mark.Style(size, false, 0);
    }
}
