package wordtray.core.game;

import java.util.List;
import java.util.Optional;
import wordtray.core.craft.TargetBoard;
import wordtray.core.rules.Preset;

/**
 * Boards that hold a list of targets between them, such as a week's spellings.
 *
 * @param token names the set wherever it is kept
 * @param text the list as it was given, so that it can be changed
 * @param clues whether a target is shown with its clue, or only as a blank
 */
public record BoardSet(
        long token, String name, String language, Preset game, String text, boolean clues, List<TargetBoard> boards) {
    public BoardSet {
        boards = List.copyOf(boards);
    }

    public BoardSet withToken(long other) {
        return new BoardSet(other, name, language, game, text, clues, boards);
    }

    /** Its name for pupils, without any number that tells it from another set. */
    public String title() {
        return name.replaceFirst(" \\(\\d+\\)$", "");
    }

    /** This set, with a number after its name if another has that name. */
    public BoardSet namedApartFrom(List<BoardSet> others) {
        List<String> taken = others.stream()
                .filter(other -> other.token != token)
                .map(BoardSet::name)
                .toList();

        String free = name;
        for (int number = 2; taken.contains(free); number++) {
            free = title() + " (" + number + ")";
        }
        return new BoardSet(token, free, language, game, text, clues, boards);
    }

    /** Its rules are the classic ones on any tray, so that a larger one loses no short word. */
    public static GameOptions options(Preset game, GameLanguage language, boolean familyFilter) {
        return GameOptions.of(game, language)
                .withRules(Preset.CLASSIC.rules())
                .withFamilyFilter(familyFilter)
                .strict();
    }

    /** The standard game with the next larger tray. */
    public static Optional<Preset> larger(Preset game) {
        return Preset.ALL.stream().filter(other -> other.side() > game.side()).findFirst();
    }
}
