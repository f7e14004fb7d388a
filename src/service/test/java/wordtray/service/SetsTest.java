package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Targets;
import wordtray.core.mode.Round;
import wordtray.core.mode.Sequel;
import wordtray.core.mode.SetGoneException;
import wordtray.core.mode.SetMode;
import wordtray.core.party.Attempt;
import wordtray.core.party.Phase;
import wordtray.core.party.Seat;
import wordtray.core.party.TargetReport;
import wordtray.core.players.GuestId;
import wordtray.core.players.Nametag;
import wordtray.core.rules.Preset;
import wordtray.core.scoring.Scoring;
import wordtray.service.events.Undo;
import wordtray.service.party.Guests;
import wordtray.service.party.LiveParty;

class SetsTest extends ServicesFixture {
    private static final BoardSet WEEK = new BoardSet(
            7,
            "Week'; --",
            "en",
            Preset.CLASSIC,
            "the list",
            true,
            List.of(
                    new TargetBoard(BOARD, List.of(new Target("Trench", "a long ditch"), Target.blank("yat"))),
                    new TargetBoard(BOARD, List.of(Target.blank("panel")))));

    @Test
    void aTargetScoresWhetherOrNotItIsAWordAndAnyOtherWordIsABonus() {
        services.sets().replace(WEEK);
        restart();
        Round played = play(services.rounds().deal(new SetMode(7, 1)), "yat", "ant", "phe")
                .finish();

        assertThat(services.sets().all()).containsExactly(WEEK);
        assertThat(played.foundWords()).containsExactly("ant", "yat");
        assertThat(services.scores().tables()).isEmpty();
        assertThat(services.rounds()
                        .deal(((Sequel.Play) played.mode().sequel()).mode())
                        .game()
                        .targets()
                        .words())
                .containsExactly("panel");
    }

    @Test
    void addingNeverReplacesASetAndReplacingOrDeletingCanBeUndone() {
        BoardSet first = services.sets().add(WEEK);
        BoardSet second = services.sets().add(first);
        assertThat(services.sets().add(second).name()).isEqualTo("Week'; -- (3)");

        Undo replacing = services.sets().replace(second.withToken(first.token()));
        Undo deleting = services.sets().delete(second.token());
        assertThat(services.sets().all()).doesNotContain(first, second);
        deleting.run();
        replacing.run();

        assertThat(services.sets().all()).hasSize(3).contains(first, second);
    }

    @Test
    void aRoundOutlivesItsSet() {
        services.sets().replace(WEEK);
        Targets targets = play(services.rounds().deal(new SetMode(7, 1)), "yat")
                .finish()
                .game()
                .targets();
        services.sets().delete(7);
        restart();

        assertThat(history().getFirst().game().targets()).isEqualTo(targets);
        assertThat(history().getFirst().foundWords()).containsExactly("yat");
        assertThatThrownBy(() -> services.rounds().deal(new SetMode(7, 2))).isInstanceOf(SetGoneException.class);
    }

    @Test
    void aClassPlaysEveryBoardAndTheReportSaysWhatEachPupilMissed() {
        LiveParty party = services.parties().open(services.sets().add(WEEK));
        Guests guests = new Guests(party, services.words());
        List<Seat> pupils = Stream.of("Ann", "Bo")
                .map(name -> ((Guests.Admission.Seated)
                                guests.join(party.state().party().room().code(), name))
                        .seat())
                .toList();
        for (String word : List.of("trench", "panel")) {
            party.shake(party.deal(Optional.empty()).orElseThrow());
            party.settle();
            guests.enter(pupils.getFirst(), new Attempt.Typed(word));
            guests.enter(pupils.getLast(), new Attempt.Typed("panel"));
            party.finish();
            party.advanceFrom(Phase.REVEAL);
        }
        restart();

        assertThat(services.history().targetReport(history().getFirst()).pupils())
                .extracting(TargetReport.Pupil::who, TargetReport.Pupil::missed)
                .containsExactly(
                        tuple(Nametag.of(new GuestId(1), "Ann"), List.of("yat")),
                        tuple(Nametag.of(new GuestId(2), "Bo"), List.of("Trench", "yat")));
    }

    @Test
    void aLessonIsDecidedByItsTargetsAndItsReportHasTheirTextsAndTheWrongSpellings() {
        TargetBoard board = new TargetBoard(BOARD, List.of(new Target("Trench", "", "the Trench"), Target.blank("at")));
        LiveParty party = services.parties()
                .open(services.sets().add(new BoardSet(0, "Week", "en", Preset.CLASSIC, "", false, List.of(board))));
        assertThat(party.state().party().match().scoring()).isEqualTo(Scoring.CLASS);
        party.plan(Scoring.TARGETS, 1);
        Guests guests = new Guests(party, services.words());
        List<Seat> pupils = Stream.of("Zoe", "Al")
                .map(name -> ((Guests.Admission.Seated)
                                guests.join(party.state().party().room().code(), name))
                        .seat())
                .toList();
        party.shake(party.deal(Optional.empty()).orElseThrow());
        party.settle();
        Stream.of("center", "panel", "trensh")
                .forEach(word -> guests.enter(pupils.getFirst(), new Attempt.Typed(word)));
        guests.enter(pupils.getLast(), new Attempt.Typed("at"));
        party.finish();
        assertThat(party.state().totals().winners()).map(Nametag::name).containsExactly("Al");

        assertThat(services.parties().open(services.sets().add(WEEK)).state().seats())
                .hasSize(2);
        restart();
        TargetReport report = services.history().targetReport(history().getFirst());

        assertThat(report.pupils()).map(pupil -> pupil.who().name()).containsExactly("Al", "Zoe");
        assertThat(report.missed()).map(Target::written).containsExactly("the Trench", "at");
        assertThat(report.tries(report.words().getFirst())).containsExactly("trensh");
    }
}
