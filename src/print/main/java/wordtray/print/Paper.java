package wordtray.print;

import java.util.Locale;
import java.util.Set;

/** A size of paper, in points. */
public enum Paper {
    A4(595.28f, 841.89f),
    LETTER(612, 792);

    private static final Set<String> LETTER_REGIONS =
            Set.of("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE");

    private final float width;
    private final float height;

    Paper(float width, float height) {
        this.width = width;
        this.height = height;
    }

    public static Paper usualIn(Locale locale) {
        return LETTER_REGIONS.contains(locale.getCountry()) ? LETTER : A4;
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }
}
