package wordtray.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wordtray.core.party.Room;
import wordtray.service.round.Metronome;

/** What a real room does to a party. */
class RoomTest extends HostingFixture {
    @Test
    void theQrCodesSecretGetsInWhileAnAddressWaitsForItsWrongCodes() {
        IntStream.range(0, 5).forEach(_ -> knock("AAAAAA", "Ann").next("refused"));
        assertThat(knock(room().code(), "Bo").next("refused").get("why").asText())
                .isEqualTo("wait");

        assertThat(knock(room().code() + room().secret(), "Bo")
                        .next("view")
                        .get("name")
                        .asText())
                .isEqualTo("Bo");
    }

    @Test
    void aPartyFollowsTheComputerToAnotherAddress() {
        int port = room().port();
        // The same address under another spelling stands for a new one, since tests use no other.
        String other = "::ffff:127.0.0.1";
        networks = List.of(new Network("Hotspot", other));
        nanos.addAndGet(Duration.ofSeconds(3).toNanos());

        follow.run();

        assertThat(room()).extracting(Room::address, Room::port).containsExactly(other, port);
        assertThat(hosting.isListening()).isTrue();
    }

    @Test
    void theComputerStaysAwakeUntilThePartyEnds() {
        AtomicBoolean awake = new AtomicBoolean();
        Machine machine = new Machine() {
            @Override
            public List<Network> networks() {
                return List.of();
            }

            @Override
            public Runnable stayAwake() {
                awake.set(true);
                return () -> awake.set(false);
            }
        };
        try (Hosting attentive = new Hosting(services.words(), machine, nanos::get, Metronome.SILENT)) {
            attentive.attend(party);
            assertThat(awake).isTrue();

            services.parties().end(party.state().party().token());
            assertThat(awake).isFalse();
        }
    }

    @Test
    void aTunnelComesLastWhateverItIsCalled() {
        Network vpn = new Network("nordlynx", "10.5.0.2", true);
        Network wifi = new Network("wlan0", "192.168.1.5");

        assertThat(Network.likeliestFirst(List.of(vpn, wifi))).containsExactly(wifi, vpn);
    }
}
