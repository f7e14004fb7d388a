package wordtray.text;

import java.util.Optional;
import java.util.stream.Collectors;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Inflection;
import wordtray.lexicon.language.Reading;
import wordtray.lexicon.language.Sense;

/** The part of {@link Messages} that stands round a word's meanings. */
public final class MeaningTexts {
    private final Messages messages;

    MeaningTexts(Messages messages) {
        this.messages = messages;
    }

    /** Such as "plural of mouse". */
    public String origin(Inflection origin) {
        return messages.get("meaning.origin." + origin.name().replace(' ', '-'), origin.base());
    }

    /** A sense's part of speech, and its origin unless that is the same for all the senses. */
    public String label(Sense sense, Definition of) {
        return label(
                sense.part(), sense.origin().filter(_ -> of.origin().isEmpty()).map(this::origin));
    }

    /** A sense that stands alone. */
    public String whole(Sense sense) {
        return messages.get("meaning.clue", label(sense.part(), sense.origin().map(this::origin)), sense.gloss());
    }

    public String clue(Definition.Clue clue) {
        Optional<String> form = clue.inflection().map(name -> messages.get("meaning.form." + name.replace(' ', '-')));
        return messages.get("meaning.clue", label(clue.part(), form), clue.gloss());
    }

    /** Where the senses come from. */
    public String sources(Definition definition) {
        return messages.get(
                "meaning.sources",
                definition.sources().stream()
                        .map(source -> messages.get("meaning.source." + source))
                        .collect(Collectors.joining(", ")));
    }

    /** Such as "verb, form of manger; noun", or nothing. */
    public String grammar(Definition definition) {
        return definition.grammar().stream()
                .map(one -> label(one.part(), one.origin().map(this::origin)))
                .collect(Collectors.joining("; "));
    }

    /** Why there are no senses. */
    public String absence(Definition definition) {
        return messages.get("meaning." + definition.absence());
    }

    private String label(String part, Optional<String> origin) {
        if (part.equals(Reading.UNKNOWN_PART)) {
            return origin.orElse("");
        }
        String name = messages.get("meaning.part." + part);
        return origin.map(text -> messages.get("meaning.label", name, text)).orElse(name);
    }
}
