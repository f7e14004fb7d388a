package wordtray.core.players;

/**
 * How someone's words count at a party.
 *
 * @param team from 1, or 0 for someone who plays for themselves
 * @param child whether their words score double, and are never struck out
 */
public record Role(int team, boolean child) {
    public static final Role USUAL = new Role(0, false);

    public Role inTeam(int other) {
        return new Role(other, child);
    }

    public Role asChild(boolean is) {
        return new Role(team, is);
    }

    /** Whom someone in this role scores for: their team, or else themselves. */
    public Nametag side(Nametag own) {
        return team == 0 ? own : Nametag.of(new TeamId(team));
    }
}
