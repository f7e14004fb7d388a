package wordtray.core.players;

/** One of a party's teams, from 1. */
public record TeamId(int number) implements ParticipantId {}
