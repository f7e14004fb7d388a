package wordtray.core.party;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wordtray.core.mode.Round;
import wordtray.core.players.Nametag;
import wordtray.core.players.ParticipantId;
import wordtray.core.round.Entry;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Standing;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Answer;

/**
 * A party's finished round, in the order that the room is shown it.
 *
 * @param cancelled the words that score for nobody, the shortest first
 * @param scored the words that score, the shortest first
 * @param disputed the words that the host may allow, and those that have been allowed
 */
public record Reveal(
        Round round,
        List<Standing> standings,
        Scoreline scoreline,
        List<Step> cancelled,
        List<Step> scored,
        List<Dispute> disputed) {
    /**
     * One word, and who found it.
     *
     * @param shown whether the family filter lets the room see it; it scores either way
     */
    public record Step(Answer answer, List<Nametag> finders, boolean shown) {}

    public record Dispute(String word, List<Nametag> finders, boolean allowed) {}

    @Blocking
    public static Reveal of(Round round) {
        List<Standing> standings = round.standings();
        Map<String, List<Nametag>> cancelled = finders(standings, Standing.Claim::shared);
        Map<String, List<Nametag>> scored = finders(standings, claim -> claim.points() > 0);
        if (round.mode().scoring().isLesson()) {
            // A lesson goes through every target, whether or not anyone found it.
            round.game().targets().words().forEach(word -> scored.putIfAbsent(word, List.of()));
        }
        Set<String> added = round.game().added();
        List<Dispute> disputed = finders(
                        standings,
                        claim -> claim.ruling().verdict() == Verdict.NOT_IN_DICTIONARY
                                || (claim.ruling().isAccepted()
                                        && added.contains(claim.ruling().word())))
                .entrySet()
                .stream()
                .map(word -> new Dispute(word.getKey(), word.getValue(), added.contains(word.getKey())))
                .toList();
        return new Reveal(
                round,
                standings,
                round.mode()
                        .scoring()
                        .scoreline(standings, round.scorecard(), round.game().targets()),
                steps(round, cancelled),
                steps(round, scored),
                disputed);
    }

    /** The round's points when only the first few of the words that score have been shown. */
    public Scoreline after(int words) {
        Set<String> shown =
                scored.stream().limit(words).map(step -> step.answer().text()).collect(Collectors.toSet());
        return round.mode().scoring().isPooled() && !standings.isEmpty()
                ? Scoreline.ofSides(Standing.pooled(standings, shown::contains), 0)
                : round.mode().scoring().contest(standings, shown::contains);
    }

    /** The best word that nobody found: the longest of the best known. A lesson has none: it is about its targets. */
    public Optional<Answer> bestMissed() {
        return round.scorecard().missed().stream()
                .filter(_ -> round.game().targets().isEmpty())
                .min(Comparator.comparing((Answer answer) -> answer.word().tier())
                        .thenComparing(Answer::length, Comparator.reverseOrder()));
    }

    /** A lesson's target that the fewest pupils found. */
    public Optional<Step> hardest() {
        return scored.stream()
                .filter(_ -> round.mode().scoring().isLesson())
                .min(Comparator.comparingInt(step -> step.finders().size()));
    }

    /** The words that one player could have had, the best known first. */
    public List<Answer> missedBy(ParticipantId who) {
        RuleSet rules = round.rulesOf(who);
        List<Entry> entries = claimsOf(who).stream()
                .map(claim -> new Entry(claim.ruling(), Duration.ZERO))
                .toList();
        return new Scorecard(round.game().solved(), entries)
                .missed().stream()
                        .filter(answer -> rules.isLongEnough(answer.text()))
                        .toList();
    }

    /** Everyone who had a word, whether or not it was struck out for them. */
    public List<Nametag> findersOf(String word) {
        return finders(
                        standings,
                        claim -> claim.ruling().isAccepted()
                                && claim.ruling().word().equals(word))
                .getOrDefault(word, List.of());
    }

    public List<Standing.Claim> claimsOf(ParticipantId who) {
        return standings.stream()
                .filter(player -> player.who().is(who))
                .flatMap(player -> player.claims().stream())
                .toList();
    }

    private static Map<String, List<Nametag>> finders(List<Standing> standings, Predicate<Standing.Claim> wanted) {
        Map<String, List<Nametag>> finders = new TreeMap<>();
        standings.forEach(player -> player.claims().stream()
                .filter(wanted)
                .map(claim -> claim.ruling().word())
                .distinct()
                .forEach(word ->
                        finders.computeIfAbsent(word, _ -> new ArrayList<>()).add(player.who())));
        return finders;
    }

    private static List<Step> steps(Round round, Map<String, List<Nametag>> finders) {
        return round.game().solved().allAnswers().stream()
                .filter(answer -> finders.containsKey(answer.text()))
                .sorted(Comparator.comparingInt(Answer::length))
                .map(answer -> new Step(
                        answer,
                        List.copyOf(finders.getOrDefault(answer.text(), List.of())),
                        round.mayShow(answer.text())))
                .toList();
    }
}
