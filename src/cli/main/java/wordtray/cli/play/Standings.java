package wordtray.cli.play;

import java.util.List;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.terminal.TextTable;
import wordtray.core.mode.Round;
import wordtray.core.scoring.Standing;
import wordtray.text.Messages;

/** Prints the players' words side by side, after a challenge. */
final class Standings {
    private Standings() {}

    static void print(Round round, Terminal terminal) {
        List<Standing> standings = round.standings();
        if (standings.isEmpty()) {
            return;
        }
        TextTable table = new TextTable()
                .row(standings.stream()
                        .map(player -> terminal.messages()
                                .get(
                                        "play.standing",
                                        terminal.messages().games().name(player.who()),
                                        player.points()))
                        .toArray());
        int longest = standings.stream()
                .mapToInt(player -> player.claims().size())
                .max()
                .orElse(0);
        for (int line = 0; line < longest; line++) {
            int index = line;
            table.row(standings.stream()
                    .map(player -> index < player.claims().size()
                            ? cell(player.claims().get(index), round, terminal.messages())
                            : "")
                    .toArray());
        }
        terminal.line("");
        table.lines().forEach(terminal::line);
    }

    private static String cell(Standing.Claim claim, Round round, Messages messages) {
        String word = round.mayShow(claim.ruling().word()) ? claim.ruling().word() : messages.get("player.hidden");
        return word + " (" + messages.games().outcome(claim, round.game().kind().rules()) + ")";
    }
}
