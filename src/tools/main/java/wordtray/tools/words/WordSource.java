package wordtray.tools.words;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.words.Folding;

/** Where the words of each language but English come from, and which of them will do. */
enum WordSource {
    FR("an-array-of-french-words-2.0.0.tgz", "037dd0983a4cb18c9d5226b0fdad7943d8f1d562f0a5a5b50b2b989f06f347f2"),
    ES("an-array-of-spanish-words-2.0.0.tgz", "a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978"),
    DE("tanglet-data_1.6.3-2_all.deb", "dd40a490b2bf6b628dc4cc1a1a070dc7c6a284fa43b53d18f900aa5708d7e9ff"),
    NL("wdutch_1%3a2.20.19-2_all.deb", "79dc0dbbd9b3e029ba84423a804c635aca87105521962f9b4c3023399c94dc35"),
    PT("wportuguese_20220621-1_all.deb", "82d6aeca20d072bbe962db68e4c50d3cce76ecb12295608692dff4638daec2a0");

    private final String archive;
    private final String sha256;

    WordSource(String archive, String sha256) {
        this.archive = archive;
        this.sha256 = sha256;
    }

    String tag() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The words as they are written, without the names and the abbreviations that capitals give away. */
    Stream<String> words(Path downloads) throws IOException {
        Download download = Download.open(downloads.resolve(archive), sha256);
        return switch (this) {
            case FR, ES -> Stream.of(new ObjectMapper().readValue(download.text("package/index.json"), String[].class));
            case DE -> german(download.unzipped("./usr/share/tanglet/gamedata/de/words"));
            case NL -> dutch(uncapitalised(download.text("./usr/share/dict/dutch")));
            case PT -> portuguese(uncapitalised(download.text("./usr/share/dict/portuguese")));
        };
    }

    /** A line is the word in capitals, and then its spellings unless that is the same in small letters. */
    private static Stream<String> german(String text) {
        return text.lines()
                .flatMap(line -> line.contains(" ")
                        ? Stream.of(line.split(" ")).skip(1)
                        : Stream.of(line.toLowerCase(Locale.ROOT)))
                .filter(word -> word.chars().skip(1).noneMatch(Character::isUpperCase));
    }

    /** Any Dutch word may take acute accents for stress, which makes no new spelling of it. */
    private static Stream<String> dutch(Set<String> words) {
        return words.stream().filter(word -> !word.matches(".*[áéíóú].*") || !words.contains(Folding.PLAIN.fold(word)));
    }

    /** The list has stems such as "tirá", which only stand before a pronoun, as in "tirá-lo". */
    private static Stream<String> portuguese(Set<String> words) {
        return words.stream()
                .filter(word -> !word.matches(".{3,}[áê]")
                        || !words.contains(word.replaceFirst("á$", "ar").replaceFirst("ê$", "er")));
    }

    private static Set<String> uncapitalised(String text) {
        return text.lines()
                .filter(word -> word.chars().noneMatch(Character::isUpperCase))
                .collect(Collectors.toSet());
    }
}
