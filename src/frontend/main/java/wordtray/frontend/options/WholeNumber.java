package wordtray.frontend.options;

import picocli.CommandLine.ITypeConverter;
import wordtray.text.Messages;

/** An option's value that must lie in a range. Picocli makes converters by class, so each range is a subclass. */
public abstract class WholeNumber implements ITypeConverter<Integer> {

    private final int least;
    private final int most;

    protected WholeNumber(int least, int most) {
        this.least = least;
        this.most = most;
    }

    @Override
    public final Integer convert(String text) {
        if (!text.matches("\\d{1,10}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw Commands.refusal("option.range", least, most, Messages.excerpt(text));
        }
        return Integer.valueOf(text);
    }
}
