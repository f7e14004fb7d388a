package wordtray.service.storage;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wordtray.core.coach.Hints;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Scoreline;
import wordtray.core.contest.Scoring;
import wordtray.core.game.BoardWords;
import wordtray.core.game.FamilyFilter;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.WordList;
import wordtray.core.history.PlayedRound;
import wordtray.core.history.Ranking;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Origin;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.files.Foldings;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordFile;
import wordtray.store.ResultRows;
import wordtray.store.StoredRound;
import wordtray.store.StoredRound.StoredGame;
import wordtray.store.StoredRound.StoredOpponent;
import wordtray.store.Transaction;

/** Turns rounds into what the store keeps, and back. */
public final class StoredRounds {
    private StoredRounds() {}

    public static void save(Transaction transaction, PlayedRound round, Instant now) {
        Scorecard card = round.scorecard();
        transaction
                .rounds()
                .save(
                        new StoredRound(
                                round.token(),
                                round.origin(),
                                round.mode().dailyDate(),
                                round.mode().partOf(),
                                stored(round.game()),
                                round.elapsed(),
                                round.entries(),
                                round.hints().asked()),
                        new StoredRound.Summary(
                                Totals.of(card.found()),
                                Totals.of(card.possible()),
                                card.everydayFound(),
                                card.everydayPossible(),
                                Ranking.of(round).addedPoints()),
                        now);
    }

    /** This solves the board, so it belongs outside any transaction. */
    static PlayedRound open(StoredRound stored, boolean familyFilter, Function<Language, FamilyFilter> filters) {
        return StoredItems.converting(() -> played(stored, game(stored, filters).underFamilyFilter(familyFilter)));
    }

    private static PlayedRound played(StoredRound stored, Game game) {
        return new PlayedRound(
                stored.token(),
                stored.origin().modeOf(game, stored.day(), stored.match()),
                game,
                stored.elapsed(),
                stored.entries(),
                new Hints(stored.hints()));
    }

    /** Those of some rounds whose missed words may be shown. Today's daily board's may not, until it is revealed. */
    public static List<StoredRound> unsealed(Transaction transaction, List<Long> tokens, LocalDate today) {
        return transaction.rounds().findAll(tokens).stream()
                .filter(round -> !round.day().equals(Optional.of(today))
                        || transaction.daily(round.game().language()).isRevealed(today))
                .toList();
    }

    public static RoundResult result(ResultRows.StoredResult stored) {
        List<Contestant> players = scorers(stored);
        return StoredItems.converting(() -> new RoundResult(
                stored.level(),
                new Scoreline(IntStream.range(0, players.size())
                        .mapToObj(player -> new Scoreline.Score(
                                players.get(player), stored.points().get(player)))
                        .toList())));
    }

    /** Whether only some of the words of a kind of game are everyday ones. */
    public static boolean hasTiers(GameKind kind) {
        return !kind.words().isFile();
    }

    /** A round from before its language had tiers called all of its own words everyday ones, and keeps its labels. */
    private static boolean hasTiers(StoredGame stored, Dictionary words) {
        return hasTiers(stored.kind())
                && words.words()
                        .anyMatch(word ->
                                word.tier() != Tier.EVERYDAY && !stored.added().contains(word.text()));
    }

    private static List<Contestant> scorers(ResultRows.StoredResult stored) {
        if (!stored.points().isEmpty()
                && stored.match()
                        .filter(match -> match.scoring() == Scoring.TOGETHER)
                        .isPresent()) {
            return List.of(Contestant.Side.values());
        }
        List<Contestant> players = new ArrayList<>();
        if (stored.points().size() > stored.opponents().size()) {
            players.add(new Contestant.You());
        }
        stored.opponents()
                .forEach(other -> players.add(StoredNames.read(other.name(), other.input(), stored.origin())));
        return players;
    }

    private static StoredGame stored(Game game) {
        Puzzle puzzle = game.puzzle();
        return new StoredGame(
                game.kind(),
                game.language(),
                game.words().version(),
                BoardWriter.line(puzzle.board()),
                WordFile.format(BoardWords.of(puzzle)),
                Optional.of(Foldings.format(puzzle.dictionary().folding())),
                puzzle.familyFilter(),
                game.targets(),
                game.added(),
                puzzle.hidden(),
                game.opponents().stream()
                        .map(other -> new StoredOpponent(
                                StoredNames.of(other.who()), other.input(), other.minLength(), other.finds()))
                        .toList());
    }

    private static Game game(StoredRound round, Function<Language, FamilyFilter> filters) {
        StoredGame stored = round.game();
        Language language = Language.of(stored.language());
        Folding folding = stored.folding().map(Foldings::parse).orElseGet(language::folding);
        // Today's filter holds for old rounds too, but not for words that a player wrote.
        Predicate<String> filtered = word -> !stored.kind().words().isFile()
                && filters.apply(language).hides(word)
                && !stored.targets().words().contains(word)
                && !stored.added().contains(word);
        Puzzle puzzle = new Puzzle(
                new BoardReader(folding).read(stored.board()),
                stored.kind().rules(),
                Dictionary.ofSpellings(folding, WordFile.parse(stored.solution()), filtered),
                stored.familyFilter(),
                stored.hidden());
        List<Opponent> opponents = stored.opponents().stream()
                .map(other -> new Opponent(
                        StoredNames.read(other.name(), other.input(), round.origin()),
                        other.input(),
                        other.minLength(),
                        other.finds()))
                .toList();
        return new Game(
                stored.kind(),
                new WordList.Edition(stored.language(), stored.wordsVersion(), hasTiers(stored, puzzle.dictionary())),
                puzzle,
                List.of(),
                round.origin() == Origin.SEEDED,
                stored.targets(),
                opponents,
                stored.added());
    }
}
