package wordtray.core.players;

/** The faces that a player can choose from. The names are stored. */
public enum Avatar {
    FOX("1F98A"),
    OWL("1F989"),
    FROG("1F438"),
    BEAR("1F43B"),
    CAT("1F431"),
    PANDA("1F43C"),
    LION("1F981"),
    RABBIT("1F430"),
    DOG("1F436"),
    PENGUIN("1F427"),
    UNICORN("1F984"),
    OCTOPUS("1F419");

    private final String picture;

    Avatar(String picture) {
        this.picture = picture;
    }

    /** The code point of its emoji, in hexadecimal, which names its picture. */
    public String picture() {
        return picture;
    }
}
