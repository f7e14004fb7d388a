package wordtray.print;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.game.Targets;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/** One board's part of a page: the tray, and beside and below it the targets and then ruled space for other words. */
record BoardSheet(Pen pen, Typeface typeface, PrintOptions options, Messages messages) {
    private static final double HEADING = 22;
    private static final double GAP = 14;
    private static final double NARROWEST_COLUMN = 100;
    /** A picture's side, as a multiple of the size of the type. */
    private static final double PICTURE = 4;

    private static final double RULING = 22;
    private static final double LARGEST_TRAY = 280;

    /** A target's place on the page. */
    private record Placed(Prompt target, int column, Area area, List<String> clue) {}

    void draw(Area area, int number, Game game) {
        Scorecard card = new Scorecard(game.solved(), List.of());
        double taken =
                pen.text(area.x(), area.y() + 11, messages.get("print.board", number), new Mark.Style(12, true, 0));
        boolean example = options.example() && number == 1;
        String goal = game.targets().isEmpty()
                ? messages.get("print.goal", card.goal(), card.everydayPossible())
                : messages.get("print.goal.targets", game.targets().all().size() - (example ? 1 : 0), card.goal());
        pen.text(
                area.x() + taken + 10,
                area.y() + 11,
                goal,
                new Mark.Style(9.5, false, Pen.QUIET),
                area.width() - taken - 10);

        Area body = area.below(HEADING);
        double tray = Math.min(LARGEST_TRAY, Math.min(body.width() * 0.52, body.height() * 0.66));
        pen.tray(
                body.x(),
                body.y(),
                tray,
                game.solved().board(),
                game.targetAnswers().stream()
                        .filter(_ -> example)
                        .findFirst()
                        .map(Answer::trace)
                        .orElse(Trace.EMPTY),
                false);
        List<Area> columns =
                new ArrayList<>(List.of(new Area(body.x() + tray + GAP, body.y(), body.width() - tray - GAP, tray)));
        Area under = body.below(tray + GAP / 2);
        int across = under.width() > 3 * NARROWEST_COLUMN ? 3 : 2;
        for (int column = 0; column < across; column++) {
            columns.add(under.cell(column, across, 1, GAP));
        }
        List<Prompt> prompts = new ArrayList<>(Prompt.of(game, options, example));
        if (options.support() == PrintOptions.Support.WORD_BANK && !prompts.isEmpty()) {
            prompts.addFirst(Prompt.bank(game, messages));
        }
        fill(columns, prompts);
    }

    /** The targets are made smaller until they all fit. */
    private void fill(List<Area> columns, List<Prompt> targets) {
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

    private Optional<List<Placed>> place(List<Area> columns, List<Prompt> targets, double size) {
        List<Placed> placed = new ArrayList<>();
        int column = 0;
        double y = columns.getFirst().y();
        while (placed.size() < targets.size() && column < columns.size()) {
            Prompt target = targets.get(placed.size());
            Area area = columns.get(column);
            List<String> clue = target.clue().isEmpty()
                    ? List.of()
                    : typeface.wrap(target.clue(), clueStyle(target, size), area.width());
            double height = size
                    * (target.picture().isPresent() ? PICTURE + 0.6 : (clue.isEmpty() ? 2.7 : 3.1) + 1.2 * clue.size());
            if (y + height <= area.bottom()) {
                placed.add(new Placed(target, column, new Area(area.x(), y, area.width(), height), clue));
                y += height;
            } else if (++column < columns.size()) {
                y = columns.get(column).y();
            }
        }
        return Optional.of(placed).filter(all -> all.size() == targets.size());
    }

    /** A dash for each letter, under the clue or beside the picture. */
    private void draw(Placed placed, double size) {
        Area whole = placed.area();
        double inset = placed.target().picture().isPresent() ? PICTURE * size : 0;
        placed.target().picture().ifPresent(code -> pen.picture(new Area(whole.x(), whole.y(), inset, inset), code));
        Area area =
                new Area(whole.x() + 1.1 * inset, whole.y() + 0.4 * inset, whole.width() - 1.1 * inset, whole.height());
        for (int line = 0; line < placed.clue().size(); line++) {
            pen.text(
                    area.x(),
                    area.y() + size * (1 + 1.2 * line),
                    placed.clue().get(line),
                    clueStyle(placed.target(), size));
        }
        double y = area.y() + size * (1.8 + 1.2 * placed.clue().size());
        if (placed.target().isBank()) {
            pen.rule(area.x(), area.right(), y - size, 1.2, 0);
        } else {
            dashes(placed.target(), area, y, size);
        }
    }

    /** An article, a space or a sign is printed in its place, and takes half the room of a dash. */
    private void dashes(Prompt target, Area area, double y, double size) {
        List<String> places =
                target.outline().codePoints().mapToObj(Character::toString).toList();
        Iterator<String> given =
                target.given().codePoints().mapToObj(Character::toString).iterator();
        double pitch = Math.min(size * 1.9, (area.width() - 2.2 * size) * 2 / (places.size() + target.letters()));
        double type = Math.min(size * 1.2, pitch * 0.8);
        double x = area.x();
        for (String place : places) {
            if (!place.equals(Targets.DOT)) {
                pen.text(x, y - 2, place, new Mark.Style(type, false, 0));
                x += pitch / 2;
                continue;
            }
            pen.rule(x, x + 0.78 * pitch, y, 0.9, 0);
            if (given.hasNext()) {
                pen.text(x + 0.15 * pitch, y - 2, given.next(), new Mark.Style(type, true, 0));
            }
            x += pitch;
        }
        pen.text(x, y, "(" + target.letters() + ")", new Mark.Style(size * 0.85, false, Pen.QUIET));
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

    private static Mark.Style clueStyle(Prompt prompt, double size) {
        return new Mark.Style(size, prompt.isBank(), 0);
    }
}
