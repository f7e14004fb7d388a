package wordtray.text;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import wordtray.core.history.RoundResult;
import wordtray.core.party.Award;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.party.TargetReport;
import wordtray.core.players.Nametag;
import wordtray.core.players.Side;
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
            return messages.get("winner.tie", messages.games().names(winners));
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
        if (match.scoring() == Scoring.CLASS) {
            Scoreline counted = match.isLastRound() ? totals : round;
            int found = counted.pointsOf(Side.TEAM);
            return messages.get("winner.class", found, found + counted.pointsOf(Side.BOARD));
        }
        if (match.rounds() == 1) {
            return winner(round);
        }
        List<Nametag> winners = totals.winners();
        return match.isLastRound()
                ? messages.get(
                        winners.size() > 1 ? "match.tie" : "match.won",
                        messages.games().names(winners))
                : roundWinner(match, round);
    }

    /** Who won one round of several, which has players. */
    public String roundWinner(Match match, Scoreline round) {
        List<Nametag> winners = round.winners();
        return messages.get(
                winners.size() > 1 ? "match.tiedRound" : "match.wonRound",
                messages.games().names(winners),
                match.round(),
                match.rounds());
    }

    /** Which round of a match this is, unless it is the only one. */
    public String round(Match match) {
        return match.rounds() == 1 ? "" : messages.get("match.round", match.round(), match.rounds());
    }

    public String awardTitle(Award award) {
        return messages.get("award." + award.kind());
    }

    /** What an award is for. */
    public String awardReason(Award award) {
        return switch (award.kind()) {
            case LONGEST_WORD, OWN_BEST -> award.word();
            case COMEBACK -> messages.get("award.places", award.count());
            case GOOD_SPORT -> messages.get("award.rounds", award.count());
            case FAST_START -> messages.get("award.early", award.count());
            case GREAT_MINDS -> messages.get("award.shared", award.count());
            case ONLY_FINDER, MOST_WORDS -> messages.get("award.words", award.count());
        };
    }

    /** Who has won matches this evening, the most first, or nothing if nobody has. */
    public String wins(Seats seats) {
        String tally = seats.all().stream()
                .filter(seat -> seat.wins() > 0)
                .sorted(Comparator.comparingInt(Seat::wins).reversed())
                .map(seat -> messages.games().name(seat.who()) + " (" + seat.wins() + ")")
                .collect(Collectors.joining(" · "));
        return tally.isEmpty() ? "" : messages.get("match.wins", tally);
    }

    /** How a pupil did on one target: their first few wrong spellings, and then a tick if they found it. */
    public String mark(TargetReport.Mark mark, int mostTries) {
        String tried = mark.tried().stream().limit(mostTries).collect(Collectors.joining(", "));
        if (tried.isEmpty()) {
            return mark.found() ? "✓" : "–";
        }
        return mark.found() ? tried + " → ✓" : tried;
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
        if (result.match().orElse(null) instanceof RoundResult.MatchResult(Match match, Scoreline totals)) {
            if (match.scoring() == Scoring.CLASS) {
                return winner(match, scoreline, totals);
            }
            if (match.isLastRound()) {
                return messages.get("summary.contest", winner(match, scoreline, totals), points(totals));
            }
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
