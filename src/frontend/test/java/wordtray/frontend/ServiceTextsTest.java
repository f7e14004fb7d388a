package wordtray.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.StoreException;
import wordtray.text.Messages;

class ServiceTextsTest {
    private final ServiceTexts texts = new ServiceTexts(Messages.forTerminal());

    @ParameterizedTest
    @EnumSource
    void aStoreThatFailsIsNamed(StoreException.Reason reason) {
        StoreException failure = new StoreException(new DataFolder("games"), reason, new IOException("no"));

        assertThat(texts.explain(failure).orElseThrow()).contains("games").doesNotContain(reason.name());
    }
}
