package wordtray.app.sets;

import java.util.List;
import java.util.Optional;
import wordtray.core.craft.Cover;
import wordtray.core.craft.Target;
import wordtray.core.game.BoardSet;
import wordtray.core.rules.Preset;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.DealService;
import wordtray.service.deal.SetMaker;
import wordtray.text.Messages;

/**
 * A list as it was read, and the boards that hold it.
 *
 * @param list missing if it could not be read, or has yet to be
 * @param remarks why it could not be read, or what may be wrong with all of it
 */
record SetLayout(Recipe recipe, Optional<TargetList> list, Cover cover, String remarks) {
    /** All that the boards depend on. */
    record Recipe(String text, Language language, Preset game, boolean clues, TargetList.Columns columns) {
        SetMaker maker(DealService dealing) {
            return dealing.setMaker(language, game);
        }
    }

    /** The boards of a saved set, whose list has yet to be read. */
    static SetLayout of(BoardSet set) {
        return new SetLayout(
                new Recipe(set.text(), Language.of(set.language()), set.game(), set.clues(), TargetList.Columns.UNSAID),
                Optional.empty(),
                new Cover(set.boards(), List.of()),
                "");
    }

    /** The earlier boards outlast a change of clues, and those of a saved set stay just as they were saved. */
    @Blocking
    static SetLayout of(
            Recipe recipe, Optional<SetLayout> earlier, DealService dealing, Progress progress, Messages messages) {
        Cover kept = earlier.filter(old -> old.recipe.game().equals(recipe.game())
                        && old.recipe.language().equals(recipe.language()))
                .map(SetLayout::cover)
                .orElse(Cover.NONE);
        try {
            SetMaker maker = recipe.maker(dealing);
            TargetList list = maker.read(messages.get("sets.words"), recipe.text(), recipe.columns());
            String remarks = list.foreign() ? messages.get("sets.foreign", messages.name(recipe.language())) : "";
            if (earlier.map(SetLayout::recipe).equals(Optional.of(recipe))
                    && !kept.boards().isEmpty()) {
                List<Cover.Misfit> misfits =
                        maker.cover(kept.lacks(list.targets()), progress).misfits();
                return new SetLayout(recipe, Optional.of(list), new Cover(kept.boards(), misfits), remarks);
            }
            List<Target> targets = recipe.clues() ? maker.withClues(list.targets(), progress) : list.targets();
            Cover made = kept.withCluesOf(targets).orElseGet(() -> maker.cover(targets, progress));
            return new SetLayout(recipe, Optional.of(list), made, remarks);
        } catch (InputException problem) {
            return new SetLayout(
                    recipe, Optional.empty(), Cover.NONE, messages.problems().describe(problem));
        }
    }

    /** This layout with one of its boards, counted from 0, shaken again. */
    @Blocking
    SetLayout shaken(int index, DealService dealing) {
        return new SetLayout(
                recipe,
                list,
                cover.with(index, recipe.maker(dealing).again(cover.boards().get(index))),
                remarks);
    }

    /** Whether the list has just gained its first clues while they are off. A saved set stays as it was chosen. */
    boolean bringsCluesAfter(Optional<SetLayout> earlier) {
        return !recipe.clues()
                && hasOwnClues()
                && earlier.stream().allMatch(old -> old.list.isPresent() && !old.hasOwnClues());
    }

    private boolean hasOwnClues() {
        return list.stream()
                .flatMap(read -> read.targets().stream())
                .anyMatch(target -> !target.clue().isEmpty());
    }
}
