package wordtray.core.party;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.Source;
import wordtray.core.game.Targets;
import wordtray.core.game.WordList;
import wordtray.core.mode.Mode;
import wordtray.core.mode.PartyMode;
import wordtray.core.mode.Round;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.PlayerId;
import wordtray.core.players.Side;
import wordtray.core.rivals.Find;
import wordtray.core.round.Richness;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Scoring;
import wordtray.core.words.Answer;

class RevealTest {
    private static final Nametag ANN = Nametag.of(new GuestId(1), "Ann");
    private static final Nametag BO = Nametag.of(new GuestId(2), "Bo");
    private static final List<String> WORDS = List.of("tea", "ten", "sea", "ear", "tear", "tears", "earn", "rent");

    private static Round round(Scoring scoring, List<String> ann, List<String> bo) {
        SolvedBoard solved = new SolvedBoard(
                Drawn.board("TEA/NRS"),
                RuleSet.HOUSE,
                Drawn.dictionary("tea ten sea ear! tear tears earn rent?"),
                true);
        Source source = new Source("test", "test");
        List<Participant> players = List.of(
                Participant.of(ANN, Input.PENCIL).finding(Find.untimed(ann), solved),
                Participant.of(BO, Input.PENCIL).finding(Find.untimed(bo), solved));
        Game game = new Game(
                new GameKind(2, 3, source, ClockRule.THREE_MINUTES, RuleSet.HOUSE, Richness.FAIR, source),
                new WordList.Edition("en", "1", true),
                solved,
                List.of(),
                false,
                Targets.NONE,
                Set.of());
        Mode mode = new PartyMode(new Match(1, scoring, 1, 1), players, Optional.empty());
        return new Round(1, PlayerId.FIRST, mode, game, players);
    }

    private static Round round(Scoring scoring) {
        return round(scoring, List.of("tears", "tea", "ear", "ner"), List.of("tea", "tear"));
    }

    private static List<Integer> points(Round round) {
        return round.scoreline().scores().stream().map(Scoreline.Score::points).toList();
    }

    @Test
    void sharedWordsComeFirstAndThenTheRestFromShortToLong() {
        Reveal reveal = Reveal.of(round(Scoring.CANCEL));

        assertThat(reveal.cancelled())
                .extracting(step -> step.answer().text(), Reveal.Step::finders)
                .containsExactly(tuple("tea", List.of(ANN, BO)));
        assertThat(reveal.scored())
                .extracting(step -> step.answer().text(), Reveal.Step::shown)
                .containsExactly(tuple("ear", false), tuple("tear", true), tuple("tears", true));
        assertThat(reveal.bestMissed()).map(Answer::text).hasValue("earn");
        assertThat(reveal.missedBy(BO.id())).map(Answer::text).containsExactly("tears", "earn", "sea", "ten", "rent");
    }

    @Test
    void aFilteredWordScoresAndIsShownNowhere() {
        assertThat(round(Scoring.CANCEL).foundWords()).containsExactly("tea", "tear", "tears");
        assertThat(points(round(Scoring.CANCEL))).containsExactly(3, 1);
    }

    @Test
    void theOtherScoringsCountEveryWordOrEachOnceAgainstTheEverydayOnesLeft() {
        assertThat(points(round(Scoring.EVERY_WORD))).containsExactly(4, 2);
        assertThat(round(Scoring.TOGETHER).scoreline()).isEqualTo(Scoreline.ofSides(5, 3));
    }

    @Test
    void anAllowedWordScoresUntilThatIsTakenBack() {
        Round round = round(Scoring.CANCEL);
        Round allowed = round.allowing("ner", true);
        Round refused = allowed.allowing("ner", false);

        assertThat(Reveal.of(allowed).disputed()).containsExactly(new Reveal.Dispute("ner", List.of(ANN), true));
        assertThat(points(allowed)).containsExactly(4, 1);
        assertThat(Reveal.of(refused).disputed()).containsExactly(new Reveal.Dispute("ner", List.of(ANN), false));
        assertThat(points(refused)).containsExactly(3, 1);
    }

    @Property(seed = "1")
    void theRaceEndsOnTheScoreline(
            @ForAll Scoring scoring, @ForAll("words") List<String> ann, @ForAll("words") List<String> bo) {
        Reveal reveal = Reveal.of(round(scoring, ann, bo));
        Scoreline end = reveal.after(reveal.scored().size());

        assertThat(List.of(ANN.id(), BO.id(), Side.TEAM))
                .allMatch(who -> end.pointsOf(who) == reveal.scoreline().pointsOf(who));
    }

    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.of(WORDS).list().ofMaxSize(8);
    }
}
