package wordtray.party;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a guest cannot do, and that trying disturbs nobody else. */
class GuardsTest extends HostingFixture {
    private HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return client.send(
                HttpRequest.newBuilder(URI.create("http://" + site() + path)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private TestPhone playing(String name) {
        TestPhone phone = join(name);
        shake();
        party.settle();
        return phone;
    }

    @Test
    void thePageIsTheSameForAnyCodeAndMayLoadOnlyItsOwnFiles() throws IOException, InterruptedException {
        HttpResponse<String> page = get("/" + room().code());

        assertThat(page.body()).contains("main.js").isEqualTo(get("/AAAAAA").body());
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'; script-src 'self';");
        assertThat(page.headers().firstValue("Server")).isEmpty();
        assertThat(get("/wordtray/party/messages.properties"))
                .extracting(HttpResponse::statusCode, HttpResponse::body)
                .containsExactly(404, "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://elsewhere.test", "null", "http://127.0.0.1:1"})
    void anotherSitesPageGetsNoSocket(String origin) {
        assertThatThrownBy(() -> new TestPhone(client, site(), origin))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void wrongCodesAreSlowedAndASeatCanStillComeBack() {
        join("Ann");
        for (int guess = 0; guess < 5; guess++) {
            assertThat(knock("AAAAAA", "Bo").refusal()).isEqualTo("wrong_code");
        }

        assertThat(knock(room().code(), "Bo").refusal()).isEqualTo("wait");
        assertThat(connect()
                        .say("{'type':'resume','token':'%s'}"
                                .formatted(party.state().seats().getFirst().token()))
                        .next("view")
                        .get("name")
                        .asText())
                .isEqualTo("Ann");
        nanos.addAndGet(Duration.ofSeconds(5).toNanos());
        assertThat(knock(room().code(), "Bo").next("seated").get("token").asText())
                .hasSize(32);
    }

    @Test
    void aBadNameIsToldWhatIsWrong() {
        assertThat(knock(room().code(), "x".repeat(41))
                        .next("refused")
                        .get("text")
                        .asText())
                .contains("at most 40");
    }

    @Test
    void aMessageThatIsNotAGuestsEndsOnlyItsOwnConnection() {
        TestPhone ann = playing("Ann");
        List<String> bad = List.of(
                "{'type':'finish'}",
                "null",
                "[",
                "{'type':'join','code':null,'name':'x'}",
                word("typed", "'text':' '"),
                word("traced", "'path':[0,15]"),
                word("traced", "'path':[0,0]"),
                word("traced", "'path':[16]"),
                word("traced", "'path':[null]"),
                word("traced", "'path':[]"));

        assertThat(bad)
                .allSatisfy(message -> assertThat(
                                join("Bo " + bad.indexOf(message)).say(message).refusal())
                        .isEqualTo("bad_message"));
        assertThat(connect().say(word("typed", "'text':'pan'")).refusal()).isEqualTo("bad_message");
        assertThat(type(ann, "pan")).containsExactly("accepted");
    }

    @Test
    void aMessagePastTheLimitOrTooManyAtOnceEndTheConnection() {
        TestPhone ann = playing("Ann");
        TestPhone flood = join("Bo");
        IntStream.range(0, 100).forEach(_ -> flood.say("{'type':'ping'}"));

        assertThat(flood.refusal()).isEqualTo("too_fast");
        assertThat(join("Cy")
                        .say("{'type':'ping'}" + " ".repeat(1024))
                        .next("closed")
                        .get("status")
                        .asInt())
                .isEqualTo(1009);
        assertThat(type(ann, "pan")).containsExactly("accepted");
    }

    @Test
    void aConnectionPastTheLimitIsClosedAtOnce() {
        TestPhone ann = playing("Ann");
        List<TestPhone> open = new ArrayList<>(List.of(ann));
        while (open.size() < 450) {
            open.add(connect());
            // A slow machine would otherwise close the first before the last is open.
            if (open.size() % 25 == 0) {
                open.forEach(TestPhone::keepAlive);
            }
        }

        assertThatThrownBy(this::connect).hasCauseInstanceOf(IOException.class);
        assertThat(type(ann, "pan")).containsExactly("accepted");
    }
}
