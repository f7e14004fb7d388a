package wordtray.text;

import java.util.List;
import java.util.stream.Collectors;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.HeadToHead;
import wordtray.core.contest.Level;
import wordtray.core.contest.Scoreline;
import wordtray.core.history.RoundResult;

/** The part of {@link Messages} that says how rounds came out. */
public final class ResultTexts {
    private final Messages messages;

    ResultTexts(Messages messages) {
        this.messages = messages;
    }

    /** A level as a name, for a list or a figure. */
    public String level(Level level) {
        return messages.get("level." + level);
    }

    /** Who won, of a scoreline that has players. */
    public String winner(Scoreline scoreline) {
        List<Contestant> winners = scoreline.winners();
        if (winners.size() > 1) {
            return messages.get("winner.tie");
        }
        return scoreline.isWon()
                ? messages.get("winner.you")
                : messages.get("winner.other", messages.games().name(winners.getFirst()));
    }

    /** Who won and by what scores, or else the level, or else nothing. */
    public String summary(RoundResult result) {
        Scoreline scoreline = result.scoreline();
        if (scoreline.isEmpty()) {
            return result.level()
                    .map(level -> messages.get("summary." + (level == Level.NONE ? "none" : "level"), level(level)))
                    .orElse("");
        }
        List<Scoreline.Score> ranked = scoreline.ranked();
        String points =
                ranked.stream().map(score -> Integer.toString(score.points())).collect(Collectors.joining("–"));
        return scoreline.isWon() && ranked.size() == 2
                ? messages.get(
                        "summary.beat", messages.games().name(ranked.getLast().who()), points)
                : messages.get("summary.contest", winner(scoreline), points);
    }

    public String record(HeadToHead record) {
        return record.played() == 0
                ? messages.get("record.none")
                : messages.get("record", record.won(), record.lost(), record.drawn());
    }
}
