package wordtray.tools.words;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What two public lists call profane in English, and how English inflects it. */
final class EnglishProfanity {
    private static final Pattern SURELY_PROFANE = Pattern.compile("^  ([a-z]+): 2,?$", Pattern.MULTILINE);

    private final Download cuss;
    private final Download naughty;

    EnglishProfanity(Path downloads) throws IOException {
        cuss = Download.open(downloads, "cuss");
        naughty = Download.open(downloads, "naughty-words");
    }

    Stream<String> words() throws IOException {
        return Stream.concat(
                SURELY_PROFANE.matcher(cuss.text("package/index.js")).results().map(entry -> entry.group(1)),
                Stream.of(new ObjectMapper().readValue(naughty.text("package/en.json"), String[].class)));
    }

    void writeLicences(Path folder) throws IOException {
        Files.writeString(folder.resolve("cuss.txt"), cuss.text("package/license"));
        Files.writeString(folder.resolve("naughty-words.txt"), naughty.text("package/LICENSE"));
    }

    /** More forms than English has. Those that are no words never meet the list, and so do no harm. */
    static Stream<String> forms(String word) {
        String stem = word.substring(0, word.length() - 1);
        String last = word.substring(stem.length());
        Stream<String> changed = switch (last) {
            case "e" -> Stream.of("ed", "ing").map(stem::concat);
            case "y" -> Stream.of("ies", "ied", "ier", "iest").map(stem::concat);
            default -> Stream.of("ed", "ing").map((word + last)::concat);
        };
        return Stream.concat(Stream.of("", "s", "es", "ed", "ing").map(word::concat), changed);
    }
}
