package wordtray.app.share;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.coach.Breakdown;
import wordtray.core.mode.Round;
import wordtray.core.mode.Trait;
import wordtray.core.round.Scorecard;
import wordtray.core.threads.Blocking;
import wordtray.text.Messages;

/**
 * A daily round as a few lines for a chat. They give away no word and no letter.
 *
 * @param streak empty if there is none
 */
public record DailyResult(String title, List<Row> rows, String streak) {
    public static final int SQUARES = 5;

    /** The colour of a row's filled squares. */
    public enum Colour {
        GOLD("🟨"),
        GREEN("🟩");

        private final String square;

        Colour(String square) {
            this.square = square;
        }
    }

    public record Row(Colour colour, int filled, String text) {
        private String line() {
            return colour.square.repeat(filled) + "⬜".repeat(SQUARES - filled) + " " + text;
        }
    }

    /** The first row has a square for each rival passed, and the others show the everyday words of a length. */
    @Blocking
    static DailyResult of(Round round, LocalDate day, int streak, Messages messages) {
        Scorecard card = round.scorecard();
        Row score = round.ladder()
                .map(ladder -> new Row(
                        Colour.GOLD,
                        (int) ladder.rungs().stream().filter(ladder::passes).count(),
                        messages.get(
                                "share.daily.level",
                                card.score(),
                                messages.results().level(ladder.level()))))
                .orElse(new Row(Colour.GOLD, 0, messages.get("progress.points", card.score())));
        Map<Integer, Integer> left = Breakdown.leftByLength(card);
        Stream<Row> lengths = Breakdown.byLength(List.of(card)).stream()
                .filter(length -> length.found() > 0)
                .map(length -> new Row(
                        Colour.GREEN,
                        Math.ceilDiv(SQUARES * length.found(), length.found() + left.getOrDefault(length.letters(), 0)),
                        messages.get("share.daily.length", length.letters(), length.found())));
        return new DailyResult(
                messages.get(
                        round.mode().type().has(Trait.RANKS) ? "share.daily.title" : "share.daily.later",
                        messages.date(day),
                        messages.games().words(round.game().kind())),
                Stream.concat(Stream.of(score), lengths).toList(),
                streak == 0 ? "" : messages.get("daily.days", streak));
    }

    public String text() {
        return Stream.of(
                        Stream.of(title),
                        rows.stream().map(Row::line),
                        Stream.of(streak).filter(line -> !line.isEmpty()).map("🔥 "::concat))
                .flatMap(Function.identity())
                .collect(Collectors.joining("\n"));
    }
}
