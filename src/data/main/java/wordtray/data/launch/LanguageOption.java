package wordtray.data.launch;

import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import wordtray.data.language.Language;
import wordtray.data.text.Wording;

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
            String tag = text.toLowerCase(Locale.ROOT);
            if (!Language.tags().contains(tag)) {
                throw new TypeConversionException(
                        Wording.say("option.language", String.join(", ", this), Wording.excerpt(text)));
            }
            return new Language(tag);
        }

        @Override
        public Iterator<String> iterator() {
            return Language.tags().iterator();
        }
    }
}
