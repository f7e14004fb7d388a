package wordtray.core.players;

import java.util.Optional;

/**
 * Someone who plays on this computer, and has their own progress.
 *
 * @param number from 1, in the order that the players were added
 * @param name empty until one is given, which someone who plays alone need never do
 */
public record Player(PlayerId id, int number, String name, Avatar avatar, boolean child) {
    public static final Player FIRST = new Player(PlayerId.FIRST, 1, "", Avatar.FOX, false);

    public Player with(String otherName, Avatar otherAvatar, boolean isChild) {
        return new Player(id, number, otherName, otherAvatar, isChild);
    }

    /** How they appear to others. */
    public Nametag nametag() {
        return new Nametag(id, name, Optional.of(avatar));
    }

    /** How they appear in a round of their own, where they are "You". */
    public Nametag self() {
        return new Nametag(id, "", Optional.of(avatar));
    }
}
