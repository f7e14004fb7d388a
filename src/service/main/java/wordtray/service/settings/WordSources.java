package wordtray.service.settings;

import java.util.Optional;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.language.Language;

/**
 * Where the words and the dice come from, at one moment.
 *
 * @param namedListCounts whether a list from the command line or the current folder still stands over the others
 */
public record WordSources(
        Language language, Optional<Import> ownList, Optional<Import> ownDice, boolean namedListCounts) {}
