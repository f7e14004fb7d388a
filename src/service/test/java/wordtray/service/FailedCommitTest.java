package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.service.events.ServiceEvent;
import wordtray.service.round.LiveRound;

/** Another program is reading the database, so every statement succeeds and then the commit fails. */
class FailedCommitTest extends ServicesFixture {
    @Test
    void aFinishedRoundOutlastsTheNextDeal() throws SQLException {
        LiveRound round = play();

        whileAnotherProgramReads(() -> {
            round.resume();
            round.enter(List.of("panel"));
            round.finish();
            services.rounds().start(services.rounds().deal(new Solo()));
        });

        assertThat(history()).map(Round::foundWords).containsExactly(List.of("panel"));
    }

    @Test
    void aFinishedRoundCannotBeTakenUpOrDiscardedBeforeItIsSaved() throws SQLException {
        LiveRound round = play("ant");
        long token = round.snapshot().token();

        whileAnotherProgramReads(() -> {
            round.finish();
            assertThat(anotherCopy().rounds().unfinished()).isEmpty();
            assertThat(services.rounds().resume(token)).isEmpty();
            services.rounds().discard(token);
        });

        assertThat(history()).map(Round::foundWords).containsExactly(List.of("ant"));
    }

    @Test
    void aDiscardedRoundIsNotOfferedWhileItsDeletionWaits() throws SQLException {
        long token = play("ant").snapshot().token();
        restart();

        whileAnotherProgramReads(() -> {
            services.rounds().discard(token);
            assertThat(services.rounds().unfinished()).isEmpty();
        });

        assertThat(sql("SELECT count(*) FROM round")).isZero();
    }

    private void whileAnotherProgramReads(Runnable action) throws SQLException {
        try (Connection reader = connect();
                Statement statement = reader.createStatement()) {
            statement.execute("BEGIN");
            statement.execute("SELECT count(*) FROM round");
            action.run();
            assertThat(events).hasAtLeastOneElementOfType(ServiceEvent.StoreFailed.class);
        }
        waitAWhile();
        assertThat(events).endsWith(new ServiceEvent.SavedAtLast());
    }
}
