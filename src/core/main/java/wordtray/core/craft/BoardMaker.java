package wordtray.core.craft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.dice.DiceSet;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Solver;
import wordtray.core.words.Validator;

/**
 * Builds boards around targets, for practice and for sets. It packs a tray greedily many times and keeps the fullest,
 * and then gives each free cell the letter that makes the most everyday words. Effort is counted in tries and never in
 * time, so a seed gives the same boards everywhere.
 */
public final class BoardMaker {
    /** Shared among a list's words, so that a long list takes time in proportion to its length. */
    private static final int TRIES = 6000;

    private static final int FEWEST_TRIES = 25;
    private static final int MOST_TRIES = 300;

    /** A tray counts as full when this many words running have found no room. */
    private static final int REFUSALS = 8;

    private static final int LETTERS_TRIED = 6;

    private final Dictionary words;
    private final DiceSet dice;
    private final RuleSet rules;
    private final Predicate<Board> decent;
    private final RandomGenerator random;
    private final Layout layout;
    private final Map<Target, List<Face>> faces = new HashMap<>();

    /**
     * @param dice give the free cells their letters
     * @param decent whether a board may be shown, whatever its blanks become
     */
    public BoardMaker(
            Dictionary words, int side, DiceSet dice, RuleSet rules, Predicate<Board> decent, RandomGenerator random) {
        this.words = words;
        this.dice = dice;
        this.rules = rules;
        this.decent = decent;
        this.random = random;
        this.layout = new Layout(side, random);
    }

    /** The fewest boards that it can find. The progress is told the share of the targets that have a board. */
    public Cover cover(List<Target> targets, DoubleConsumer progress) {
        List<Cover.Misfit> misfits = new ArrayList<>();
        Map<Target, Board> alone = new HashMap<>();
        for (Target target : targets) {
            alone(target)
                    .ifPresentOrElse(
                            board -> alone.put(target, board),
                            () -> misfits.add(new Cover.Misfit(target, whyNot(target))));
        }
        List<Target> left =
                new ArrayList<>(targets.stream().filter(alone::containsKey).toList());
        int tries = Math.clamp(TRIES / Math.max(1, left.size()), FEWEST_TRIES, MOST_TRIES);
        List<TargetBoard> boards = new ArrayList<>();
        while (!left.isEmpty()) {
            progress.accept(1 - (double) left.size() / targets.size());
            Target hardest = Collections.max(
                    left, Comparator.comparingInt(target -> faces(target).size()));
            TargetBoard fullest = fullest(hardest, left, left.size(), tries)
                    .orElseGet(() -> new TargetBoard(alone.getOrDefault(hardest, layout.empty()), List.of(hardest)));
            boards.add(fullest);
            left.removeAll(fullest.targets());
        }
        evenOut(boards);
        return new Cover(boards.stream().map(this::enriched).toList(), misfits);
    }

    /** Moves targets from fuller boards to emptier ones, for as long as any will go. */
    private void evenOut(List<TargetBoard> boards) {
        Set<Integer> stuck = new HashSet<>();
        Comparator<Integer> bySize =
                Comparator.comparingInt(index -> boards.get(index).targets().size());
        while (stuck.size() < boards.size()) {
            List<Integer> open = IntStream.range(0, boards.size())
                    .boxed()
                    .filter(index -> !stuck.contains(index))
                    .toList();
            int emptiest = Collections.min(open, bySize);
            int fullest = Collections.max(open, bySize);
            if (boards.get(fullest).targets().size()
                    <= boards.get(emptiest).targets().size() + 1) {
                return;
            }
            if (!moveOne(boards, fullest, emptiest)) {
                stuck.add(emptiest);
            }
        }
    }

    /** The letters of a target that moves stay behind, where it becomes an ordinary word or none. */
    private boolean moveOne(List<TargetBoard> boards, int from, int to) {
        TargetBoard giver = boards.get(from);
        for (Target moved : giver.targets()) {
            List<Target> wanted = Stream.concat(boards.get(to).targets().stream(), Stream.of(moved))
                    .toList();
            Optional<TargetBoard> taker = fullest(wanted.getFirst(), wanted, wanted.size(), FEWEST_TRIES)
                    .filter(made -> made.targets().size() == wanted.size());
            if (taker.isPresent()) {
                boards.set(to, taker.get());
                boards.set(
                        from,
                        new TargetBoard(
                                giver.board(),
                                giver.targets().stream()
                                        .filter(target -> !target.equals(moved))
                                        .toList()));
                return true;
            }
        }
        return false;
    }

    /** One board, with the first target that can be laid and up to so many in all. */
    public Optional<TargetBoard> around(List<Target> targets, int most) {
        return targets.stream()
                .filter(target -> alone(target).isPresent())
                .findFirst()
                .flatMap(first -> fullest(first, targets, most, FEWEST_TRIES))
                .map(this::enriched);
    }

    /** Lays a board's targets in other places. A tray so tight that no other way is found is given a quarter turn. */
    public TargetBoard again(TargetBoard made) {
        List<Target> targets = made.targets();
        Board board = made.board();
        return Stream.generate(() -> pack(targets.get(random.nextInt(targets.size())), targets, targets.size()))
                .limit(TRIES)
                .filter(packed -> packed.targets().size() == targets.size() && decent.test(packed.board()))
                .findFirst()
                .map(this::enriched)
                .orElseGet(() -> new TargetBoard(turned(board), targets));
    }

    private Optional<Board> alone(Target target) {
        String word = folded(target);
        return Stream.generate(() -> layout.lay(layout.empty(), faces(target)))
                .limit(MOST_TRIES)
                .flatMap(Optional::stream)
                .filter(board -> new Validator(board, rules).find(word).isPresent() && decent.test(board))
                .findFirst();
    }

    private Cover.Reason whyNot(Target target) {
        String word = folded(target);

        if (faces(target).size() > layout.empty().faces().size()) {
            return Cover.Reason.TOO_LONG;
        }
        if (new Validator(new Board(1, faces(target).size(), faces(target)), rules)
                .find(word)
                .isEmpty()) {
            return Cover.Reason.LONE_Q;
        }

        // A word that fills the tray may find no way round it, or only ways that spell something else.
        return decent.test(new Board(1, faces(target).size(), faces(target)))
                ? Cover.Reason.TOO_LONG
                : Cover.Reason.FILTERED;
    }

    /** Letters are counted and not words, or the long words would all be left for last. */
    private Optional<TargetBoard> fullest(Target first, List<Target> targets, int most, int tries) {
        return Stream.generate(() -> pack(first, targets, most)).limit(tries).toList().stream()
                .sorted(Comparator.comparingInt(packed -> -packed.targets().stream()
                        .mapToInt(target -> faces(target).size())
                        .sum()))
                .filter(packed -> packed.targets().contains(first) && decent.test(packed.board()))
                .findFirst();
    }

    /** Lays the first, and then again and again a target that needs few new letters, with some luck in the choice. */
    private TargetBoard pack(Target first, List<Target> targets, int most) {
        Board board = layout.empty();
        List<Target> laid = new ArrayList<>();
        List<Target> waiting = new ArrayList<>(targets);
        int refusals = 0;
        for (Target next = first; ; next = cheapest(board, waiting)) {
            waiting.remove(next);
            Optional<Board> fuller = layout.lay(board, faces(next));
            refusals = fuller.isPresent() ? 0 : refusals + 1;
            if (fuller.isPresent()) {
                board = fuller.get();
                laid.add(next);
            }
            if (waiting.isEmpty() || laid.size() == most || refusals == REFUSALS) {
                return new TargetBoard(
                        board, targets.stream().filter(laid::contains).toList());
            }
        }
    }

    private Target cheapest(Board board, List<Target> waiting) {
        int[] costs = waiting.stream()
                .map(this::faces)
                .mapToInt(wanted -> 3 * Layout.lacking(board, wanted) - wanted.size() + random.nextInt(6))
                .toArray();
        return waiting.get(IntStream.range(0, costs.length)
                .reduce((one, other) -> costs[other] < costs[one] ? other : one)
                .orElseThrow());
    }

    /** A cell stays blank only if every letter would make the board indecent. */
    private TargetBoard enriched(TargetBoard packed) {
        Solver solver = new Solver(words, rules);
        List<Face> spare = new ArrayList<>(Layout.spare(dice));
        Board board = packed.board();
        for (int cell = 0; cell < board.faces().size(); cell++) {
            if (board.faces().get(cell).isBlank()) {
                Collections.shuffle(spare, random);
                Board best = board;
                long most = -1;
                for (Board filled : fillings(board, cell, spare)) {
                    long everyday = solver.solve(filled).stream()
                            .filter(Answer::isEveryday)
                            .count();
                    best = everyday > most ? filled : best;
                    most = Math.max(most, everyday);
                }
                board = best;
            }
        }
        return new TargetBoard(board, packed.targets());
    }

    private List<Board> fillings(Board board, int cell, List<Face> spare) {
        return spare.stream()
                .distinct()
                .map(face -> {
                    List<Face> all = new ArrayList<>(board.faces());
                    all.set(cell, face);
                    return new Board(board.rows(), board.columns(), all);
                })
                .filter(decent)
                .limit(LETTERS_TRIED)
                .toList();
    }

    private static Board turned(Board board) {
        int side = board.rows();
        return new Board(
                side,
                side,
                IntStream.range(0, side * side)
                        .mapToObj(cell -> board.faces().get((side - 1 - cell % side) * side + cell / side))
                        .toList());
    }

    private String folded(Target target) {
        return words.folding().fold(target.word());
    }

    private List<Face> faces(Target target) {
        return faces.computeIfAbsent(target, _ -> Layout.faces(folded(target)));
    }
}
