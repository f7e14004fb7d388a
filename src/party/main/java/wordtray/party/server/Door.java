package wordtray.party.server;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import wordtray.core.round.Ticker;
import wordtray.service.party.Guests;

/** Asks newcomers for the room's code. An address that keeps guessing wrongly has to wait, and no other does. */
final class Door {
    private final Map<InetAddress, RateLimit> guesses = new HashMap<>();
    private final Guests guests;
    private final Ticker ticker;

    Door(Guests guests, Ticker ticker) {
        this.guests = guests;
        this.ticker = ticker;
    }

    /**
     * Gives nothing to an address that has to wait, even if its code is right. The QR code's long one cannot be
     * guessed, so it never waits.
     */
    synchronized Optional<Guests.Admission> knock(InetAddress from, String code, Supplier<Guests.Admission> asking) {
        guesses.values().removeIf(RateLimit::isRested);
        RateLimit limit =
                guesses.computeIfAbsent(from, _ -> new RateLimit(Limits.GUESS_BURST, Limits.GUESS_GAP, ticker));
        if (limit.isSpent() && !guests.state().party().room().isLongCode(code)) {
            return Optional.empty();
        }
        Guests.Admission admission = asking.get();
        if (admission.equals(new Guests.Admission.Refused(Guests.Refusal.WRONG_CODE))) {
            limit.take();
        }
        return Optional.of(admission);
    }
}
