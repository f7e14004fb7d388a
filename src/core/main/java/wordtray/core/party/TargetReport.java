package wordtray.core.party;

import static java.util.Objects.requireNonNull;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.game.Targets;
import wordtray.core.mode.Round;
import wordtray.core.players.Nametag;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.RivalId;
import wordtray.core.round.Ruling;
import wordtray.core.rules.Verdict;
import wordtray.core.scoring.Standing;

/**
 * Which targets each person found, over the rounds of a match that they played in.
 *
 * @param words the hardest first: the one that the smallest share of pupils found
 * @param pupils by name
 */
public record TargetReport(List<Word> words, List<Pupil> pupils) {
    public static final TargetReport EMPTY = new TargetReport(List.of(), List.of());

    /** One target, whose word has its accents, and how many of those who played its board found it. */
    public record Word(Target target, int found, int played) {}

    /** The word is as it is written, its board is counted from 1, and the tries are the pupil's wrong spellings. */
    public record Mark(int board, String word, boolean found, List<String> tried) {}

    public record Pupil(Nametag who, List<Mark> marks) {
        public int found() {
            return marks.size() - missed().size();
        }

        public List<String> missed() {
            return marks.stream().filter(mark -> !mark.found()).map(Mark::word).toList();
        }

        /** There is none if the pupil did not play that word's board. */
        public Optional<Mark> markOf(Word word) {
            return marks.stream()
                    .filter(mark -> mark.word().equals(word.target().written()))
                    .findFirst();
        }
    }

    /** A word that was cancelled for being shared was still found. Computer rivals are left out. */
    public static TargetReport of(List<Round> rounds) {
        Map<ParticipantId, List<Mark>> marks = new LinkedHashMap<>();
        Map<ParticipantId, Nametag> latestNames = new HashMap<>();
        List<Target> targets = new ArrayList<>();
        List<String> all = rounds.stream()
                .flatMap(round -> round.game().targets().words().stream())
                .toList();
        for (Round round : rounds) {
            Game game = round.game();
            game.targets()
                    .all()
                    .forEach(target -> targets.add(new Target(
                            game.solved().dictionary().spelling(target.word()),
                            target.clue(),
                            game.spelling(target.word()))));
            round.standings().stream()
                    .filter(player -> !(player.who().id() instanceof RivalId))
                    .forEach(player -> {
                        latestNames.put(player.who().id(), player.who());
                        marks.computeIfAbsent(player.who().id(), _ -> new ArrayList<>())
                                .addAll(marksOf(player, round, all));
                    });
        }
        List<Pupil> pupils = marks.entrySet().stream()
                .map(pupil -> new Pupil(requireNonNull(latestNames.get(pupil.getKey())), List.copyOf(pupil.getValue())))
                .sorted(Comparator.comparing(pupil -> pupil.who().name(), Collator.getInstance(Locale.ROOT)))
                .toList();
        return new TargetReport(
                targets.stream()
                        .distinct()
                        .map(target -> tally(target, pupils))
                        .sorted(Comparator.comparingDouble(word -> (double) word.found() / Math.max(1, word.played())))
                        .toList(),
                pupils);
    }

    /** The targets that a quarter of the class missed, or failing any, that anybody did. The hardest is first. */
    public List<Target> missed() {
        List<Word> missed =
                words.stream().filter(word -> word.found() < word.played()).toList();
        List<Word> hard = missed.stream()
                .filter(word -> 4 * word.found() <= 3 * word.played())
                .toList();
        return (hard.isEmpty() ? missed : hard).stream().map(Word::target).toList();
    }

    /** The wrong spellings of a word, the commonest first. */
    public List<String> tries(Word word) {
        List<String> all = pupils.stream()
                .flatMap(pupil -> pupil.markOf(word).stream())
                .flatMap(mark -> mark.tried().stream())
                .toList();
        return all.stream()
                .distinct()
                .sorted(Comparator.comparingInt(tried -> -Collections.frequency(all, tried)))
                .toList();
    }

    private static Word tally(Target target, List<Pupil> pupils) {
        List<Mark> marks = pupils.stream()
                .flatMap(pupil -> pupil.markOf(new Word(target, 0, 0)).stream())
                .toList();
        return new Word(target, (int) marks.stream().filter(Mark::found).count(), marks.size());
    }

    /** A try is compared with all the targets of the match, or one at BELIEVE could pass for one at RECEIVE. */
    private static List<Mark> marksOf(Standing player, Round round, List<String> all) {
        int board = round.game().targets().place().map(Targets.Place::board).orElse(1);
        List<String> targets = round.game().targets().words();
        List<Ruling> entered = player.claims().stream()
                .map(Standing.Claim::ruling)
                .filter(ruling -> ruling.verdict() != Verdict.DUPLICATE)
                .toList();
        return targets.stream()
                .filter(round.rulesOf(player.who().id())::isLongEnough)
                .map(word -> {
                    boolean found = entered.stream()
                            .anyMatch(ruling ->
                                    ruling.isAccepted() && ruling.word().equals(word));
                    return new Mark(
                            board,
                            round.game().spelling(word),
                            found,
                            entered.stream()
                                    .filter(ruling -> !ruling.isAccepted()
                                            || (!found && Misspelling.mayBeMeantFor(ruling.word(), word)))
                                    .map(Ruling::word)
                                    .filter(tried -> !all.contains(tried)
                                            && Misspelling.of(tried, all).equals(Optional.of(word)))
                                    .toList());
                })
                .toList();
    }
}
