package wordtray.cli.boards;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import picocli.CommandLine;
import wordtray.cli.terminal.Lines;
import wordtray.cli.terminal.Terminal;
import wordtray.core.words.Scorer;
import wordtray.core.words.SearchLimitException;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.input.BoardProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.text.ProblemTexts;

/**
 * Scores a stream of boards on every processor, in order and in constant memory. A bad line is reported and passed
 * over, and makes the exit code 2.
 */
final class Batch {
    private static final int CHUNK_CHARACTERS = 20_000;
    private static final int CHUNKS_AHEAD = 4;

    private final Terminal terminal;
    private final BoardReader reader;
    private final Supplier<Scorer> newScorer;
    private final Queue<Scorer> idleScorers = new ConcurrentLinkedQueue<>();
    private final Queue<CompletableFuture<List<Piece>>> pending = new ArrayDeque<>();
    private int exit = CommandLine.ExitCode.OK;

    /** Some lines of results, and then a complaint or nothing. */
    private record Piece(String results, String complaint) {}

    Batch(Terminal terminal, BoardReader reader, Supplier<Scorer> newScorer) {
        this.terminal = terminal;
        this.reader = reader;
        this.newScorer = newScorer;
    }

    int run() {
        int threads = Runtime.getRuntime().availableProcessors();
        try (ExecutorService workers = Executors.newFixedThreadPool(threads)) {
            long number = 1;
            for (List<String> chunk = nextChunk(); !chunk.isEmpty(); chunk = nextChunk()) {
                // Such a line may never end.
                boolean endless = chunk.getLast().length() > Lines.MAX_LENGTH;
                List<String> lines = chunk.subList(0, chunk.size() - (endless ? 1 : 0));
                long first = number;
                number += lines.size();
                pending.add(CompletableFuture.supplyAsync(() -> score(lines, first), workers));
                printUntil(endless || !terminal.in().hasMore() ? 0 : CHUNKS_AHEAD * threads);
                if (endless) {
                    throw new InputException(new BoardProblem.TooLarge()).at(line(number));
                }
            }
            printUntil(0);
        }
        return exit;
    }

    /** Ends early when no more has arrived, since the sender may be waiting for an answer. */
    private List<String> nextChunk() {
        List<String> lines = new ArrayList<>();
        for (int size = 0;
                size < CHUNK_CHARACTERS && (size == 0 || terminal.in().hasMore());
                size += lines.getLast().length() + 1) {
            Optional<String> line = terminal.in().next();
            if (line.isEmpty()) {
                break;
            }
            lines.add(line.get());
        }
        return lines;
    }

    private void printUntil(int left) {
        while (pending.size() > left) {
            for (Piece piece : pending.remove().join()) {
                terminal.out().print(piece.results());
                if (!piece.complaint().isEmpty()) {
                    terminal.tell(piece.complaint());
                    exit = CommandLine.ExitCode.USAGE;
                }
            }
            terminal.out().flush();
        }
    }

    private List<Piece> score(List<String> lines, long firstNumber) {
        Scorer scorer = Objects.requireNonNullElseGet(idleScorers.poll(), newScorer);
        List<Piece> pieces = new ArrayList<>();
        StringBuilder results = new StringBuilder();
        for (int index = 0; index < lines.size(); index++) {
            try {
                score(lines.get(index).strip(), scorer, results);
            } catch (InputException | SearchLimitException problem) {
                ProblemTexts texts = terminal.messages().problems();
                pieces.add(new Piece(
                        results.toString(),
                        texts.at(
                                line(firstNumber + index),
                                texts.explain(problem).orElseThrow())));
                results.setLength(0);
            }
        }
        idleScorers.add(scorer);
        pieces.add(new Piece(results.toString(), ""));
        return pieces;
    }

    private Location line(long number) {
        return new Location.Line(terminal.messages().get("input"), number);
    }

    private void score(String board, Scorer scorer, StringBuilder results) {
        if (!board.isEmpty()) {
            Scorer.Score score = scorer.score(reader.read(board));
            results.append(board.replace('\t', ' '))
                    .append('\t')
                    .append(score.words())
                    .append('\t')
                    .append(score.points())
                    .append('\n');
        }
    }
}
