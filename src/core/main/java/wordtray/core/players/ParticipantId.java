package wordtray.core.players;

/** Who someone in a round is, whatever they are called. */
public sealed interface ParticipantId permits PlayerId, GuestId, RivalId, FriendId, TeamId, Side {}
