package wordtray.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Pictures;
import wordtray.text.Messages;

/**
 * What a sheet gives for one target.
 * @param outline a dot for each dash, between whatever else the target is written with
 * @param given the letters that are already on its dashes, from the first
 * @param picture the code of a bundled picture
 */
record Prompt(int letters, String outline, String given, String clue, Optional<String> picture) {
    /** Among clues, a blank with nothing over it would seem to belong to the clue before. */
    private static final String NO_CLUE = "?";

    /** All of a game's targets in alphabetical order, with no blank, so that none stands over its own. */
    static Prompt bank(Game game, Messages messages) {
        String words = game.targets().words().stream()
                .map(game::spelling)
                .sorted(messages.alphabetical())
                .collect(Collectors.joining("  ·  "));
        return new Prompt(0, "", "", words, Optional.empty());
    }
    /** A worked example is the first target, with all its letters. A target that lacks a clue gets its first letter. */
    static List<Prompt> of(Game game, PrintOptions options, boolean example) {
        Map<String, String> pictures = options.support() == PrintOptions.Support.PICTURES
                ? Pictures.byWord(Language.of(game.language()))
                : Map.of();
        boolean clues =
                options.support() == PrintOptions.Support.CLUES || options.support() == PrintOptions.Support.PICTURES;
        List<Prompt> prompts = new ArrayList<>();
        for (Target target : game.targets().all()) {
            String word = options.lowerCase() ? target.word() : target.word().toUpperCase(Locale.ROOT);
            Optional<String> picture = target.picture()
                    .filter(code -> clues && Pictures.png(code).isPresent())
                    .or(() -> Optional.ofNullable(pictures.get(target.word())));
            String clue = clues && picture.isEmpty() ? clueOf(target) : "";
            String first = options.support() == PrintOptions.Support.FIRST_LETTERS || clue.equals(NO_CLUE)
                    ? word.substring(0, word.offsetByCodePoints(0, 1))
                    : "";
            prompts.add(new Prompt(
                    RuleSet.lengthOf(target.word()),
                    game.outline(target, 0),
                    example && prompts.isEmpty() ? word : first,
                    clue,
                    picture));
        }
        return prompts;
    }

    private static String clueOf(Target target) {
        return target.clue().isEmpty() || target.picture().isPresent() ? NO_CLUE : target.clue();
    }

    boolean isBank() {
        return letters == 0;
    }
}
