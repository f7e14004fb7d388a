package wordtray.app;

import java.util.Optional;
import java.util.function.Supplier;
import wordtray.app.common.Messages;
import wordtray.app.common.Notices;
import wordtray.app.settings.WordChoices;
import wordtray.core.dice.DiceSet;
import wordtray.data.files.Imports;
import wordtray.data.game.Dealer;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.launch.CurrentFolder;
import wordtray.data.launch.PlayOptions;
import wordtray.data.text.InputException;

/**
 * The words and the dice that the window deals from.
 *
 * @param imported whether the words are a list from Settings, which a friend's code is never played with
 * @param namedDice those that the command line or the current folder asks for
 * @param ownDice those that are in use in Settings
 */
record Table(Dealer dealer, boolean imported, Optional<DiceSet> namedDice, Optional<DiceSet> ownDice) {

    /** Reads the files. One that is no good is passed over, with a warning. */
    record Loader(PlayOptions options, CurrentFolder folder, Imports imports, Notices notices) {

        /** The command line's list counts only until the player chooses other words. */
        Table load(WordChoices.Shelf shelf, boolean followsCommandLine) {
            Language language = new Language(shelf.language());
            Optional<WordList> named = attempt(
                    "fallback.words",
                    () -> followsCommandLine ? options.words(language, folder, notices::inform) : Optional.empty());
            Optional<WordList> own = named.or(() -> attempt(
                    "fallback.words",
                    () -> shelf.words()
                            .map(copy -> WordList.own(copy.name(), imports.words(copy, language.folding())))));
            Dealer dealer = options.dealer(language, own.orElseGet(() -> WordList.bundled(language)));
            return new Table(
                    dealer,
                    named.isEmpty() && own.isPresent(),
                    attempt("fallback.dice", () -> options.dice(language, folder)),
                    attempt("fallback.dice", () -> shelf.dice().map(copy -> imports.dice(copy, dealer.folding()))));
        }

        private <T> Optional<T> attempt(String fallback, Supplier<Optional<T>> read) {
            try {
                return read.get();
            } catch (InputException problem) {
                notices.warn(Messages.say(fallback, String.valueOf(problem.getMessage())));
                return Optional.empty();
            }
        }
    }

    Dealer dealerOfCodes() {
        return imported ? dealer.plain() : dealer;
    }
}
