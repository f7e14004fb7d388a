package wordtray.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import wordtray.core.board.Board;
import wordtray.core.game.FamilyFilter;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.Targets;
import wordtray.core.game.WordList;
import wordtray.core.round.SolvedBoard;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.Foldings;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordFile;

/** A round's game, out of the columns that hold it. */
final class GameColumns {
    private GameColumns() {}

    /** Reads the columns now, and gives a way to solve the board later. */
    static Function<Function<Language, FamilyFilter>, Game> read(ResultSet row) throws SQLException {
        GameKind kind = KindRows.read(row);
        Language language = Language.of(row.getString("language"));
        // A round from before schema 3 goes by its language's rule.
        Folding folding = Optional.ofNullable(row.getString("folding"))
                .map(Foldings::parse)
                .orElseGet(language::folding);
        Board board = new BoardReader(folding).read(row.getString("board"));
        String solution = row.getString("solution");
        String version = row.getString("words_version");
        boolean familyFilter = row.getBoolean("family_filter");
        boolean seeded = row.getBoolean("seeded");
        Targets targets = TargetColumns.readOfRound(row);
        Set<String> added = Set.copyOf(Sql.words(row.getString("added")));
        Set<String> hidden = Set.copyOf(Sql.words(row.getString("hidden")));
        return filters -> {
            // The filter gives way to what a player wrote: their list, their targets and their added words.
            Predicate<String> filtered = word -> kind.hasTiers()
                    && filters.apply(language).hides(word)
                    && !targets.words().contains(word)
                    && !added.contains(word);
            Dictionary words = Dictionary.ofSpellings(folding, WordFile.parse(solution).stream(), filtered);
            // A round from before its language had tiers called all of its words everyday ones.
            boolean tiered = kind.hasTiers()
                    && words.words().anyMatch(word -> word.tier() != Tier.EVERYDAY && !added.contains(word.text()));
            return new Game(
                    kind,
                    new WordList.Edition(language.tag(), version, tiered),
                    new SolvedBoard(board, kind.rules(), words, familyFilter, hidden),
                    List.of(),
                    seeded,
                    targets,
                    added);
        };
    }
}
