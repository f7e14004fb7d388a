package wordtray.app.party;

import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.util.Subscription;
import wordtray.app.scene.Nodes;

/** Holds whichever page a party is on. From the first shake, it fills the screen for the whole room to see. */
public final class PartyPane extends BorderPane {
    private boolean filled;

    public PartyPane(PartyViewModel model, Node requests, Function<PartyViewModel.Page, Node> pages) {
        setBottom(requests);
        Nodes.whileShown(this, scene -> {
            Stage stage = (Stage) scene.getWindow();
            boolean was = stage.isFullScreen();
            Subscription following = model.follow();
            Subscription paging = model.page().subscribe(page -> {
                setCenter(null);
                setCenter(pages.apply(page));
                if (page != PartyViewModel.Page.LOBBY && !filled) {
                    filled = true;
                    setFullScreen(stage, true);
                }
            });
            return paging.and(following).and(() -> {
                if (filled) {
                    setFullScreen(stage, was);
                }
            });
        });
    }

    /** Windows paints a window as soon as it is resized, and a page is in the middle of being added or removed. */
    private static void setFullScreen(Stage stage, boolean full) {
        Platform.runLater(() -> stage.setFullScreen(full));
    }
}
