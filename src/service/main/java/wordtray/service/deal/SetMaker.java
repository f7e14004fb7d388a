package wordtray.service.deal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import wordtray.core.craft.Cover;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.rules.RuleSet;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Meanings;

/** Makes the boards of a set, for the window and the terminal alike. */
@Blocking
public record SetMaker(Dealer dealer, GameOptions options) {
    private static final Pattern LONG_WORD = Pattern.compile("\\b\\p{Ll}{9,}");
    /** The source is what messages call the text. */
    public TargetList read(String source, String text, TargetList.Columns columns) {
        return TargetList.read(
                source,
                text,
                Language.of(dealer.language().tag()).articles(),
                dealer.words().dictionary(),
                columns);
    }

    public Cover cover(List<Target> targets, Progress progress) {
        return dealer.cover(targets, options, progress::reach);
    }

    /**
     * Gives each target a clue from its meaning, unless it has one. The meaning of a word like "la" would only mislead.
     */
    public List<Target> withClues(List<Target> targets, Progress progress) {
        Meanings meanings = new Meanings(Language.of(dealer.language().tag()));
        List<Target> clued = new ArrayList<>();
        for (Target target : targets) {
            progress.reach((double) clued.size() / targets.size());
            Target made = RuleSet.HOUSE.isLongEnough(target.word())
                    ? meanings.withClue(target, options.familyFilter())
                    : target;
            clued.add(isPlain(made.clue()) ? made : target);
        }
        return clued;
    }

    public TargetBoard again(TargetBoard made) {
        return dealer.again(made, options);
    }

    public List<Game> games(BoardSet set) {
        return dealer.on(set, options);
    }

    /** A child could not read a clue with a word like "siphonophore" in it. */
    private boolean isPlain(String clue) {
        Dictionary words = dealer.words().dictionary();
        return LONG_WORD
                .matcher(clue)
                .results()
                .map(word -> words.find(words.folding().fold(word.group())))
                .allMatch(word ->
                        word.filter(known -> known.tier() != Tier.OBSCURE).isPresent());
    }
}
