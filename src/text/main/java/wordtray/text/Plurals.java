package wordtray.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a language's words agree with a whole number. The JDK's own patterns can only compare one with a limit. */
enum Plurals {
    ONE,
    ZERO_AND_ONE,
    POLISH,
    RUSSIAN;

    private static final Pattern FORMS = Pattern.compile("\\{(\\d),plural,([^{}]*)}");

    /** Replaces each <code>{0,plural,point|points}</code> with the form that suits its argument. */
    String choose(String pattern, Object... arguments) {
        return FORMS.matcher(pattern).replaceAll(forms -> {
            long count = ((Number) arguments[Integer.parseInt(forms.group(1))]).longValue();
            return Matcher.quoteReplacement(forms.group(2).split("\\|", -1)[form(count)]);
        });
    }

    /** Which form, from 0: singular and plural, or in Polish and Russian one, few and many. */
    private int form(long count) {
        long unit = count % 100 / 10 == 1 ? 0 : count % 10;
        int fewOrMany = unit >= 2 && unit <= 4 ? 1 : 2;
        return switch (this) {
            case ONE -> count == 1 ? 0 : 1;
            case ZERO_AND_ONE -> count <= 1 ? 0 : 1;
            case POLISH -> count == 1 ? 0 : fewOrMany;
            case RUSSIAN -> unit == 1 ? 0 : fewOrMany;
        };
    }
}
