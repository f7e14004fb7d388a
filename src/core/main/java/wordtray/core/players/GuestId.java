package wordtray.core.players;

/** Whoever has a seat at a party. A party never gives a seat's number out twice. */
public record GuestId(int seat) implements ParticipantId {}
