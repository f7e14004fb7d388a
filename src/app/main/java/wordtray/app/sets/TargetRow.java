package wordtray.app.sets;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.craft.Cover;
import wordtray.core.craft.Target;
import wordtray.lexicon.files.TargetList;
import wordtray.text.Messages;

/**
 * One row of the table of what was understood: a target, or something that was left out.
 *
 * @param ownClue the teacher's
 * @param madeClue the game's, for a target that has none of its own
 * @param board from 1, or 0 if it is on none
 * @param problem empty if there is none
 * @param written the row as a line of a list, which reads the same whatever the lines around it are
 */
public record TargetRow(
        long line, String text, String ownClue, String madeClue, int board, String problem, String written) {
    /** A row for each target and each thing left out, in the order of their lines. */
    static List<TargetRow> of(TargetList list, Cover cover, boolean clues, Messages messages) {
        Stream<TargetRow> targets = list.rows().stream()
                .map(row -> of(row, cover, clues, messages))
                .map(row -> list.leftOut().stream()
                        .filter(out -> out.line() == row.line() && out.reason() == TargetList.Reason.LONG_CLUE)
                        .findFirst()
                        .map(out -> row.withLongClue(out, messages))
                        .orElse(row));
        Stream<TargetRow> left = list.leftOut().stream()
                .filter(out -> out.reason() != TargetList.Reason.LONG_CLUE)
                .map(out -> new TargetRow(
                        out.line(), out.text(), "", "", 0, messages.problems().describe(out), out.written()));
        return Stream.concat(targets, left)
                .sorted(Comparator.comparingLong(TargetRow::line))
                .toList();
    }

    public String clue() {
        return ownClue.isEmpty() ? madeClue : ownClue;
    }

    /** Whatever the row was, it is now a target. */
    TargetRow edited(String newText, String newClue) {
        return new TargetRow(line, newText, newClue, "", 0, "", TargetList.line(newText, newClue));
    }

    /** The clue stays in its cell, to be shortened there. */
    private TargetRow withLongClue(TargetList.LeftOut clue, Messages messages) {
        return new TargetRow(
                line,
                text,
                clue.text(),
                "",
                board,
                messages.problems().describe(clue),
                TargetList.line(text, clue.text()));
    }

    private static TargetRow of(TargetList.Row row, Cover cover, boolean clues, Messages messages) {
        Target own = row.target();
        String written = TargetList.line(own.written(), own.clue());
        for (int board = 0; board < cover.boards().size(); board++) {
            Optional<Target> laid = cover.boards().get(board).targets().stream()
                    .filter(target -> target.word().equalsIgnoreCase(own.word()))
                    .findFirst();
            if (laid.isPresent()) {
                String lack = clues && laid.get().clue().isEmpty() ? messages.get("sets.noClue") : "";
                String problem = row.mayBeMistyped() ? messages.get("sets.unknown") : lack;
                return new TargetRow(
                        row.line(), own.written(), own.clue(), laid.get().clue(), board + 1, problem, written);
            }
        }
        String problem = cover.misfits().stream()
                .filter(misfit -> misfit.target().word().equals(own.word()))
                .map(messages.problems()::describe)
                .findFirst()
                .orElse("");
        return new TargetRow(row.line(), own.written(), own.clue(), "", 0, problem, written);
    }
}
