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
 */
public record TargetRow(long line, String text, String ownClue, String madeClue, int board, String problem) {
    /** A row for each target and each thing left out, in the order of their lines. */
    static List<TargetRow> of(TargetList list, Cover cover, boolean clues, Messages messages) {
        Stream<TargetRow> left = list.leftOut().stream()
                .map(out -> new TargetRow(
                        out.line(), out.text(), "", "", 0, messages.problems().describe(out)));
        return Stream.concat(list.rows().stream().map(row -> of(row, cover, clues, messages)), left)
                .sorted(Comparator.comparingLong(TargetRow::line))
                .toList();
    }

    public String clue() {
        return ownClue.isEmpty() ? madeClue : ownClue;
    }

    private static TargetRow of(TargetList.Row row, Cover cover, boolean clues, Messages messages) {
        Target own = row.target();
        for (int board = 0; board < cover.boards().size(); board++) {
            Optional<Target> laid = cover.boards().get(board).targets().stream()
                    .filter(target -> target.word().equalsIgnoreCase(own.word()))
                    .findFirst();
            if (laid.isPresent()) {
                return new TargetRow(
                        row.line(),
                        own.written(),
                        own.clue(),
                        laid.get().clue(),
                        board + 1,
                        clues && laid.get().clue().isEmpty() ? messages.get("sets.noClue") : "");
            }
        }
        String problem = cover.misfits().stream()
                .filter(misfit -> misfit.target().word().equals(own.word()))
                .map(messages.problems()::describe)
                .findFirst()
                .orElse("");
        return new TargetRow(row.line(), own.written(), own.clue(), "", 0, problem);
    }
}
