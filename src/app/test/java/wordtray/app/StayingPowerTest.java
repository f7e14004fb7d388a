package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Shortcut;
import wordtray.core.board.Board;
import wordtray.core.mode.Round;
import wordtray.core.round.Entry;
import wordtray.core.round.Ruling;
import wordtray.service.history.HistoryService;

class StayingPowerTest {
    private static final long SEED = Long.getLong("monkey.seed", 1);

    @TempDir
    Path folder;

    /** For a long run, set {@code -Dmonkey.events=10000}, and perhaps {@code -Dmonkey.seed}. */
    @Test
    void randomInputRaisesNothingAndLosesNoRound() throws TimeoutException {
        Set<Seen> played = new HashSet<>();
        Set<Board> reviewed = new HashSet<>();
        try (Player player = Player.newcomer(folder, "--seed", "1", "--port", "0")) {
            // The monkey may get to neither, so one round is reviewed and one left open for certain.
            startRound(player);
            player.finish();
            player.interact(() -> watch(player, played, reviewed));
            startRound(player);
            try (Monkey monkey = new Monkey(player, SEED)) {
                for (int event = 1; event <= Integer.getInteger("monkey.events", 250); event++) {
                    player.interactNoWait(() -> watch(player, played, reviewed));
                    monkey.act();
                }
            }
        }

        try (TestServices later = new TestServices(folder.resolve("data"))) {
            HistoryService history = later.all.history();
            List<Round> finished = history.allOf(Optional.empty())
                    .map(full -> history.open(full.round().token()).orElseThrow())
                    .toList();
            List<Round> stored = new ArrayList<>(finished);
            // The monkey may have added players, each of whom has their own rounds.
            later.all.settings().load();
            later.all.players().all().forEach(someone -> {
                later.all.players().choose(someone);
                stored.addAll(later.all.rounds().unfinished());
            });

            assertThat(played).isNotEmpty().allMatch(seen -> stored.stream().anyMatch(seen::isPartOf));
            assertThat(reviewed)
                    .isNotEmpty()
                    .isSubsetOf(finished.stream()
                            .map(round -> round.game().solved().board())
                            .toList());
        }
    }

    @Test
    void aSeedMakesTheSameRunAgain() throws TimeoutException {
        assertThat(statesOfARun(folder.resolve("first")))
                .containsExactlyElementsOf(statesOfARun(folder.resolve("again")));
    }

    private static List<String> statesOfARun(Path home) throws TimeoutException {
        List<String> states = new ArrayList<>();
        try (Player player = new Player(home, "--seed", "1", "--port", "0");
                Monkey monkey = new Monkey(player, SEED)) {
            for (int event = 1; event <= Integer.getInteger("monkey.events", 60); event++) {
                monkey.act();
                states.add(monkey.state());
            }
        }
        return states;
    }

    private static void startRound(Player player) {
        player.use(Shortcut.NEW_ROUND);
        player.type(KeyCode.SHIFT);
        player.enterBestWord();
    }

    /** Notes what the screen shows, which owes nothing to the store. */
    private static void watch(Player player, Set<Seen> played, Set<Board> reviewed) {
        if (player.sees("#finish") && player.sees("#entries")) {
            List<Ruling> rulings = player.lookup("#entries").<EntryRow>queryListView().getItems().reversed().stream()
                    .map(row -> row.entry().ruling())
                    .toList();
            if (!rulings.isEmpty()) {
                played.add(new Seen(player.tray().board(), rulings));
            }
        } else if (player.sees("#entriesTab")) {
            reviewed.add(player.tray().board());
        }
    }

    /** A round as it stood on the screen. */
    private record Seen(Board board, List<Ruling> rulings) {
        boolean isPartOf(Round stored) {
            return stored.game().solved().board().equals(board)
                    && stored.entries().stream()
                            .map(Entry::ruling)
                            .limit(rulings.size())
                            .toList()
                            .equals(rulings);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "fr-FR", "ar-EG"})
    void aRoundPlaysTheSameInAnyLocale(String tag) throws TimeoutException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try (Player player = new Player(
                folder.resolve("my games"),
                Locale.getDefault(),
                "--language",
                "en",
                "--interface",
                "en",
                "--board",
                "TIN/EKS/XXX")) {
            player.write("KITE inks ");
            assertThat(player.entries()).containsExactly("kite +1", "inks +1");
            assertThat(player.text("#clock")).isEqualTo("3:00");

            player.finish();
            player.use(Shortcut.HISTORY);
            player.click("#review");
            assertThat(player.text("#score")).isEqualTo("2");
        } finally {
            Locale.setDefault(usual);
        }
    }
}
