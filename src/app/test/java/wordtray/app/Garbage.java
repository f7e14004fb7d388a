package wordtray.app;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import org.testfx.util.WaitForAsyncUtils;

/** A player takes their time, and a binding that nothing holds is collected meanwhile. This does the same. */
final class Garbage {
    private final Set<Node> met = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean kept;

    /** For a walk that only looks at screens, where a collection at each would take minutes. */
    void keep() {
        kept = true;
    }

    /** Bindings come with controls, so it saves the time where none has come since the last collection. */
    void collect(Scene scene) {
        if (!kept && WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> meet(scene.getRoot())))) {
            System.gc();
        }
    }

    /** Marks every control of a tree as met, and says whether any was new. */
    private boolean meet(Node node) {
        boolean isNew = node.isFocusTraversable() && met.add(node);
        if (node instanceof Parent parent) {
            for (Node child : parent.getChildrenUnmodifiable()) {
                isNew |= meet(child);
            }
        }
        return isNew;
    }
}
