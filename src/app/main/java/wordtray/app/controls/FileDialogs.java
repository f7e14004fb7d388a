package wordtray.app.controls;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.stage.FileChooser;

/** The system's dialogs for files, over the window of some node. */
public final class FileDialogs {
    private FileDialogs() {}

    public static Optional<Path> open(Node owner, String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showOpenDialog(owner.getScene().getWindow()))
                .map(File::toPath);
    }

    /** The suggested name's extension is added to a name that has none. */
    public static Optional<Path> save(Node owner, String title, String name) {
        String extension = name.substring(name.lastIndexOf('.'));
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(name);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(extension.substring(1).toUpperCase(Locale.ROOT), "*" + extension));
        return Optional.ofNullable(chooser.showSaveDialog(owner.getScene().getWindow()))
                .map(file -> {
                    File named = new File(file + extension);
                    // The dialog has not asked about replacing the longer name.
                    return (file.getName().contains(".") || named.exists() ? file : named).toPath();
                });
    }
}
