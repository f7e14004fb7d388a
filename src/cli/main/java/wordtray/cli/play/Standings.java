package wordtray.cli.play;

import java.util.List;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Table;
import wordtray.cli.terminal.Terminal;
import wordtray.core.contest.Standing;
import wordtray.data.store.PlayedRound;
import wordtray.data.text.PlayerName;
import wordtray.data.text.Wording;

/** Prints the players' words side by side, after a challenge. */
final class Standings {
    private Standings() {}

    static void print(PlayedRound round, Terminal terminal) {
        List<Standing> standings = round.standings();
        if (standings.isEmpty()) {
            return;
        }
        Table table = new Table()
                .row(standings.stream()
                        .map(player -> Messages.say("play.standing", PlayerName.shown(player.name()), player.points()))
                        .toArray());
        int longest = standings.stream()
                .mapToInt(player -> player.claims().size())
                .max()
                .orElse(0);
        for (int line = 0; line < longest; line++) {
            int index = line;
            table.row(standings.stream()
                    .map(player -> index < player.claims().size()
                            ? cell(player.claims().get(index), round)
                            : "")
                    .toArray());
        }
        terminal.line("");
        table.lines().forEach(terminal::line);
    }

    private static String cell(Standing.Claim claim, PlayedRound round) {
        String word = round.mayShow(claim.ruling().word()) ? claim.ruling().word() : Wording.say("player.hidden");
        return word + " (" + Wording.outcome(claim, round.game().kind().rules()) + ")";
    }
}
