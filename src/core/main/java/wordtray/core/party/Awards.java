package wordtray.core.party;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.mode.Round;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.players.ParticipantId;
import wordtray.core.round.Entry;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Scoreline;

/** Gives out the awards of a match, at most one to a player. In a small party everyone gets one. */
public final class Awards {
    public static final int SMALL_PARTY = 8;

    private static final Duration START = Duration.ofSeconds(30);
    private static final Set<Award.Kind> FOR_ANYONE = Set.of(Award.Kind.OWN_BEST, Award.Kind.GOOD_SPORT);

    /** One good word of one player. */
    private record Found(Round round, Entry entry, boolean alone) {
        String word() {
            return entry.ruling().word();
        }
    }

    private final List<Reveal> rounds;
    private final Map<ParticipantId, List<Found>> words = new HashMap<>();

    private Awards(List<Reveal> rounds) {
        this.rounds = rounds;
        for (Reveal reveal : rounds) {
            Round round = reveal.round();
            List<Participant> players = round.participants().stream()
                    .map(player -> player.keeping(entry -> entry.ruling().isAccepted()))
                    .toList();
            Map<String, Long> finders = players.stream()
                    .flatMap(player -> player.words().stream())
                    .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
            players.forEach(player -> player.entries()
                    .forEach(entry -> words.computeIfAbsent(player.id(), _ -> new ArrayList<>())
                            .add(new Found(
                                    round,
                                    entry,
                                    finders.getOrDefault(entry.ruling().word(), 0L) == 1))));
        }
    }

    /** Takes the match's rounds in their order. The awards are for those who played the last. */
    public static List<Award> of(List<Reveal> rounds) {
        Awards match = new Awards(rounds);
        List<Participant> players = rounds.getLast().round().participants();
        Map<ParticipantId, Award> given = new LinkedHashMap<>();
        for (Award.Kind kind : Award.Kind.values()) {
            List<Award> claims = players.stream()
                    .map(player -> match.claim(kind, player))
                    .filter(claim -> claim.count() > 0)
                    .toList();
            int best = claims.stream().mapToInt(Award::count).max().orElse(0);
            Stream<Award> open = claims.stream()
                    .filter(claim -> !given.containsKey(claim.who().id()));
            List<Award> winners = FOR_ANYONE.contains(kind)
                    ? open.filter(_ -> players.size() <= SMALL_PARTY).toList()
                    : open.filter(claim -> claim.count() == best).limit(1).toList();
            winners.forEach(award -> given.put(award.who().id(), award));
        }
        return List.copyOf(given.values());
    }

    private Award claim(Award.Kind kind, Participant player) {
        List<Found> own = words.getOrDefault(player.id(), List.of());
        Optional<Found> longest = own.stream()
                .filter(found -> found.round().mayShow(found.word()))
                .max(Comparator.comparingInt(found -> RuleSet.lengthOf(found.word())));
        long count = switch (kind) {
            case LONGEST_WORD, OWN_BEST ->
                longest.map(found -> RuleSet.lengthOf(found.word())).orElse(0);
            case COMEBACK -> placesGained(player.id());
            case ONLY_FINDER -> own.stream().filter(Found::alone).count();
            case MOST_WORDS -> own.size();
            // Words on paper have no times.
            case FAST_START ->
                own.stream()
                        .filter(found -> player.input() != Input.PENCIL
                                && found.entry().at().compareTo(START) <= 0)
                        .count();
            case GREAT_MINDS -> own.stream().filter(found -> !found.alone()).count();
            case GOOD_SPORT ->
                rounds.stream()
                        .filter(round -> round.standings().stream()
                                .anyMatch(standing -> standing.who().is(player.id())))
                        .count();
        };
        return new Award(
                kind,
                player.who(),
                (int) count,
                longest.map(found -> found.round().game().capitals(found.word()))
                        .orElse(""));
    }

    private int placesGained(ParticipantId id) {
        Scoreline first = rounds.getFirst().scoreline();
        Scoreline totals = Scoreline.sum(rounds.stream().map(Reveal::scoreline).toList());
        return first.scores().stream().anyMatch(score -> score.who().is(id))
                ? first.placeOf(id) - totals.placeOf(id)
                : 0;
    }
}
