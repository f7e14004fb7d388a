package wordtray.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Pictures;

/**
 * What a sheet gives for one target.
 * @param outline a dot for each dash, between whatever else the target is written with
 * @param given the letters that are already on its dashes, from the first
 * @param picture the code of a bundled picture
 */
record Prompt(int letters, String outline, String given, String clue, Optional<String> picture) {
    /** A worked example is the first target, with all its letters. In a word bank, each word is its own clue. */
    static List<Prompt> of(Game game, PrintOptions options, boolean example) {
        Map<String, String> pictures = options.support() == PrintOptions.Support.PICTURES
                ? Pictures.byWord(Language.of(game.language()))
                : Map.of();
        boolean clues =
                options.support() == PrintOptions.Support.CLUES || options.support() == PrintOptions.Support.PICTURES;
        List<Prompt> prompts = new ArrayList<>();
        for (Target target : game.targets().all()) {
            String word = options.lowerCase() ? target.word() : target.word().toUpperCase(Locale.ROOT);
            String first = options.support() == PrintOptions.Support.FIRST_LETTERS
                    ? word.substring(0, word.offsetByCodePoints(0, 1))
                    : "";
            Optional<String> picture = target.picture()
                    .filter(code -> clues && Pictures.png(code).isPresent())
                    .or(() -> Optional.ofNullable(pictures.get(target.word())));
            String clue = options.support() == PrintOptions.Support.WORD_BANK
                    ? game.spelling(target.word())
                    : clues && picture.isEmpty() ? clueOf(target, game) : "";
            prompts.add(new Prompt(
                    RuleSet.lengthOf(target.word()),
                    game.outline(target),
                    example && prompts.isEmpty() ? word : first,
                    clue,
                    picture));
        }
        return prompts;
    }

    /** Among clues, a blank with nothing over it would seem to belong to the clue before. */
    private static String clueOf(Target target, Game game) {
        boolean worded = !target.clue().isEmpty() && target.picture().isEmpty();
        return worded ? target.clue() : game.targets().hasClues() ? "?" : "";
    }
}
