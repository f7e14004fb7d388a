package wordtray.app.lobby;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Choice;
import wordtray.app.modes.SettingChoices;
import wordtray.app.party.PartyViewModel;
import wordtray.app.scene.Bound;
import wordtray.app.settings.Languages;
import wordtray.app.settings.SettingProperty;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Player;
import wordtray.core.rivals.Strength;
import wordtray.core.scoring.Scoring;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.lexicon.language.Language;
import wordtray.service.party.LiveParty;
import wordtray.service.party.PartyState;
import wordtray.service.sets.SetService;
import wordtray.service.settings.GameType;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/** Who is at a party, and what they will play. */
public final class LobbyViewModel {
    private final BooleanProperty locked = new SimpleBooleanProperty();

    private final StringProperty setBoards = new SimpleStringProperty("");
    private final ObservableValue<String> count;
    private final Choice<GameType> game;
    private final Choice<Language> language;
    private final Choice<Integer> rounds;
    private final Choice<Scoring> scoring;
    private final Choice<Duration> time;
    private final List<Player> players;
    private final PartyViewModel party;
    private final Notices notices;
    private final Messages messages;

    public LobbyViewModel(
            PartyViewModel party,
            List<Player> players,
            SettingsService settings,
            SetService sets,
            Tasks tasks,
            Notices notices,
            Messages messages) {
        this.players = players;
        Party now = party.state().party();
        this.party = party;
        this.notices = notices;
        this.messages = messages;
        this.count = party.stateProperty()
                .map(state -> messages.get("lobby.count", state.seats().size()));
        Choice<GameType> games = new SettingChoices(settings, messages).game();
        // A custom game is put together elsewhere, so it is offered only to someone who has one.
        this.game = new Choice<>(
                games.value(),
                games.values().stream()
                        .filter(type -> type.preset().isPresent()
                                || type == games.value().get())
                        .toList(),
                games.name());
        this.language = Languages.choice(SettingProperty.of(settings, Settings.LANGUAGE), messages);
        this.rounds = new Choice<>(
                SettingProperty.of(settings, Settings.ROUNDS, now.match().rounds()),
                Settings.MATCH_LENGTHS,
                number -> messages.get("lobby.rounds", number));
        this.scoring = now.set().isPresent()
                ? new Choice<>(
                        new SimpleObjectProperty<>(now.match().scoring()),
                        Stream.concat(
                                        Scoring.FOR_LESSONS.stream(),
                                        Stream.of(now.match().scoring()))
                                .distinct()
                                .toList(),
                        messages.results()::scoring)
                : new Choice<>(
                        SettingProperty.of(
                                settings, Settings.SCORING, now.match().scoring()),
                        Scoring.FOR_PARTIES,
                        messages.results()::scoring);
        this.time = new Choice<>(SettingProperty.of(settings, Settings.LESSON_TIME), Settings.TIMES, messages::clock);
        now.set()
                .ifPresent(token -> tasks.run(
                        () -> sets.find(token),
                        found -> found.ifPresent(set -> setBoards.set(
                                messages.get("lobby.set", now.match().rounds(), Messages.excerpt(set.name()))))));
        locked.set(now.room().locked());
        locked.subscribe((_, on) -> party.command(live -> live.changeRoom(room -> room.withLock(on))));
        language.value().subscribe((_, _) -> party.slowCommand(LiveParty::refreshFilter));
        Stream.of(rounds.value(), scoring.value())
                .forEach(choice -> choice.subscribe((_, _) -> party.command(
                        live -> live.plan(scoring.value().get(), rounds.value().get()))));
    }

    public ObservableValue<PartyState> state() {
        return party.stateProperty();
    }

    @Bound
    public String title() {
        return party.title();
    }

    /** Whether a match has yet to start. In the middle of one, the lobby is only for its players. */
    @Bound
    public boolean isPlanning() {
        return party.state().phase() == Phase.LOBBY;
    }

    /** A set decides the boards, their language and their number. */
    @Bound
    public boolean isOnSet() {
        return party.state().party().set().isPresent();
    }

    @Bound
    public ObservableValue<String> setBoards() {
        return setBoards;
    }

    @Bound
    public ObservableValue<String> count() {
        return count;
    }

    @Bound
    public ObservableValue<Boolean> empty() {
        return party.stateProperty().map(state -> state.seats().isEmpty());
    }

    public BooleanProperty locked() {
        return locked;
    }

    public Choice<GameType> game() {
        return game;
    }

    public Choice<Language> language() {
        return language;
    }

    public Choice<Integer> rounds() {
        return rounds;
    }

    /** For each board of a set. */
    public Choice<Duration> time() {
        return time;
    }

    public Choice<Scoring> scoring() {
        return scoring;
    }

    /** How a seat plays, and whether its phone is out of touch. */
    public String describe(Seat seat) {
        return messages.get(party.state().isAway(seat) ? "lobby.away" : "lobby.input." + seat.input());
    }

    public Choice<Integer> minLength(Seat seat) {
        ObjectProperty<Integer> letters = new SimpleObjectProperty<>(seat.minLength());
        letters.subscribe(
                (_, chosen) -> change(seats -> seats.change(seat.number(), old -> old.withMinLength(chosen))));
        return new Choice<>(letters, Settings.MIN_LENGTHS, length -> messages.get("lobby.minLength", length));
    }

    public boolean canRename(Seat seat) {
        return seat.id() instanceof GuestId;
    }

    /** Deals the seats into some teams at random, or with none, has each play for itself. */
    public void shuffleTeams(int teams) {
        change(seats -> seats.inTeams(teams, new SplittableRandom()));
    }

    /** Moves a seat on to the next team. */
    public void nextTeam(Seat seat) {
        change(seats -> seats.change(
                seat.number(),
                old -> old.withRole(old.role().inTeam(1 + old.role().team() % Math.max(2, seats.teams())))));
    }

    public void setChild(Seat seat, boolean child) {
        change(seats ->
                seats.change(seat.number(), old -> old.withRole(old.role().asChild(child))));
    }

    /** The players of this computer who can take a seat as themselves. The room needs a name to know them by. */
    public List<Player> players() {
        return players.stream().filter(player -> !player.name().isEmpty()).toList();
    }

    public void add(Player player) {
        change(seats -> seats.withPlayer(player));
    }

    public void rename(Seat seat, String name) {
        try {
            PlayerName given = new PlayerName(name);
            party.command(live -> live.door().rename(seat.number(), given));
        } catch (InputException problem) {
            notices.warn(messages.problems().describe(problem));
        }
    }

    public void add(Input input) {
        change(seats -> seats.withGuest("", input, ""));
    }

    public void add(Strength rival) {
        change(seats -> seats.withRival(rival));
    }

    public void remove(Seat seat) {
        party.remove(seat);
    }

    @Bound
    public void shake() {
        party.shake();
    }

    @Bound
    public void goBack() {
        party.showPlayers(false);
    }

    @Bound
    public void goHome() {
        party.goHome();
    }

    @Bound
    public void end() {
        party.end();
    }

    private void change(UnaryOperator<Seats> change) {
        party.command(live -> live.changeSeats(change));
    }
}
