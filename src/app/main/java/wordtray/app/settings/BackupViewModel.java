package wordtray.app.settings;

import java.nio.file.Path;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.frontend.ServiceTexts;
import wordtray.service.backup.BackupService;
import wordtray.text.Messages;

/** Backing up and restoring. */
public record BackupViewModel(
        BackupService backups, Tasks tasks, Notices notices, Messages messages, Navigator navigator) {

    /** What the dialog suggests. */
    public String fileName() {
        return "wordtray-backup.zip";
    }

    public void backUp(Path file) {
        tasks.waitFor(
                messages.get("backup.saving"),
                progress -> {
                    backups.backUp(file, progress);
                    return file;
                },
                saved -> notices.inform(messages.get("backup.saved", saved)),
                () -> {});
    }

    /** Home then shows whoever has arrived. */
    public void restore(Path file) {
        tasks.waitFor(
                messages.get("backup.restoring"),
                progress -> backups.restore(file, progress),
                added -> {
                    navigator.go(Destination.HOME);
                    notices.inform(new ServiceTexts(messages).describe(added));
                },
                () -> {});
    }
}
