package wordtray.core.board;

/**
 * One side of a die: a letter, two letters that are used together, or a blank that no word may cross.
 *
 * @param letters folded letters, or none for a blank; a lone {@code q} means the Qu die
 */
public record Face(String letters) {

    public static final Face BLANK = new Face("");
    public static final Face QU = new Face("qu");

    public Face {
        if (letters.codePointCount(0, letters.length()) > 2) {
            throw new IllegalArgumentException("A face has at most two letters: " + letters);
        }
        letters = letters.equals("q") ? "qu" : letters;
    }

    public boolean isBlank() {
        return letters.isEmpty();
    }

    /** The face as it is printed on a die, such as {@code A} or {@code Qu}. */
    public String label() {
        if (isBlank()) {
            return "";
        }
        int first = letters.codePointAt(0);
        return Character.toString(Character.toUpperCase(first)) + letters.substring(Character.charCount(first));
    }
}
