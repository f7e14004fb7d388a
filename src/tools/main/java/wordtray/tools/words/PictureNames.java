package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wordtray.lexicon.language.Language;

/** What CLDR's translators call the emoji of animals, food, places, pastimes and things. */
final class PictureNames {
    private static final Set<String> GROUPS =
            Set.of("Animals & Nature", "Food & Drink", "Travel & Places", "Activities", "Objects");
    private static final String GROUP = "# group: ";
    private static final Pattern PICTURE = Pattern.compile("[0-9A-F ]+; [a-z-]+ +# (\\S+) .*");
    private static final Pattern NAME = Pattern.compile("<annotation cp=\"([^\"]+)\" type=\"tts\"[^>]*>([^<↑]+)<");

    private final Download cldr;
    private final Set<String> pictures = new HashSet<>();

    PictureNames(Path downloads) throws IOException {
        cldr = Download.open(downloads, "unicode-cldr-core");
        String group = "";
        for (String line : Download.open(downloads, "unicode-data")
                .text("./usr/share/unicode/emoji/emoji-test.txt")
                .lines()
                .toList()) {
            group = line.startsWith(GROUP) ? line.substring(GROUP.length()) : group;
            Matcher picture = PICTURE.matcher(line);
            if (GROUPS.contains(group) && picture.matches()) {
                pictures.add(picture.group(1));
            }
        }
    }

    /** Each picture's name, by its emoji. */
    Map<String, String> in(Language language) {
        Map<String, String> names = new TreeMap<>();
        // CLDR's plain Portuguese is Brazil's, and Portugal's file has only what differs.
        for (String file : language.tag().equals("pt")
                ? List.of("pt", "pt_PT")
                : List.of(language.locale().getLanguage())) {
            NAME.matcher(cldr.text("./usr/share/unicode/cldr/common/annotations/" + file + ".xml"))
                    .results()
                    .filter(name -> pictures.contains(name.group(1)))
                    .forEach(name -> names.put(name.group(1), name.group(2)));
        }
        return names;
    }
}
