package wordtray.service.deal;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import wordtray.core.game.Dealer;
import wordtray.core.game.WordList;
import wordtray.lexicon.files.DiceFile;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Remark;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordCache;
import wordtray.service.events.ServiceEvent;
import wordtray.service.settings.BoardOverrides;
import wordtray.service.settings.Overrides;
import wordtray.service.settings.WordSources;

/**
 * The words and the dice of some sources, in memory.
 *
 * @param imported whether the words are a list from the settings, which a friend's code is never played with
 * @param namedDice those that the command line or the current folder asks for
 * @param ownDice those that are in use in the settings
 */
record LoadedWords(
        WordSources sources,
        WordCache cache,
        Supplier<RandomGenerator> random,
        Dealer dealer,
        boolean imported,
        Optional<DiceFile> namedDice,
        Optional<DiceFile> ownDice) {
    /** Reads the files. One that is no good is reported, and the built-in words or dice stand in for it. */
    record Loader(
            Overrides overrides,
            WordCache cache,
            Supplier<RandomGenerator> random,
            Imports imports,
            Consumer<Remark> remarks,
            Consumer<ServiceEvent.FellBack> failures) {
        LoadedWords load(WordSources sources, Progress progress) {
            Language language = sources.language();

            Optional<WordList> named = attempt(
                    Import.Kind.WORDS,
                    () -> sources.namedListCounts() ? overrides.readList(language, remarks) : Optional.empty());
            Optional<WordList> own = named.or(() -> attempt(
                    Import.Kind.WORDS,
                    () -> sources.ownList()
                            .map(copy -> language.ownList(copy.name(), imports.words(copy, language.folding())))));
            BoardOverrides boards = overrides.boards();
            Dealer dealer = new Dealer(
                    language,
                    own.orElseGet(() -> cache.load(language, progress)),
                    boards.seed().isPresent() ? boards.random() : random.get(),
                    boards.seed().isPresent());
            return new LoadedWords(
                    sources,
                    cache,
                    random,
                    dealer,
                    named.isEmpty() && own.isPresent(),
                    attempt(Import.Kind.DICE, () -> overrides.readDice(language, dealer.folding(), remarks)),
                    attempt(
                            Import.Kind.DICE,
                            () -> sources.ownDice().map(copy -> imports.dice(copy, dealer.folding()))));
        }

        private <T> Optional<T> attempt(Import.Kind kind, Supplier<Optional<T>> read) {
            try {
                return read.get();
            } catch (InputException problem) {
                failures.accept(new ServiceEvent.FellBack(kind, problem));
                return Optional.empty();
            }
        }
    }

    /** A dealer of a language's own words. Unless those are in memory, it is loaded for one deal. */
    Dealer bundledDealer(Language language) {
        return language.equals(sources.language()) && dealer.words().isBundled()
                ? dealer
                : new Dealer(language, cache.load(language, Progress.UNWATCHED), random.get(), false);
    }

    Dealer dealerForCode(Language language) {
        return language.equals(sources.language()) && !imported ? dealer : bundledDealer(language);
    }
}
