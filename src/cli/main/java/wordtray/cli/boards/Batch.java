package wordtray.cli.boards;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;
import wordtray.cli.terminal.Lines;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Terminal;
import wordtray.core.board.Board;
import wordtray.core.round.Totals;
import wordtray.core.words.Answer;
import wordtray.core.words.SearchLimitException;
import wordtray.data.files.BoardReader;
import wordtray.data.launch.Commands;
import wordtray.data.text.InputException;
import wordtray.data.text.Wording;

/** Scores a stream of boards in constant memory. A bad line is reported and passed over, and makes the exit code 2. */
record Batch(Terminal terminal, BoardReader reader, Function<Board, List<Answer>> solver) {

    int run() {
        int exit = CommandLine.ExitCode.OK;
        long number = 0;
        for (Optional<String> line = terminal.in().next();
                line.isPresent();
                line = terminal.in().next()) {
            number++;
            if (line.get().length() > Lines.MAX_LENGTH) {
                // Such a line may never end.
                throw new InputException("board.large", Board.MAX_CELLS).in(Messages.say("input"), number);
            }
            try {
                score(line.get().strip());
            } catch (InputException | SearchLimitException problem) {
                terminal.tell(Commands.complaint(Wording.say("where.line", Messages.say("input"), number), problem));
                exit = CommandLine.ExitCode.USAGE;
            }
            if (!terminal.in().hasMore()) {
                terminal.out().flush();
            }
        }
        return exit;
    }

    private void score(String board) {
        if (!board.isEmpty()) {
            Totals totals = Totals.of(solver.apply(reader.read(board)));
            terminal.line(board.replace('\t', ' ') + "\t" + totals.words() + "\t" + totals.points());
        }
    }
}
