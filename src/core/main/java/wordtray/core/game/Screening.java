package wordtray.core.game;

/** How far the family filter goes. Where it is on, it hides every word that it has. The rest is about boards. */
public enum Screening {
    OFF,
    /** No board that the game picks spells a grave word. */
    USUAL,
    /** For children, or for everyone: no board that the game picks spells any filtered word, if that can be had. */
    STRICT
}
