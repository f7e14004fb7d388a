package wordtray.app.sets;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wordtray.core.game.BoardSet;
import wordtray.core.rules.Preset;
import wordtray.lexicon.language.Language;
import wordtray.service.settings.Setting;

/**
 * All that has been typed and chosen for a set. It is kept as a setting, so it outlasts its screen and the window.
 *
 * @param source the token of the saved set that it started from
 */
public record SetDraft(OptionalLong source, Language language, Preset game, boolean clues, String name, String text) {
    static final Setting<Optional<SetDraft>> KEPT = new Setting<>(
            "draft-set",
            Optional.empty(),
            text -> Optional.of(parse(text)),
            draft -> draft.map(SetDraft::format).orElse(""));

    /** How a file that was exported begins. */
    private static final Pattern EXPORTED = Pattern.compile("\\A#wordtray-set:(\\S+) (\\S+) (true|false) ?(.*)\\R");

    private static final Pattern FORMAT = Pattern.compile("(?s)(\\d{0,18}) (\\S+) (\\S+) (true|false) ([^\n]*)\n(.*)");

    static SetDraft blank(Language language, Preset game, boolean clues) {
        return new SetDraft(OptionalLong.empty(), language, game, clues, "", "");
    }

    static SetDraft of(BoardSet set) {
        return new SetDraft(
                OptionalLong.of(set.token()),
                Language.of(set.language()),
                set.game(),
                set.clues(),
                set.name(),
                set.text());
    }

    /** This draft with a file's list. A file that was exported brings its name, language and tray too. */
    SetDraft withFile(String fileName, String content) {
        Matcher head = EXPORTED.matcher(content);
        if (!head.lookingAt()) {
            return new SetDraft(
                    source, language, game, clues, name.isBlank() ? fileName : name, content.replaceAll("\\R", "\n"));
        }
        return new SetDraft(
                OptionalLong.empty(),
                Language.find(head.group(1)).orElse(language),
                Preset.named(head.group(2)).orElse(game),
                Boolean.parseBoolean(head.group(3)),
                head.group(4),
                content.substring(head.end()).replaceAll("\\R", "\n"));
    }

    /** The text of a file that {@link #withFile} reads, and that is a plain list to any other program. */
    String exported() {
        return String.join(" ", "#wordtray-set:" + language.tag(), game.name(), Boolean.toString(clues), name) + "\n"
                + text;
    }

    boolean isBlank() {
        return name.isBlank() && text.isBlank();
    }

    private String format() {
        String token = source.isPresent() ? Long.toString(source.getAsLong()) : "";
        return String.join(" ", token, language.tag(), game.name(), Boolean.toString(clues), name.replace('\n', ' '))
                + "\n" + text;
    }

    private static Optional<SetDraft> parse(String kept) {
        Matcher parts = FORMAT.matcher(kept);
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(new SetDraft(
                parts.group(1).isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(parts.group(1))),
                Language.find(parts.group(2)).orElseGet(Language::english),
                Preset.named(parts.group(3)).orElse(Preset.CLASSIC),
                Boolean.parseBoolean(parts.group(4)),
                parts.group(5),
                parts.group(6)));
    }
}
