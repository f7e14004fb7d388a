package wordtray.bench.window;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.dice.SeededRandom;
import wordtray.core.party.Room;
import wordtray.core.rules.Preset;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Solver;
import wordtray.lexicon.language.Language;

/** Phones on the loopback address, each of which sends a word of the board at a steady rate and times its verdict. */
final class Crowd implements AutoCloseable {
    private static final Pattern TRAY =
            Pattern.compile("\"phase\":\"running\".*\"round\":\"(\\d+)\",\"columns\":(\\d+),\"faces\":\\[(.*?)]");
    private static final Pattern VERDICT = Pattern.compile("\"type\":\"verdict\",\"id\":(\\d+)");

    private final HttpClient client =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    private final Dictionary dictionary = Language.english().loadDictionary();
    private final CompletableFuture<MatchResult> tray = new CompletableFuture<>();
    private final Queue<Double> millis = new ConcurrentLinkedQueue<>();
    private final List<Guest> guests = new ArrayList<>();

    Crowd(Room room, int seats) {
        for (int seat = 1; seat <= seats; seat++) {
            guests.add(new Guest(room.address() + ":" + room.port(), room.code(), "Guest " + seat));
        }
    }

    /** Waits for the clock to start, and plays. The phones take turns, so their words are spread evenly. */
    void play(int wordsEach, Duration gap) {
        MatchResult running = tray.join();
        List<Face> faces = Stream.of(running.group(3).replace("\"", "").split(",", -1))
                .map(face -> new Face(face.toLowerCase(Locale.ROOT)))
                .toList();
        int side = Integer.parseInt(running.group(2));
        List<Answer> answers =
                new Solver(dictionary, Preset.forTray(side, side).rules()).solve(new Board(side, side, faces));
        RandomGenerator random = new SeededRandom(1);
        long start = System.nanoTime();
        for (int turn = 0; turn < wordsEach * guests.size(); turn++) {
            LockSupport.parkNanos(start + turn * gap.toNanos() / guests.size() - System.nanoTime());
            guests.get(turn % guests.size())
                    .send(
                            running.group(1),
                            turn,
                            answers.get(random.nextInt(answers.size())).text());
        }
    }

    /** The time to each verdict, the quickest first. */
    List<Double> millis() {
        return millis.stream().sorted().toList();
    }

    /** Each phone's different words, by its name. */
    Map<String, Set<String>> sent() {
        return guests.stream().collect(Collectors.toMap(guest -> guest.name, guest -> guest.words));
    }

    @Override
    public void close() {
        client.shutdownNow();
    }

    private final class Guest implements WebSocket.Listener {
        private final Map<Integer, Long> sentAt = new ConcurrentHashMap<>();
        private final Set<String> words = new HashSet<>();
        private final StringBuilder message = new StringBuilder();
        private final String name;
        private final WebSocket socket;

        Guest(String site, String code, String name) {
            this.name = name;
            this.socket = client.newWebSocketBuilder()
                    .header("Origin", "http://" + site)
                    .buildAsync(URI.create("ws://" + site + "/socket"), this)
                    .join();
            say("{'type':'join','code':'" + code + "','name':'" + name + "'}");
        }

        void send(String round, int id, String word) {
            words.add(word);
            sentAt.put(id, System.nanoTime());
            say("{'type':'typed','round':'" + round + "','id':" + id + ",'text':'" + word + "'}");
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
            message.append(text);
            if (last) {
                hear(message.toString());
                message.setLength(0);
            }
            from.request(1);
            return null;
        }

        private void hear(String text) {
            VERDICT.matcher(text)
                    .results()
                    .forEach(verdict -> millis.add(
                            (System.nanoTime() - requireNonNull(sentAt.remove(Integer.valueOf(verdict.group(1)))))
                                    / 1e6));
            TRAY.matcher(text).results().forEach(tray::complete);
        }

        private void say(String text) {
            socket.sendText(text.replace('\'', '"'), true).join();
        }
    }
}
