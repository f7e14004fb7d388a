package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.game.GameKind;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.Round;
import wordtray.core.party.Attempt;
import wordtray.core.party.Phase;
import wordtray.core.party.Seat;
import wordtray.core.players.Role;
import wordtray.core.round.Ruling;
import wordtray.core.scoring.Scoring;
import wordtray.core.scoring.Standing;
import wordtray.lexicon.language.Language;
import wordtray.service.party.Guests;
import wordtray.service.party.LiveParty;
import wordtray.service.settings.GameType;
import wordtray.service.settings.Settings;

/** The mistakes and mishaps of people with phones. */
class GuestsTest extends ServicesFixture {
    private LiveParty party;
    private Guests guests;

    @BeforeEach
    void openParty() {
        party = services.parties().open(false);
        party.plan(Scoring.CANCEL, 2);
        guests = new Guests(party, services.words());
    }

    private String code() {
        return party.state().party().room().code();
    }

    private Seat join(String name) {
        return ((Guests.Admission.Seated) guests.join(code(), name)).seat();
    }

    private void shake() {
        party.shake(party.deal(Optional.of(new Chosen(BOARD))).orElseThrow());
        party.settle();
    }

    private void showResult() {
        party.finish();
        party.advanceFrom(Phase.REVEAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dick", "Mick", "Ana L", "Van Dyke", "Shital", "Sh1t head"})
    void aDoubtfulNameHasASeatAtOnceAndShowsOnceTheHostAllowsIt(String name) {
        Seat seat = join(name);
        assertThat(seat.who().name().isEmpty())
                .isEqualTo(!party.state().requests().isEmpty());

        party.state().requests().forEach(party.door()::allow);

        assertThat(party.state().seats()).map(each -> each.who().name()).containsExactly(name);
    }

    @Test
    void aRudeRenameIsNeverShownUnasked() {
        Seat ann = join("Ann");
        guests.rename(ann, "Sh1t head");
        party.door().refuse(party.state().requests().getFirst());

        assertThat(party.state().seats()).containsExactly(ann);
        assertThat(party.state().requests()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSeatIsGivenBackToAnotherBrowserWithItsWords(boolean removed) {
        Seat ann = join("Ann");
        shake();
        guests.enter(ann, new Attempt.Typed("trench"));
        if (removed) {
            guests.leave(ann);
        }
        String token = ((Guests.Admission.Waiting) guests.reclaim(code(), "ann")).token();
        assertThat(guests.seatOf(token)).isEmpty();

        party.door().allow(party.state().requests().getFirst());

        assertThat(guests.seatOf(ann.token())).isEmpty();
        assertThat(guests.rulings(guests.seatOf(token).orElseThrow()))
                .map(Ruling::word)
                .containsExactly("trench");
    }

    @Test
    void wordsThatArriveJustAfterTheTimeCountUntilThePhoneHasHandedIn() {
        Seat ann = join("Ann");
        Seat bo = join("Bo");
        shake();
        long round = party.state().round().orElseThrow().token();
        pass(180);
        guests.handIn(bo, round);
        pass(5);
        guests.enter(bo, new Attempt.Typed("panel"));
        guests.enter(ann, new Attempt.Typed("trench"));
        guests.handIn(ann, round);
        pass(1);

        assertThat(party.state().phase()).isEqualTo(Phase.REVEAL);
        assertThat(history().getFirst().standings()).map(Standing::points).containsExactly(3, 0);
    }

    @Test
    void aMatchKeepsItsGameWhateverTheSettingsBecome() {
        services.settings().set(Settings.LANGUAGE, Language.of("fr"));
        services.settings().set(Settings.GAME, GameType.BIG);
        Seat ann = join("Ann");
        party.changeSeats(seats -> seats.change(ann.number(), seat -> seat.withRole(Role.USUAL.asChild(true))));
        Seat bo = join("Bo");
        party.shake(party.deal(Optional.empty()).orElseThrow());
        showResult();
        GameKind first = party.state().round().orElseThrow().game().kind();
        services.settings().set(Settings.LANGUAGE, ENGLISH);
        services.settings().set(Settings.GAME, GameType.CLASSIC);
        restart();

        Round second = services.parties()
                .resume(party.state().party().token())
                .orElseThrow()
                .deal(Optional.empty())
                .orElseThrow();

        assertThat(second.game().kind()).isEqualTo(first);
        assertThat(Stream.of(ann, bo))
                .map(seat -> second.rulesOf(seat.id()).minLength())
                .containsExactly(3, 4);
    }

    @Test
    void winsAreTalliedThroughTheEvening() {
        Seat ann = join("Ann");
        join("Bo");
        for (int match = 0; match < 2; match++) {
            party.plan(Scoring.CANCEL, 1);
            shake();
            guests.enter(ann, new Attempt.Typed("pan"));
            showResult();
        }

        assertThat(party.state().seatsWithWins().all()).map(Seat::wins).containsExactly(2, 0);
    }
}
