package wordtray.service.household;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.threads.Blocking;
import wordtray.service.storage.Storage;

/** The players of this computer, and which of them is playing. Until it is loaded, there is only the first. */
public final class Household {
    private static final String PLAYING = "player";

    private record PlayerKey(PlayerId id) {}

    private final Storage storage;
    private volatile List<Player> players = List.of(Player.FIRST);
    private volatile Optional<PlayerId> playing = Optional.empty();

    public Household(Storage storage) {
        this.storage = storage;
    }

    /** Reads the players. Unless this copy has already chosen someone, whoever played last is playing. */
    @Blocking
    public synchronized void load() {
        players = storage.callOr(players, transaction -> {
            List<Player> stored = transaction.players().all();
            String last = transaction.settings(Optional.empty()).all().getOrDefault(PLAYING, "");
            playing = playing.or(() -> stored.stream()
                    .map(Player::id)
                    .filter(id -> Long.toString(id.value()).equals(last))
                    .findFirst());
            return stored.isEmpty() ? List.of(Player.FIRST) : stored;
        });
    }

    /** The players in the order that they were added. There is always one. */
    public List<Player> all() {
        return players;
    }

    public Player current() {
        List<Player> all = players;
        return playing.flatMap(this::find).orElse(all.getFirst());
    }

    public Optional<Player> find(PlayerId id) {
        return players.stream().filter(player -> player.id().equals(id)).findFirst();
    }

    /** Makes someone the player, in this copy and at the next start. */
    public void choose(PlayerId id) {
        playing = Optional.of(id);
        storage.write(
                PLAYING, transaction -> transaction.settings(Optional.empty()).put(PLAYING, Long.toString(id.value())));
    }

    /** Adds a player, or replaces the one with the same id. */
    public synchronized void save(Player player) {
        players = Stream.concat(players.stream().filter(other -> !other.id().equals(player.id())), Stream.of(player))
                .sorted(Comparator.comparingInt(Player::number))
                .toList();
        storage.write(
                new PlayerKey(player.id()), transaction -> transaction.players().save(player));
        storage.backUpSoon();
    }
}
