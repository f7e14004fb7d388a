package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.mode.Solo;
import wordtray.service.round.LiveRound;

/** Finishing, discarding and dealing in every order, while the store takes nothing. */
class RoundRaceTest extends ServicesFixture {
    @ParameterizedTest
    @CsvSource({
        "finish discard deal, 1", "finish deal discard, 1", "deal finish discard, 1",
        "discard finish deal, 0", "discard deal finish, 0", "deal discard finish, 0"
    })
    void whicheverEndsARoundFirstDecides(String steps, int kept) throws SQLException {
        LiveRound round = play("ant");
        sql("CREATE TRIGGER refuse BEFORE UPDATE ON round BEGIN SELECT raise(ABORT, 'not now'); END");
        round.enter(List.of("panel"));

        for (String step : steps.split(" ")) {
            switch (step) {
                case "finish" -> round.finish();
                case "discard" -> services.rounds().discard(round.snapshot().token());
                default -> services.rounds().start(services.rounds().deal(new Solo()));
            }
        }
        sql("DROP TRIGGER refuse");
        restart();

        assertThat(history())
                .hasSize(kept)
                .allMatch(played -> played.foundWords().equals(List.of("ant", "panel")));
        assertThat(services.rounds().unfinished())
                .allMatch(left -> left.entries().isEmpty());
    }
}
