package wordtray.app.share;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.coach.Breakdown;
import wordtray.core.game.Game;
import wordtray.core.round.Scorecard;
import wordtray.text.Messages;

/** A daily round as a few lines for a chat. They give away no word and no letter. */
final class DailyResult {
    private static final int BAR = 10;

    private DailyResult() {}

    static String text(LocalDate day, Game game, Scorecard card, Messages messages) {
        Stream<String> heading = Stream.of(
                messages.get(
                        "share.daily.title",
                        messages.date(day),
                        game.kind().words().name()),
                messages.get("share.daily.score", card.score(), messages.games().progress(game, card)));
        Stream<String> bars = Breakdown.byLength(List.of(card)).stream()
                .filter(length -> length.found() > 0)
                .map(length -> bar(length, messages));
        return Stream.concat(heading, bars).collect(Collectors.joining("\n"));
    }

    private static String bar(Breakdown.Length length, Messages messages) {
        int full = Math.ceilDiv(BAR * length.found(), length.possible());
        return messages.get(
                "share.daily.bar", "■".repeat(full) + "□".repeat(BAR - full), length.letters(), length.found());
    }
}
