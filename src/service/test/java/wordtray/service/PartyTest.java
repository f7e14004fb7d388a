package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Game;
import wordtray.core.history.HistoryItem;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.core.party.Attempt;
import wordtray.core.party.Phase;
import wordtray.core.party.Room;
import wordtray.core.party.Seat;
import wordtray.core.players.Input;
import wordtray.core.players.Side;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Ruling;
import wordtray.core.rules.Preset;
import wordtray.core.rules.Verdict;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Scoring;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.events.Undo;
import wordtray.service.history.HistoryService;
import wordtray.service.party.Guests;
import wordtray.service.party.LiveParty;
import wordtray.service.party.PartyState;
import wordtray.service.settings.GameType;
import wordtray.service.settings.Settings;

class PartyTest extends ServicesFixture {
    private LiveParty party;
    private Guests guests;

    private void open(Scoring scoring, int rounds) {
        take(services.parties().open(false));
        party.plan(scoring, rounds);
    }

    private void take(LiveParty live) {
        party = live;
        guests = new Guests(party, services.words());
    }

    private Guests.Admission knock(String name) {
        return guests.join(party.state().party().room().code(), name);
    }

    private Seat join(String name) {
        return ((Guests.Admission.Seated) knock(name)).seat();
    }

    private void shake() {
        party.shake(party.deal(Optional.of(new Chosen(BOARD))).orElseThrow());
        party.settle();
    }

    private void enter(Seat seat, String... words) {
        Stream.of(words).forEach(word -> guests.enter(seat, new Attempt.Typed(word)));
    }

    @Test
    void aRemovedSeatComesBackInItsPlaceWithItsWords() {
        open(Scoring.CANCEL, 1);
        Seat ann = join("Ann");
        Seat bo = join("Bo");
        shake();
        enter(ann, "trench");

        Undo undo = party.door().remove(ann);
        assertThat(guests.seatOf(ann.token())).isEmpty();
        undo.run();

        assertThat(party.state().seats()).containsExactly(ann, bo);
        assertThat(guests.rulings(ann)).map(Ruling::word).containsExactly("trench");
    }

    @Test
    void aPartyThatWasEndedInMidRoundComesBackPaused() {
        open(Scoring.CANCEL, 2);
        Seat ann = join("Ann");
        shake();
        enter(ann, "trench");
        pass(5);
        long token = party.state().party().token();

        Undo undo = services.parties().end(token);
        assertThat(services.history().count()).isEqualTo(1);
        undo.run();
        take(services.parties().resume(token).orElseThrow());

        assertThat(party.state().phase()).isEqualTo(Phase.PAUSED);
        assertThat(party.elapsed()).hasSeconds(5);
        assertThat(guests.rulings(guests.seatOf(ann.token()).orElseThrow()))
                .map(Ruling::word)
                .containsExactly("trench");
        assertThat(services.history().count()).isZero();
    }

    private void showResult() {
        party.finish();
        party.advanceFrom(Phase.REVEAL);
    }

    private List<Integer> totals() {
        return party.state().totals().scores().stream()
                .map(Scoreline.Score::points)
                .toList();
    }

    /** Another copy starts from what is on the disk at this moment, as it would after a kill. */
    private void kill() throws IOException {
        Path database = database();
        folder = Files.createDirectories(temp.resolve("after " + nanos.get()));
        Files.copy(database, database());
        services = anotherCopy();
        take(services.parties()
                .resume(services.parties().unfinished().getFirst().token())
                .orElseThrow());
    }

    @Test
    void theHostAloneKeepsTheTime() {
        open(Scoring.CANCEL, 1);
        Seat ann = join("Ann");
        party.shake(party.deal(Optional.of(new Chosen(BOARD))).orElseThrow());
        enter(ann, "pan");
        pass(3 + 179);
        enter(ann, "panel");
        assertThat(guests.timeLeft()).hasSeconds(1);

        pass(1 + 10);
        enter(ann, "trench");

        assertThat(party.state().phase()).isEqualTo(Phase.REVEAL);
        assertThat(totals()).containsExactly(2);
    }

    @Test
    void aMatchKeepsRunningTotalsAndGoesToTheHistory() {
        open(Scoring.CANCEL, 2);
        Seat ann = join("Ann");
        Seat bo = join("Master");
        shake();
        enter(ann, "trench", "pan");
        enter(bo, "pan");
        showResult();
        shake();
        enter(bo, "panel");
        enter(join("Cy"), "ant");
        showResult();

        assertThat(totals()).containsExactly(3, 2, 1);
        assertThat(party.state().party().isMatchOver()).isTrue();
        Scoreline totals = party.state().totals();
        restart();
        List<HistoryItem> rounds = services.history().page(HistoryService.NEWEST);
        assertThat(services.results().of(rounds).get(rounds.getFirst().token()).match())
                .map(RoundResult.MatchResult::totals)
                .hasValue(totals);
        assertThat(services.parties().unfinished()).isEmpty();
        assertThat(services.scores().tables()).isEmpty();
    }

    @Test
    void theBoardIsSolvedForTheShortestWordThatAnySeatHas() {
        services.settings().set(Settings.GAME, GameType.BIG);
        open(Scoring.CANCEL, 1);
        Seat child = join("Child");
        Seat adult = join("Adult");
        party.changeSeats(seats ->
                seats.change(child.number(), seat -> seat.withMinLength(3)).withRival(Strength.MASTER));
        party.shake(party.deal(Optional.empty()).orElseThrow());
        party.settle();
        Game game = party.state().round().orElseThrow().game();
        String word = game.solved().allAnswers().stream()
                .filter(answer -> answer.length() == 3)
                .findFirst()
                .orElseThrow()
                .text();

        assertThat(guests.enter(child, new Attempt.Typed(word)))
                .map(Ruling::verdict)
                .containsExactly(Verdict.ACCEPTED);
        assertThat(guests.enter(adult, new Attempt.Typed(word)))
                .map(Ruling::verdict)
                .containsExactly(Verdict.TOO_SHORT);
        assertThat(party.state().round().orElseThrow().participants().getLast().words())
                .isNotEmpty()
                .allMatch(found -> found.length() >= 4);
    }

    @Test
    void aKilledHostTakesUpTheRoundWithItsSeatsWordsTimeAndTotals() throws IOException {
        open(Scoring.EVERY_WORD, 3);
        party.changeRoom(room -> room.at("127.0.0.1", 9000));
        Seat ann = join("Ann");
        shake();
        enter(ann, "trench");
        showResult();
        shake();
        enter(ann, "panel");
        pass(10);
        Room room = party.state().party().room();

        kill();

        assertThat(party.state().phase()).isEqualTo(Phase.PAUSED);
        assertThat(party.state().party().room()).isEqualTo(room);
        assertThat(guests.seatOf(ann.token())).hasValue(ann);
        assertThat(guests.timeLeft()).hasSeconds(170);
        assertThat(services.rounds().unfinished()).isEmpty();
        party.resume();
        enter(ann, "panel", "pan");
        showResult();
        assertThat(totals()).containsExactly(6);
    }

    @Test
    void anAllowedWordIsKept() throws IOException {
        open(Scoring.TOGETHER, 2);
        Seat ann = join("Ann");
        shake();
        enter(ann, "phe", "pan");
        showResult();
        party.allow("phe", true);
        party.allow("yatr", true);

        kill();

        assertThat(party.state().phase()).isEqualTo(Phase.RESULT);
        assertThat(party.state().totals().pointsOf(Side.TEAM)).isEqualTo(2);
        assertThat(party.state().round().orElseThrow().game().added()).containsExactly("phe");
        assertThat(services.results()
                        .of(services.history().page(HistoryService.NEWEST))
                        .values())
                .map(RoundResult::scoreline)
                .containsExactly(party.state().totals());
    }

    @Test
    void aPartyIsOfferedToAnotherCopyOnlyOnceItIsSuspendedAndSoloPlayLeavesItAlone() {
        open(Scoring.CANCEL, 1);
        join("Ann");
        shake();
        Services other = anotherCopy();
        long token = party.state().party().token();
        assertThat(other.parties().unfinished()).isEmpty();
        assertThat(other.parties().resume(token)).isEmpty();

        services.parties().close();
        other.rounds().start(other.rounds().deal(new Solo()));

        assertThat(other.parties().resume(token))
                .map(live -> live.state().phase())
                .hasValue(Phase.PAUSED);
    }

    @Test
    void endingAPartyKeepsARoundOnlyIfItHasWords() {
        for (List<String> words : List.of(List.<String>of(), List.of("pan"))) {
            open(Scoring.CANCEL, 1);
            Seat ann = join("Ann");
            shake();
            words.forEach(word -> enter(ann, word));
            services.parties().end(party.state().party().token());
        }

        assertThat(history()).map(Round::foundWords).containsExactly(List.of("pan"));
        assertThat(services.parties().unfinished()).isEmpty();
    }

    @Test
    void guestsAreRefusedWithAReason() {
        open(Scoring.CANCEL, 1);
        Seat first = join("Yamashita");

        assertThat(List.of(guests.join("AAAAAA", "Ann"), knock(" \u200B\u3164\u2800"), knock("YAMASHITA")))
                .map(refused -> ((Guests.Admission.Refused) refused).why())
                .containsExactly(Guests.Refusal.WRONG_CODE, Guests.Refusal.NO_NAME, Guests.Refusal.NAME_TAKEN);
        IntStream.range(1, 60).forEach(seat -> join("Sam " + seat));
        assertThat(knock("Ann")).isEqualTo(new Guests.Admission.Refused(Guests.Refusal.FULL));
        party.changeRoom(room -> room.withLock(true));
        assertThat(knock("Ann")).isEqualTo(new Guests.Admission.Refused(Guests.Refusal.LOCKED));
        assertThat(guests.seatOf(first.token())).hasValue(first);
    }

    @Test
    void noEmptyTokenOpensASeatThatIsNotAPhone() {
        take(services.parties().open(true));

        assertThat(party.state().seats()).hasSize(2);
        assertThat(guests.seatOf("")).isEmpty();
    }

    @Test
    void noMeaningIsGivenBeforeTheResult() {
        open(Scoring.CANCEL, 1);
        join("Ann");
        shake();
        party.finish();
        assertThat(guests.define("trench")).isEmpty();

        party.advanceFrom(Phase.REVEAL);

        assertThat(guests.define("trench")).isPresent();
        assertThat(guests.define("zebra")).isEmpty();
    }

    @Test
    void seatsThatAreCalledTheSameStayApartThroughARestart() throws IOException {
        open(Scoring.EVERY_WORD, 2);
        party.changeSeats(seats -> seats.withGuest("", Input.KEYBOARD, ""));
        Seat unnamed = party.state().seats().getFirst();
        Seat named = join("Player 1");
        shake();
        party.enter(unnamed, new Attempt.Typed("pan"));
        enter(named, "trench");
        showResult();

        kill();

        assertThat(totals()).containsExactly(1, 3);
    }

    @Test
    void aRenamedGuestKeepsTheirPoints() {
        open(Scoring.EVERY_WORD, 2);
        Seat ann = join("Ann");
        shake();
        enter(ann, "trench");
        showResult();
        party.door().rename(ann.number(), new PlayerName("Annie"));
        shake();
        enter(ann, "pan");
        showResult();

        assertThat(party.state().totals().scores())
                .extracting(score -> score.who().name(), Scoreline.Score::points)
                .containsExactly(tuple("Annie", 4));
    }

    @Test
    void aRivalStopsWhenARoundIsEndedEarly() {
        open(Scoring.EVERY_WORD, 1);
        join("Ann");
        party.changeSeats(seats -> seats.withRival(Strength.MASTER));
        shake();
        pass(20);
        showResult();

        assertThat(history().getFirst().participants().getLast().entries())
                .isNotEmpty()
                .allMatch(entry -> entry.at().toSeconds() <= 20);
    }

    @Test
    void aDealThatIsNeverShakenChangesNothing() {
        open(Scoring.CANCEL, 1);
        join("Ann");
        PartyState before = party.state();

        assertThat(party.deal(Optional.empty())).isPresent();
        pass(5);

        assertThat(party.state()).isEqualTo(before);
    }

    @Test
    void aSetsPartyScreensNamesInTheLanguageOfTheSet() {
        TargetBoard board = new TargetBoard(BOARD, List.of(Target.blank("ant")));
        take(services.parties()
                .open(services.sets().add(new BoardSet(0, "Woche", "de", Preset.CLASSIC, "", false, List.of(board)))));

        assertThat(join("Arschloch").who().name()).isEmpty();
    }
}
