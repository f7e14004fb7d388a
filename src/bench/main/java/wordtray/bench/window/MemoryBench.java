package wordtray.bench.window;

import static wordtray.bench.window.Figures.say;

import java.awt.event.KeyEvent;
import java.io.IOException;

/** Measures the window's resident memory. A language's first use needs a data folder that has not had it. */
record MemoryBench(Desktop desktop, Launcher launcher) {
    private static final int ROUNDS = 100;
    private static final int LANGUAGES = 10;
    private static final int FIRST_USE_MILLIS = 25_000;

    void rounds() throws IOException {
        try (Running game = launcher.open("")) {
            say("Resident at Home: %.0f MB", game.residentMegabytes());
            for (int round = 1; round <= ROUNDS; round++) {
                play(round == 1 ? 3000 : 400);
                if (round == 1 || round % 25 == 0) {
                    say("Resident after round %d: %.0f MB", round, game.residentMegabytes());
                }
            }
        }
    }

    void polish() throws IOException {
        try (Running game = launcher.open("", "--language", "pl")) {
            play(FIRST_USE_MILLIS);
            say("Peak on the first use of Polish: %.0f MB", game.peakMegabytes());
        }
    }

    /** Plays ten rounds in one language, and in another window ten rounds in as many languages. */
    void languages() throws IOException {
        try (Running game = launcher.open("")) {
            for (int round = 1; round <= LANGUAGES; round++) {
                play(FIRST_USE_MILLIS);
            }
            say("Resident after one language: %.0f MB", game.residentMegabytes());
        }
        try (Running game = launcher.open("")) {
            for (int round = 1; round <= LANGUAGES; round++) {
                chooseNextLanguage();
                play(FIRST_USE_MILLIS);
            }
            say("Resident after ten languages: %.0f MB", game.residentMegabytes());
        }
    }

    private void chooseNextLanguage() {
        desktop.shortcut(KeyEvent.VK_COMMA);
        desktop.pause(1500);
        desktop.click(210, -184);
        desktop.key(KeyEvent.VK_DOWN);
        desktop.key(KeyEvent.VK_ENTER);
        desktop.pause(1000);
    }

    private void play(int millis) {
        desktop.shortcut(KeyEvent.VK_N);
        desktop.pause(millis);
        "X TEN ".chars().forEach(desktop::key);
        desktop.shortcut(KeyEvent.VK_E);
        desktop.shortcut(KeyEvent.VK_E);
        desktop.pause(400);
    }
}
