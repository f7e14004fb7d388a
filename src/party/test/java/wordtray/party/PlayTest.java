package wordtray.party;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import wordtray.core.party.Phase;
import wordtray.service.party.HostingException;
import wordtray.service.party.LiveParty;

class PlayTest extends HostingFixture {
    @Test
    void aPhoneHearsOnlyItsOwnWordsUntilTheResult() {
        TestPhone ann = join("Ann");
        TestPhone bo = join("Bo");
        shake();
        assertThat(bo.view("shaking").at("/tray/faces").toString()).doesNotContain("Y");
        assertThat(type(ann, "pan")).isEmpty();
        party.settle();

        assertThat(ann.say(word("traced", "'path':[2,3,7,6,9,5]"))
                        .next("verdict")
                        .at("/words/0/outcome")
                        .asText())
                .isEqualTo("+3");
        assertThat(type(ann, "TRENCH")).containsExactly("duplicate");
        party.finish();
        bo.view("reveal");
        bo.say("{'type':'define','word':'trench'}").say("{'type':'ping'}").next("clock");
        assertThat(bo.heard).noneMatch(message -> message.contains("trench"));

        party.advanceFrom(Phase.REVEAL);
        JsonNode result = bo.view("result").get("result");
        assertThat(result.get("headline").asText()).isEqualTo("Ann won round 1 of 3");
        assertThat(result.get("missed").findValuesAsText("text")).contains("trench");
        assertThat(bo.say("{'type':'define','word':'trench'}").next("meaning").toString())
                .contains("ditch");
    }

    @Test
    void aTokenTakesItsSeatFromAnOlderSocketAndAWordOfAnotherRoundDoesNotCount() {
        TestPhone first = join("Ann");
        shake();
        party.settle();
        type(first, "pan");

        TestPhone second = connect()
                .say("{'type':'resume','token':'%s'}"
                        .formatted(party.state().seats().getFirst().token()));

        assertThat(second.view("running").get("words").findValuesAsText("text")).containsExactly("pan");
        assertThat(first.refusal()).isEqualTo("elsewhere");
        assertThat(second.say("{'type':'typed','round':'1','id':0,'text':'ant'}")
                        .next("verdict")
                        .get("words"))
                .isEmpty();
    }

    @Test
    void aRemovedGuestIsToldAndCannotComeBack() {
        TestPhone ann = join("Ann");
        String token = party.state().seats().getFirst().token();

        party.changeSeats(seats -> seats.without(1));

        assertThat(ann.refusal()).isEqualTo("no_seat");
        assertThat(connect()
                        .say("{'type':'resume','token':'%s'}".formatted(token))
                        .refusal())
                .isEqualTo("no_seat");
    }

    @Test
    void theEndOfThePartyIsToldAndClosesThePort() {
        TestPhone ann = join("Ann");

        services.parties().end(party.state().party().token());

        assertThat(ann.refusal()).isEqualTo("ended");
        assertThat(hosting.isListening()).isFalse();
        // The server closes on a thread of its own, which the phones may hear from first.
        assertThatThrownBy(this::connectUntilRefused).isInstanceOf(ConnectException.class);
    }

    @Test
    void aPortInUseAndNoNetworkEachSayWhy() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.ofLiteral(LOOPBACK))) {
            assertThat(failure(party, new Hosting.Endpoint(Optional.empty(), OptionalInt.of(taken.getLocalPort()))))
                    .isEqualTo(HostingException.Reason.PORT_TAKEN);
        }

        networks = List.of();
        assertThat(failure(services.parties().open(false), ANY_PORT)).isEqualTo(HostingException.Reason.NO_NETWORK);
    }

    @Test
    void aHomeNetworkComesBeforeAVpnOrABridge() {
        List<Network> found = List.of(
                new Network("docker0", "172.17.0.1"),
                new Network("utun3", "10.8.0.2"),
                new Network("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
                new Network("eth1", "203.0.113.5"),
                new Network("Intel(R) Wi-Fi 6", "192.168.1.20"));

        assertThat(Network.likeliestFirst(found)).map(Network::name).startsWith("Intel(R) Wi-Fi 6", "eth1");
    }

    private HostingException.Reason failure(LiveParty asking, Hosting.Endpoint endpoint) {
        return assertThrows(HostingException.class, () -> hosting.listen(asking, endpoint))
                .reason();
    }

    private void connectUntilRefused() throws IOException, InterruptedException {
        for (int tries = 0; tries < 1000; tries++) {
            new Socket(LOOPBACK, room().port()).close();
            Thread.sleep(50);
        }
    }
}
