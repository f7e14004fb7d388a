package wordtray.app.entry;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.text.Messages;

/** The tick or cross that goes with every verdict, so that colour never speaks alone. */
public final class VerdictMark {
    private static final PseudoClass ACCEPTED = PseudoClass.getPseudoClass("accepted");
    private static final PseudoClass REJECTED = PseudoClass.getPseudoClass("rejected");

    private VerdictMark() {}

    /** Sets the icon for an entry, and styles the node that holds it. With no entry, it clears both. */
    public static void show(@Nullable EntryRow row, FontIcon icon, Node holder, Messages messages) {
        holder.pseudoClassStateChanged(ACCEPTED, row != null && row.isAccepted());
        holder.pseudoClassStateChanged(REJECTED, row != null && !row.isAccepted());
        icon.setVisible(row != null);
        icon.setAccessibleText(messages.get(row != null && row.isAccepted() ? "review.accepted" : "review.rejected"));
        icon.setIconCode(row != null && row.isAccepted() ? Feather.CHECK : Feather.X);
    }
}
