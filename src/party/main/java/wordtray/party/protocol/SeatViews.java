package wordtray.party.protocol;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.board.Trace;
import wordtray.core.dice.Die;
import wordtray.core.game.Game;
import wordtray.core.mode.Round;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.party.Seat;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Role;
import wordtray.core.players.Side;
import wordtray.core.round.Ruling;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Standing;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Pictures;
import wordtray.service.party.PartyState;
import wordtray.text.MeaningTexts;
import wordtray.text.Messages;

/** Says what each seat may see. This is the one place that decides what a phone is told of a party. */
public record SeatViews(Messages messages) {
    /** A large board has thousands of words, and nobody learns from the last of them. */
    private static final int MOST_MISSED = 100;

    /** The rulings are the seat's own. Nothing else of any word is in a view until the result is out. */
    public ToPhone.View view(PartyState state, Seat seat, List<Ruling> rulings) {
        Match match = state.party().match();
        Optional<Game> game = state.round().map(Round::game);
        return new ToPhone.View(
                state.phase().name().toLowerCase(Locale.ROOT),
                messages.games().name(seat.who()),
                seat.role().team() > 0 ? seat.role().team() : seat.number(),
                game.isEmpty()
                        ? messages.get("view.players", state.seats().size())
                        : messages.results().round(match),
                state.round()
                        .map(round -> messages.get(
                                "seat.minLength", round.rulesOf(seat.id()).minLength()))
                        .orElseGet(() -> messages.results().scoring(match.scoring())),
                note(state, seat),
                state.round().map(round -> tray(round, state.phase())).orElse(null),
                game.filter(_ -> state.phase() == Phase.RUNNING)
                        .map(SeatViews::blanks)
                        .orElse(List.of()),
                state.round().map(round -> words(rulings, round, seat)).orElse(List.of()),
                state.reveal()
                        .filter(_ -> state.phase() == Phase.RESULT)
                        .map(reveal -> result(state, reveal, seat))
                        .orElse(null));
    }

    public List<ToPhone.Word> words(List<Ruling> rulings, Round round, Seat seat) {
        Game game = round.game();
        RuleSet rules = round.rulesOf(seat.id());
        return rulings.stream()
                .map(ruling -> word(claim(ruling, round, seat), game, rules, Trace.EMPTY))
                .toList();
    }

    public ToPhone.Meaning meaning(String word, Definition definition) {
        MeaningTexts texts = messages.meanings();
        Stream<String> lines = definition.senses().isEmpty()
                ? Stream.of(texts.grammar(definition), texts.absence(definition))
                : Stream.concat(definition.senses().stream().map(texts::whole), Stream.of(texts.sources(definition)));
        return new ToPhone.Meaning(word, lines.filter(line -> !line.isEmpty()).toList());
    }

    /** What a word would be worth to a seat if nobody else had it. */
    private static Standing.Claim claim(Ruling ruling, Round round, Seat seat) {
        return round.mode().scoring().isLesson()
                ? Standing.Claim.alone(
                        Standing.inLesson(ruling, round.game().targets().words()), Role.USUAL)
                : Standing.Claim.alone(ruling, seat.role());
    }

    private String note(PartyState state, Seat seat) {
        return Stream.of(
                        seat.role().team() > 0 ? messages.games().name(seat.side()) : "",
                        seat.role().child() ? messages.get("seat.child") : "",
                        state.requests().stream()
                                        .anyMatch(request -> request.token().equals(seat.token()))
                                ? messages.get("view.nameWaiting")
                                : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private String place(PartyState state, Scoreline totals, Seat seat) {
        ParticipantId side = seat.side().id();
        return state.party().isMatchOver()
                        && totals.scores().stream()
                                .anyMatch(score -> score.who().is(side))
                ? messages.get(
                        "view.place", totals.placeOf(side), totals.scores().size())
                : "";
    }

    private String award(PartyState state, Seat seat) {
        return state.awards().stream()
                .filter(award -> award.who().is(seat.id()))
                .findFirst()
                .map(award -> messages.get(
                        "view.award",
                        messages.results().awardTitle(award),
                        messages.results().awardReason(award)))
                .orElse("");
    }

    private static List<ToPhone.Blank> blanks(Game game) {
        Map<String, String> pictures =
                game.targets().hasClues() ? Pictures.byWord(Language.of(game.language())) : Map.of();
        // A phone draws a picture from its own emoji.
        return game.targets().all().stream()
                .map(target -> new ToPhone.Blank(
                        RuleSet.lengthOf(target.word()),
                        game.lessonOutline(target),
                        Optional.ofNullable(pictures.get(target.word()))
                                        .map(code -> Character.toString(Integer.parseInt(code, 16)) + " ")
                                        .orElse("")
                                + target.clue()))
                .toList();
    }

    /** The letters are held back until the clock runs. While they are shaken, the dice show others. */
    private static ToPhone.Tray tray(Round round, Phase phase) {
        Game game = round.game();
        Board board = game.solved().board();
        List<Face> faces = board.faces();
        if (phase == Phase.SHAKING && !game.dice().isEmpty()) {
            faces = game.dice().stream()
                    .sorted(Comparator.comparing(Die::toString))
                    .map(die -> die.faces().get(die.faces().size() / 2))
                    .toList();
        } else if (phase == Phase.SHAKING || phase == Phase.PAUSED) {
            faces = Collections.nCopies(faces.size(), Face.BLANK);
        }
        return new ToPhone.Tray(
                Long.toString(round.token()),
                board.columns(),
                faces.stream().map(Face::label).toList(),
                game.kind().clock().start().toMillis());
    }

    private ToPhone.Result result(PartyState state, Reveal reveal, Seat seat) {
        Game game = reveal.round().game();
        RuleSet rules = reveal.round().rulesOf(seat.id());
        Scoreline totals = state.totals();
        List<Standing.Claim> claims = reveal.claimsOf(seat.id());
        String own = messages.get(
                "view.own",
                claims.stream().filter(claim -> claim.ruling().isAccepted()).count(),
                claims.stream().mapToInt(Standing.Claim::points).sum());
        return new ToPhone.Result(
                messages.results().winner(state.party().match(), state.points(), totals),
                state.earlier().isEmpty() ? own : messages.get("view.lastRound", own),
                place(state, totals, seat),
                award(state, seat),
                totals.ranked().stream()
                        .map(score -> new ToPhone.Score(
                                totals.placeOf(score.who().id()),
                                messages.games().name(score.who()),
                                state.earlier().isEmpty()
                                        ? ""
                                        : messages.get(
                                                "match.gain",
                                                reveal.scoreline()
                                                        .pointsOf(score.who().id())),
                                score.points(),
                                score.who().is(seat.side().id()) || score.who().is(Side.TEAM)))
                        .toList(),
                claims.stream()
                        .map(claim -> word(
                                claim,
                                game,
                                rules,
                                game.solved().traceOf(claim.ruling().word()).orElse(Trace.EMPTY)))
                        .toList(),
                reveal.missedBy(seat.id()).stream()
                        .sorted(Comparator.comparing(
                                answer -> !game.targets().words().contains(answer.text())))
                        .limit(MOST_MISSED)
                        .map(answer -> word(
                                claim(
                                        new Ruling(answer.text(), Verdict.ACCEPTED, answer.points()),
                                        reveal.round(),
                                        seat),
                                game,
                                rules,
                                answer.trace()))
                        .toList());
    }

    private ToPhone.Word word(Standing.Claim claim, Game game, RuleSet rules, Trace trace) {
        String key = claim.ruling().word();
        return new ToPhone.Word(
                key,
                game.spelling(key),
                claim.shared() ? "shared" : claim.ruling().verdict().name().toLowerCase(Locale.ROOT),
                messages.games().outcome(claim, rules),
                claim.points(),
                trace.cells().stream().map(game.solved().board()::indexOf).toList(),
                claim.ruling().isAccepted() ? game.targets().words().indexOf(key) : -1);
    }
}
