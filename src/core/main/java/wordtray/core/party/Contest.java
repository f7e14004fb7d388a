package wordtray.core.party;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordtray.core.board.Trace;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Input;
import wordtray.core.contest.Opponent;
import wordtray.core.round.Entry;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Referee;
import wordtray.core.round.Ruling;
import wordtray.core.rules.Verdict;
import wordtray.core.words.Folding;

/** Everyone's words in one round of a party, judged as they come. It has no clock. Use it from one thread. */
public final class Contest {
    /** Of one player's words that are not in the dictionary, this many are kept for the host to allow. */
    static final int MOST_DISPUTES = 50;

    private final Puzzle puzzle;
    private final Map<Contestant, Player> players = new LinkedHashMap<>();

    /** The players keep any words that they already have. */
    public Contest(Puzzle puzzle, List<Opponent> seated) {
        this.puzzle = puzzle;
        seated.forEach(player -> players.put(player.who(), new Player(player)));
    }

    /** Drops those who have left, and takes in latecomers. A rival must wait for the next round. */
    public void seat(Seats seats) {
        players.keySet().retainAll(seats.all().stream().map(Seat::who).toList());
        seats.all().stream()
                .filter(seat -> seat.input() != Input.COMPUTER)
                .forEach(seat -> players.computeIfAbsent(seat.who(), _ -> new Player(seat.player())));
    }

    /** Takes back a player who was removed, with their words. If they have joined again since, they keep both lots. */
    public void putBack(Opponent player) {
        Stream<Opponent.Find> since = Optional.ofNullable(players.get(player.who())).stream()
                .flatMap(again -> again.opponent().finds().stream());
        players.put(
                player.who(),
                new Player(player.withFinds(
                        Stream.concat(player.finds().stream(), since).toList())));
    }

    /**
     * Judges an attempt, and gives nothing if its player is not in the round. The same word is never kept twice.
     *
     * @param decent whether text that is not in the dictionary may be shown to the room
     */
    public List<Ruling> enter(Contestant who, Attempt attempt, Duration at, Predicate<String> decent) {
        Player player = players.get(who);
        if (player == null) {
            return List.of();
        }
        List<Ruling> rulings = switch (attempt) {
            case Attempt.Typed(String text) -> List.of(player.referee.judge(text.strip()));
            case Attempt.Traced(Trace trace) -> player.referee.judge(trace);
        };
        rulings.stream()
                .filter(ruling -> ruling.isAccepted() || (player.mayDispute(ruling) && decent.test(ruling.word())))
                .forEach(ruling -> player.kept.putIfAbsent(ruling.word(), new Entry(ruling, at)));
        return rulings;
    }

    /** A player's good words and disputed ones so far, in the order that they came. */
    public List<Ruling> rulings(Contestant who, Duration elapsed) {
        return Optional.ofNullable(players.get(who)).stream()
                .flatMap(player -> player.kept.values().stream())
                .filter(entry -> entry.at().compareTo(elapsed) <= 0)
                .map(Entry::ruling)
                .toList();
    }

    public List<Opponent> players() {
        return players.values().stream().map(Player::opponent).toList();
    }

    private final class Player {
        private final Opponent seated;
        private final Referee referee;
        private final Map<String, Entry> kept = new LinkedHashMap<>();

        Player(Opponent seated) {
            this.seated = seated;
            this.referee = new Referee(puzzle, seated.rules(puzzle.rules()));
            seated.finds()
                    .forEach(find -> kept.putIfAbsent(find.word(), new Entry(referee.judge(find.word()), find.at())));
        }

        boolean mayDispute(Ruling ruling) {
            return ruling.verdict() == Verdict.NOT_IN_DICTIONARY
                    && Folding.isSpellable(ruling.word())
                    && kept.values().stream()
                                    .filter(entry -> !entry.ruling().isAccepted())
                                    .count()
                            < MOST_DISPUTES;
        }

        Opponent opponent() {
            return seated.withFinds(kept.values().stream()
                    .map(entry -> new Opponent.Find(entry.ruling().word(), entry.at()))
                    .toList());
        }
    }
}
