package wordtray.core.party;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import wordtray.core.board.Trace;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Role;
import wordtray.core.round.Entry;
import wordtray.core.round.Referee;
import wordtray.core.round.Ruling;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.Verdict;
import wordtray.core.words.Folding;

/** Judges everyone's words in one round of a party, as they come. It has no clock. Use it from one thread. */
public final class PartyReferee {
    /** Of one participant's words that are not in the dictionary, this many are kept for the host to allow. */
    static final int MOST_DISPUTES = 50;

    private final SolvedBoard solved;
    private final List<String> targets;
    private final Map<ParticipantId, WordSheet> sheets = new LinkedHashMap<>();

    /** The participants keep any words that they already have. */
    public PartyReferee(SolvedBoard solved, List<String> targets, List<Participant> seated) {
        this.targets = targets;
        this.solved = solved;
        seated.forEach(this::putBack);
    }

    /**
     * Drops those who have left, takes in latecomers, and notes new names and roles. A rival must wait for the next
     * round.
     */
    public void seat(Seats seats) {
        sheets.keySet().retainAll(seats.all().stream().map(Seat::id).toList());
        seats.all().stream()
                .filter(seat -> seat.input() != Input.COMPUTER)
                .forEach(seat -> sheets.computeIfAbsent(seat.id(), _ -> new WordSheet(seat.participant()))
                        .follow(seat));
    }

    /** Takes back someone who was removed, with their words. */
    public void putBack(Participant participant) {
        sheets.put(participant.id(), new WordSheet(participant));
    }

    /**
     * Judges an attempt, and gives nothing for someone who is not in the round. The same word is never kept twice.
     *
     * @param decent whether text that is not in the dictionary may be shown to the room
     */
    public List<Ruling> enter(ParticipantId id, Attempt attempt, Duration at, Predicate<String> decent) {
        WordSheet sheet = sheets.get(id);
        if (sheet == null) {
            return List.of();
        }
        List<Ruling> rulings = switch (attempt) {
            case Attempt.Typed(String text) -> List.of(sheet.referee.judge(text.strip()));
            case Attempt.Traced(Trace trace) -> sheet.referee.judge(trace);
        };
        rulings.stream()
                .filter(ruling -> ruling.isAccepted() || (sheet.mayDispute(ruling) && decent.test(ruling.word())))
                .forEach(ruling -> sheet.kept.putIfAbsent(ruling.word(), new Entry(ruling, at)));
        return rulings;
    }

    /** Someone's good words and disputed ones so far, in the order that they came. */
    public List<Ruling> rulings(ParticipantId id, Duration elapsed) {
        return Optional.ofNullable(sheets.get(id)).stream()
                .flatMap(sheet -> sheet.kept.values().stream())
                .filter(entry -> entry.at().compareTo(elapsed) <= 0)
                .map(Entry::ruling)
                .toList();
    }

    public List<Participant> participants() {
        return sheets.values().stream().map(WordSheet::participant).toList();
    }

    /** One participant's words, and their referee. */
    private final class WordSheet {
        private final Participant seated;
        private final Referee referee;
        private final Map<String, Entry> kept = new LinkedHashMap<>();
        private Nametag who;
        private Role role;

        WordSheet(Participant seated) {
            this.seated = seated;
            this.who = seated.who();
            this.role = seated.role();
            this.referee = new Referee(solved, seated.rules(solved.rules()));
            for (Entry entry : seated.entries()) {
                String word = entry.ruling().word();
                kept.putIfAbsent(word, new Entry(referee.judge(word), entry.at()));
            }
        }

        void follow(Seat seat) {
            who = seat.who();
            role = seat.role();
        }

        /** A misspelled target is kept too, for the teacher's report. */
        boolean mayDispute(Ruling ruling) {
            return (ruling.verdict() == Verdict.NOT_IN_DICTIONARY
                            || (ruling.verdict() == Verdict.NOT_ON_BOARD
                                    && Misspelling.of(ruling.word(), targets).isPresent()))
                    && Folding.isSpellable(ruling.word())
                    && kept.values().stream()
                                    .filter(entry -> !entry.ruling().isAccepted())
                                    .count()
                            < MOST_DISPUTES;
        }

        Participant participant() {
            return new Participant(who, seated.input(), seated.minLength(), role, List.copyOf(kept.values()));
        }
    }
}
