package wordtray.party;

import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.mode.Chosen;
import wordtray.core.party.Room;
import wordtray.lexicon.language.WordCache;
import wordtray.service.Environment;
import wordtray.service.Services;
import wordtray.service.party.LiveParty;
import wordtray.service.round.Metronome;
import wordtray.service.settings.Overrides;
import wordtray.store.disk.DataFolder;

/** A party that listens on the loopback address. Its time stands still unless a test moves it. */
abstract class HostingFixture {
    static final String LOOPBACK = "127.0.0.1";
    static final Hosting.Endpoint ANY_PORT = new Hosting.Endpoint(Optional.empty(), OptionalInt.of(0));

    final AtomicLong nanos = new AtomicLong();
    final HttpClient client = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    List<Network> networks = List.of(new Network("Loopback", LOOPBACK));
    Runnable follow = () -> {};
    Services services;
    Hosting hosting;
    LiveParty party;

    @BeforeEach
    void host(@TempDir Path folder) {
        services = new Services(
                new Environment(
                        new DataFolder(folder.toString()),
                        new WordCache(() -> Path.of("../../target/word-cache")),
                        Locale.UK,
                        Clock.fixed(Instant.EPOCH, ZoneOffset.UTC),
                        nanos::get,
                        Metronome.SILENT,
                        new SplittableRandom(1)::split,
                        Runnable::run,
                        _ -> {}),
                Overrides.none(folder),
                _ -> {});
        hosting = new Hosting(services.words(), () -> networks, nanos::get, beat -> {
            follow = beat;
            return () -> {};
        });
        party = services.parties().open(false);
        hosting.listen(party, ANY_PORT);
    }

    @AfterEach
    void close() {
        client.shutdownNow();
        hosting.close();
        services.close();
    }

    Room room() {
        return party.state().party().room();
    }

    String site() {
        return new Invitation(room()).site();
    }

    TestPhone connect() {
        return new TestPhone(client, site(), "http://" + site());
    }

    TestPhone knock(String code, String name) {
        return connect().say("{'type':'join','code':'%s','name':'%s'}".formatted(code, name));
    }

    TestPhone join(String name) {
        TestPhone phone = knock(room().code(), name);
        phone.next("view");
        return phone;
    }

    void shake() {
        List<Face> faces =
                Stream.of("yatrphnexceysvlq".split("")).map(Face::new).toList();
        party.shake(party.deal(Optional.of(new Chosen(new Board(4, 4, faces)))).orElseThrow());
    }

    String word(String type, String field) {
        return "{'type':'%s','round':'%d','id':7,%s}"
                .formatted(type, party.state().round().orElseThrow().token(), field);
    }

    /** The verdicts on a typed word. */
    List<String> type(TestPhone phone, String text) {
        return phone.say(word("typed", "'text':'" + text + "'")).next("verdict").findValuesAsText("verdict");
    }
}
