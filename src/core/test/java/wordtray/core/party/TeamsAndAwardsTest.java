package wordtray.core.party;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.Source;
import wordtray.core.game.Targets;
import wordtray.core.game.WordList;
import wordtray.core.mode.PartyMode;
import wordtray.core.mode.Round;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.PlayerId;
import wordtray.core.players.Role;
import wordtray.core.players.TeamId;
import wordtray.core.rivals.Find;
import wordtray.core.round.Richness;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Scoring;

class TeamsAndAwardsTest {
    private static final SolvedBoard SOLVED = new SolvedBoard(
            Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tea ten sea ear! tear tears earn rent"), true);

    private static Participant guest(int seat, Role role, String... words) {
        return new Participant(Nametag.of(new GuestId(seat)), Input.PHONE, 0, role, List.of())
                .finding(Find.untimed(List.of(words)), SOLVED);
    }

    private static Reveal round(Participant... players) {
        Source source = new Source("test", "test");
        Game game = new Game(
                new GameKind(2, 3, source, ClockRule.THREE_MINUTES, RuleSet.HOUSE, Richness.FAIR, source),
                new WordList.Edition("en", "1", true),
                SOLVED,
                List.of(),
                false,
                Targets.NONE,
                Set.of());
        return Reveal.of(new Round(
                1,
                PlayerId.FIRST,
                new PartyMode(new Match(1, Scoring.CANCEL, 1, 1), List.of(players), Optional.empty()),
                game,
                List.of(players)));
    }

    @Test
    void teamMatesCancelNothingAndTheirWordCountsOnce() {
        Role first = Role.USUAL.inTeam(1);
        Reveal reveal = round(
                guest(1, first, "tears", "tea"),
                guest(2, first, "tears", "sea"),
                guest(3, first.inTeam(2), "tea", "ten"));

        assertThat(reveal.scoreline().scores())
                .extracting(score -> score.who().id(), Scoreline.Score::points)
                .containsExactly(tuple(new TeamId(1), 3), tuple(new TeamId(2), 1));
        assertThat(reveal.after(reveal.scored().size()).scores())
                .isEqualTo(reveal.scoreline().scores());
    }

    @Test
    void aChildsWordScoresDoubleAndStrikesOutOnlyTheAdults() {
        Reveal reveal = round(guest(1, Role.USUAL.asChild(true), "tears"), guest(2, Role.USUAL, "tears", "ten"));

        assertThat(reveal.scoreline().scores()).map(Scoreline.Score::points).containsExactly(4, 1);
    }

    @Property(seed = "1")
    void aShuffleMakesEvenTeamsAndANewcomerJoinsTheSmallest(
            @ForAll @IntRange(min = 6, max = 40) int guests, @ForAll @IntRange(min = 2, max = 6) int teams) {
        Seats seats = Seats.NONE;
        for (int guest = 0; guest < guests; guest++) {
            seats = seats.withGuest("", Input.PHONE, "");
        }

        Collection<Long> sizes =
                seats.inTeams(teams, new SeededRandom(guests)).withGuest("", Input.PHONE, "").all().stream()
                        .collect(Collectors.groupingBy(Seat::side, Collectors.counting()))
                        .values();

        assertThat(sizes).hasSize(teams).allMatch(size -> size - Collections.min(sizes) <= 1);
    }

    @Test
    void everyoneInASmallPartyGetsOneAwardThatIsTrue() {
        Role role = Role.USUAL;
        List<Award> awards = Awards.of(List.of(
                round(
                        guest(1, role, "tears"),
                        guest(2, role),
                        guest(3, role, "ten"),
                        guest(4, role),
                        guest(5, role, "ear")),
                round(
                        guest(1, role),
                        guest(2, role, "earn", "rent", "sea", "tea"),
                        guest(3, role),
                        guest(4, role),
                        guest(5, role))));

        assertThat(awards)
                .extracting(award -> award.who().id(), Award::kind, Award::count)
                .containsExactlyInAnyOrder(
                        tuple(new GuestId(1), Award.Kind.LONGEST_WORD, 5),
                        tuple(new GuestId(2), Award.Kind.COMEBACK, 3),
                        tuple(new GuestId(3), Award.Kind.OWN_BEST, 3),
                        tuple(new GuestId(4), Award.Kind.GOOD_SPORT, 2),
                        tuple(new GuestId(5), Award.Kind.GOOD_SPORT, 2));
    }
}
