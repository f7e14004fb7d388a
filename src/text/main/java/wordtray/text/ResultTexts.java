package wordtray.text;

import java.util.List;
import java.util.stream.Collectors;
import wordtray.core.history.RoundResult;
import wordtray.core.players.Nametag;
import wordtray.core.rivals.Level;
import wordtray.core.scoring.HeadToHead;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Scoring;

/** The part of {@link Messages} that says how rounds came out. */
public final class ResultTexts {
    private static final int SUMMARY_SCORES = 4;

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
        List<Nametag> winners = scoreline.winners();
        if (winners.size() > 1) {
            return messages.get("winner.tie");
        }
        return scoreline.isWon()
                ? messages.get("winner.you")
                : messages.get("winner.other", messages.games().name(winners.getFirst()));
    }

    /** Who won a party's round, or the whole match if that was its last. */
    public String winner(Match match, Scoreline round, Scoreline totals) {
        if (round.isEmpty()) {
            return messages.get("winner.nobody");
        }
        if (match.rounds() == 1) {
            return winner(round);
        }
        List<Nametag> winners = (match.isLastRound() ? totals : round).winners();
        String first = messages.games().name(winners.getFirst());
        if (match.isLastRound()) {
            return winners.size() > 1 ? messages.get("match.tie") : messages.get("match.won", first);
        }
        return winners.size() > 1
                ? messages.get("match.tiedRound", match.round(), match.rounds())
                : messages.get("match.wonRound", first, match.round(), match.rounds());
    }

    /** Which round of a match this is, unless it is the only one. */
    public String round(Match match) {
        return match.rounds() == 1 ? "" : messages.get("match.round", match.round(), match.rounds());
    }

    public String scoring(Scoring scoring) {
        return messages.get("scoring." + scoring);
    }

    /** Who won and by what scores, or else the level, or else nothing. A match's last round speaks for the match. */
    public String summary(RoundResult result) {
        Scoreline scoreline = result.scoreline();
        if (scoreline.isEmpty()) {
            return result.level()
                    .map(level -> messages.get("summary." + (level == Level.NONE ? "none" : "level"), level(level)))
                    .orElse("");
        }
        if (result.match().orElse(null) instanceof RoundResult.MatchResult(Match match, Scoreline totals)
                && match.isLastRound()) {
            return messages.get("summary.contest", winner(match, scoreline, totals), points(totals));
        }
        List<Scoreline.Score> ranked = scoreline.ranked();
        String points = points(scoreline);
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

    private static String points(Scoreline scoreline) {
        return scoreline.ranked().stream()
                .limit(SUMMARY_SCORES)
                .map(score -> Integer.toString(score.points()))
                .collect(Collectors.joining("–"));
    }
}
