package wordtray.app.players;

import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.tasks.Deletions;
import wordtray.core.players.Avatar;
import wordtray.core.players.Player;
import wordtray.service.players.PlayerService;
import wordtray.text.Messages;

/** The players of this computer, and the one who is being added. A change to a player is saved as it is made. */
public final class PlayerListViewModel {
    private final ObservableList<Player> all = FXCollections.observableArrayList();
    private final PlayerForm newcomer;
    private final PlayerService players;
    private final Deletions deletions;
    private final Messages messages;

    public PlayerListViewModel(PlayerService players, Deletions deletions, Messages messages) {
        this.players = players;
        this.deletions = deletions;
        this.messages = messages;
        this.newcomer = new PlayerForm("", players.freeAvatar(), false, messages);
        refresh();
    }

    /** The list changes only when someone comes or goes, so that typing in a form never replaces it. */
    public ObservableList<Player> players() {
        return all;
    }

    public PlayerForm newcomer() {
        return newcomer;
    }

    /** A form that saves every change to a player. */
    public PlayerForm edit(Player player) {
        PlayerForm form = new PlayerForm(player.name(), player.avatar(), player.child(), messages);
        ObjectProperty<Avatar> avatar = form.avatar().value();
        form.name().subscribe((_, _) -> form.useName(name -> players.rename(player.id(), name)));
        Stream.of(avatar, form.child())
                .forEach(choice -> choice.subscribe((_, _) ->
                        players.change(player.id(), avatar.get(), form.child().get())));
        return form;
    }

    public void add() {
        newcomer.useName(name -> {
            players.add(name, newcomer.avatar().value().get(), newcomer.child().get());
            newcomer.name().set("");
            newcomer.avatar().value().set(players.freeAvatar());
            newcomer.child().set(false);
            refresh();
        });
    }

    /** The last player must stay, and a child is not offered a way to delete anybody. */
    public boolean canDelete() {
        return players().size() > 1 && !players.current().child();
    }

    public void delete(Player player) {
        String name = messages.games().name(players.find(player.id()).orElse(player));
        deletions.delete(messages.get("household.deleted", name), () -> players.delete(player.id()), this::refresh);
    }

    private void refresh() {
        all.setAll(players.all());
    }
}
