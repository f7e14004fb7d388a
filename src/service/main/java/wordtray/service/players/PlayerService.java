package wordtray.service.players;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.players.Avatar;
import wordtray.core.players.Nametag;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.NameProblem;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.events.Undo;
import wordtray.service.household.Household;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.service.storage.Tokens;
import wordtray.store.Snapshot;

/** Adds, changes, chooses and deletes the players of this computer. A bad name is an {@link InputException}. */
public final class PlayerService {
    private final Storage storage;
    private final Household household;
    private final SettingsService settings;

    public PlayerService(Storage storage, Household household, SettingsService settings) {
        this.storage = storage;
        this.household = household;
        this.settings = settings;
    }

    /** The players in the order that they were added. There is always one. */
    public List<Player> all() {
        return household.all();
    }

    /** The players as the store has them now. Unlike loading the settings, this writes nothing, and may fail. */
    @Blocking
    public List<Player> stored() {
        return storage.call(transaction -> transaction.players().all());
    }

    public Player current() {
        return household.current();
    }

    public void choose(Player player) {
        household.choose(player.id());
    }

    /** A face that nobody has yet, if there is one. */
    public Avatar freeAvatar() {
        return Stream.of(Avatar.values())
                .filter(avatar -> all().stream().map(Player::avatar).noneMatch(avatar::equals))
                .findFirst()
                .orElse(Avatar.FOX);
    }

    /** The new player starts in the language of whoever is playing. */
    public Player add(PlayerName name, Avatar avatar, boolean child) {
        Player added =
                new Player(new PlayerId(Tokens.fresh()), all().getLast().number() + 1, name.text(), avatar, child);
        requireOwnName(added);
        household.save(added);
        settings.passLanguageTo(added.id());
        return added;
    }

    /** Adds a grown-up. If nobody has played on this computer yet, they are its first player. */
    @Blocking
    public Player enrol(PlayerName name) {
        boolean unused =
                storage.callOr(false, transaction -> transaction.players().isUnused());
        if (!unused) {
            return add(name, freeAvatar(), false);
        }
        rename(current().id(), name);
        return current();
    }

    public Optional<Player> find(PlayerId id) {
        return household.find(id);
    }

    public void rename(PlayerId id, PlayerName name) {
        find(id).map(player -> player.with(name.text(), player.avatar(), player.child()))
                .ifPresent(renamed -> {
                    requireOwnName(renamed);
                    household.save(renamed);
                });
    }

    public void change(PlayerId id, Avatar avatar, boolean child) {
        find(id).map(player -> player.with(player.name(), avatar, child)).ifPresent(household::save);
    }

    /** Deletes a player with all their progress. The last one cannot be deleted. */
    @Blocking
    public synchronized Undo delete(PlayerId player) {
        if (all().size() < 2) {
            return Undo.NOTHING;
        }
        Snapshot copy = storage.call(transaction -> transaction.players().copy(player));
        storage.erase(transaction -> transaction.players().delete(player), true);
        household.load();
        return () -> {
            storage.restore(copy);
            household.load();
            find(player).ifPresent(this::keepApart);
        };
    }

    /** Gives a player's name a number, if somebody else took it while they were deleted. */
    private void keepApart(Player back) {
        List<String> taken = all().stream()
                .filter(other -> !other.equals(back))
                .map(Player::name)
                .toList();
        household.save(back.with(Nametag.freeName(back.name(), taken), back.avatar(), back.child()));
    }

    private void requireOwnName(Player player) {
        if (player.name().isEmpty()) {
            throw new InputException(new NameProblem.PlayerUnnamed());
        }
        if (all().stream()
                .anyMatch(
                        other -> !other.id().equals(player.id()) && other.name().equalsIgnoreCase(player.name()))) {
            throw new InputException(new NameProblem.Taken(player.name()));
        }
    }
}
