package wordtray.frontend.options;

import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import wordtray.lexicon.language.Language;
import wordtray.text.Messages;

/** The command-line option that names a language. */
public final class LanguageOption {
    @Option(
            names = "--language",
            paramLabel = "TAG",
            converter = Tags.class,
            completionCandidates = Tags.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private @Nullable Language language;

    public Optional<Language> named() {
        return Optional.ofNullable(language);
    }

    /** Commands whose output a program may read give the same results on every machine. */
    public Language orEnglish() {
        return named().orElseGet(Language::english);
    }

    static final class Tags implements ITypeConverter<Language>, Iterable<String> {
        @Override
        public Language convert(String text) {
            return Language.find(text)
                    .orElseThrow(
                            () -> Commands.refusal("option.language", String.join(", ", this), Messages.excerpt(text)));
        }

        @Override
        public Iterator<String> iterator() {
            return Language.tags().iterator();
        }
    }
}
