package wordtray.service.party;

import java.time.Clock;
import java.time.Instant;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Seats;
import wordtray.core.players.Input;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;

/** What a party writes of itself. A later write takes the place of one that is still waiting. */
record PartyWriter(Storage storage, SettingsService settings, Clock clock) {
    private record PartyKey(long token) {}

    /** Saving a party claims it for this copy of the game. */
    void save(Party party) {
        Instant now = clock.instant();
        storage.write(new PartyKey(party.token()), transaction -> {
            transaction.parties().save(party, now);
            transaction.claims().claim(party.token());
        });
    }

    /** Gives up the claim. Nothing is kept of a party that has ended, except its rounds. */
    void release(Party party) {
        Instant now = clock.instant();
        storage.write(new PartyKey(party.token()), transaction -> {
            if (party.phase() == Phase.ENDED) {
                transaction.parties().delete(party.token());
            } else {
                transaction.parties().save(party, now);
            }
            transaction.claims().release(party.token());
        });
    }

    void rememberPencils(Seats seats) {
        if (seats.has(Input.PENCIL)) {
            settings.set(
                    Settings.PENCIL_NAMES,
                    seats.all().stream()
                            .filter(seat -> seat.input() == Input.PENCIL)
                            .map(seat -> seat.who().name())
                            .toList());
        }
    }
}
