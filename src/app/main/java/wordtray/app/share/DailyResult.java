package wordtray.app.share;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.app.common.Messages;
import wordtray.core.coach.Breakdown;
import wordtray.core.round.Scorecard;
import wordtray.data.game.GameKind;
import wordtray.data.text.Wording;

/** A daily round as a few lines for a chat. They give away no word and no letter. */
final class DailyResult {
    private static final int BAR = 10;

    private DailyResult() {}

    static String text(LocalDate day, GameKind kind, Scorecard card) {
        Stream<String> heading = Stream.of(
                Messages.say(
                        "share.daily.title", Wording.date(day), kind.words().name()),
                Messages.say("share.daily.score", card.score(), Messages.progress(kind, card)));
        Stream<String> bars = Breakdown.byLength(List.of(card)).stream()
                .filter(length -> length.found() > 0)
                .map(DailyResult::bar);
        return Stream.concat(heading, bars).collect(Collectors.joining("\n"));
    }

    private static String bar(Breakdown.Length length) {
        int full = Math.ceilDiv(BAR * length.found(), length.possible());
        return Messages.say(
                "share.daily.bar", "■".repeat(full) + "□".repeat(BAR - full), length.letters(), length.found());
    }
}
