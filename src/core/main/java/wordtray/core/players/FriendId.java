package wordtray.core.players;

/** Whoever sent a challenge. A code carries nothing of its sender but their signature, which may be empty. */
public record FriendId(String signature) implements ParticipantId {}
