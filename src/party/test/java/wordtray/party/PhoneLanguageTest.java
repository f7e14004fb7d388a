package wordtray.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhoneLanguageTest extends HostingFixture {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"de-AT,en;q=0.8 | de", "ja, ru;q=0.5, fr;q=0.7 | fr", "pt-BR | pt", "ja | en", "*;q=x,,; | en"})
    void thePageIsInTheBrowsersFirstLanguageThatTheGameHas(String accepted, String tag)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://" + site() + "/texts.json"))
                .header("Accept-Language", accepted)
                .build();
        String texts =
                client.send(request, HttpResponse.BodyHandlers.ofString()).body();

        assertThat(texts).contains("\"language\":\"" + tag + "\"");
        assertThat(texts.contains("Room code")).isEqualTo(tag.equals("en"));
    }

    @Test
    void eachPhoneHearsItsOwnLanguage() {
        List<TestPhone> phones = Stream.of("ru", "xx")
                .map(tag -> new TestPhone(client, site(), "http://" + site(), tag)
                        .say("{'type':'join','code':'%s','name':'%s'}".formatted(room().code(), tag)))
                .toList();
        phones.forEach(phone -> phone.next("view"));
        shake();

        assertThat(phones.getFirst().view("shaking").get("rules").asText()).contains("букв");
        assertThat(phones.getLast().view("shaking").get("rules").asText()).isEqualTo("Words of 3 letters or more");
    }
}
