package wordtray.frontend;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Optional;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Remark;
import wordtray.service.backup.BackupService;
import wordtray.service.events.ServiceEvent;
import wordtray.service.log.ErrorLog;
import wordtray.service.party.HostingException;
import wordtray.store.disk.Recovery;
import wordtray.store.disk.StoreException;
import wordtray.text.Messages;

/** Says what has gone wrong in the services, or what they have to tell, in one line that names the cause. */
public record ServiceTexts(Messages messages) {

    /** Gives nothing for a fault of ours, which a player can do nothing about. */
    public Optional<String> explain(Throwable failure) {
        return switch (failure) {
            case StoreException problem -> Optional.of(describe(problem));
            case HostingException problem ->
                Optional.of(messages.get("hosting." + problem.reason(), problem.address(), problem.port()));
            default -> messages.problems().explain(failure);
        };
    }

    /** Logs a fault of ours, and says where. */
    @Blocking
    public String report(Throwable fault, ErrorLog log) {
        return log.report(fault)
                .map(file -> messages.get("error.logged", file))
                .orElseGet(
                        () -> messages.get("error.unlogged", fault, log.folder().name()));
    }

    public String describe(ServiceEvent event) {
        return switch (event) {
            case ServiceEvent.StoreFailed(StoreException cause) -> describe(cause);
            case ServiceEvent.SavedAtLast _ -> messages.get("store.savedAtLast");
            case ServiceEvent.Recovered(Recovery.Replaced replaced) -> describe(replaced);
            case ServiceEvent.Recovered(Recovery.Repaired(Path setAside, int lost)) ->
                messages.get(lost == 0 ? "store.repaired" : "store.repaired.lost", setAside, lost);
            case ServiceEvent.KeptBackup(Path file) -> messages.get("store.keptBackup", file);
            case ServiceEvent.FileRead(Remark remark) -> messages.problems().describe(remark);
            case ServiceEvent.FellBack(Import.Kind kind, InputException cause) ->
                messages.get("fallback." + kind, messages.problems().describe(cause));
        };
    }

    public String describe(BackupService.Restored added) {
        return messages.get("backup.restored", added.players(), added.rounds(), added.sets(), added.imports());
    }

    private String describe(StoreException failure) {
        String folder = failure.folder().name();
        return switch (failure.reason()) {
            case NEWER_VERSION -> messages.get("store.newer", failure.folder().database());
            case BUSY, READ_ONLY, DISK_FULL, DISK_ERROR, CANNOT_OPEN, DAMAGED, UNEXPECTED ->
                messages.get("store.failed", folder, messages.get("store." + failure.reason()));
            case OTHER ->
                messages.get(
                        "store.failed",
                        folder,
                        messages.problems().cause(requireNonNullElse(failure.getCause(), failure)));
        };
    }

    private String describe(Recovery.Replaced recovery) {
        Optional<String> madeAt = recovery.backupMadeAt().map(messages::dateAndTime);
        return recovery.setAside()
                .map(file -> madeAt.map(when -> messages.get("store.restored", file, when))
                        .orElseGet(() -> messages.get("store.restarted", file)))
                .orElseGet(() -> madeAt.map(when -> messages.get("store.vanished", when))
                        .orElseGet(() -> messages.get("store.vanishedForGood")));
    }
}
