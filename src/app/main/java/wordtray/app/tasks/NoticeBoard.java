package wordtray.app.tasks;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.core.mode.NothingDueException;
import wordtray.frontend.ServiceTexts;
import wordtray.service.events.ServiceEvent;
import wordtray.service.log.ErrorLog;
import wordtray.text.Messages;

/** The notices above the screen. They may be added from any thread. */
public final class NoticeBoard implements Notices {
    public record Notice(String text, boolean isProblem, Optional<Runnable> undo) {
        Notice(String text, boolean isProblem) {
            this(text, isProblem, Optional.empty());
        }
    }

    private final ObservableList<Notice> notices = FXCollections.observableArrayList();
    /** The offers to undo, the latest first. Only that one is shown, and undoing it brings up the one before. */
    private final Deque<Notice> offers = new ArrayDeque<>();

    private final Set<Notice> storeFailures = new HashSet<>();

    private final ServiceTexts texts;
    private final ErrorLog log;
    private final Executor fxThread;

    /** What a screen last told the player, which whatever it says next replaces. */
    private String latest = "";

    public NoticeBoard(Messages messages, ErrorLog log, Executor fxThread) {
        this.texts = new ServiceTexts(messages);
        this.log = log;
        this.fxThread = fxThread;
    }

    public ObservableList<Notice> notices() {
        return notices;
    }

    @Override
    public void inform(String text) {
        fxThread.execute(() -> {
            withdraw(latest);
            latest = text;
            show(new Notice(text, false));
        });
    }

    @Override
    public void warn(String text) {
        add(new Notice(text, true));
    }

    @Override
    public void offerUndo(String text, Runnable undo) {
        fxThread.execute(() -> {
            withdraw(latest);
            offers.push(new Notice(text, false, Optional.of(undo)));
            showLatestOffer();
        });
    }

    @Override
    public void withdrawUndo() {
        offers.clear();
        showLatestOffer();
    }

    /** Undoes the latest deletion, and gives false if none is on offer. Use it from the JavaFX thread. */
    public boolean undo() {
        Optional<Runnable> undo = Optional.ofNullable(offers.poll()).flatMap(Notice::undo);
        showLatestOffer();
        undo.ifPresent(Runnable::run);
        return undo.isPresent();
    }

    /** Dismissing an offer to undo lets the earlier ones go too. Use it from the JavaFX thread. */
    public void dismiss(Notice notice) {
        notices.remove(notice);
        if (notice.undo().isPresent()) {
            withdrawUndo();
        }
    }

    /** A store that goes on failing is told of once on each screen, so that its notice can be dismissed. */
    public void tell(ServiceEvent event) {
        Notice notice = new Notice(texts.describe(event), event.isProblem());
        fxThread.execute(() -> {
            if (event instanceof ServiceEvent.SavedAtLast) {
                notices.removeAll(storeFailures);
                storeFailures.clear();
            }
            if (!(event instanceof ServiceEvent.StoreFailed) || storeFailures.add(notice)) {
                show(notice);
            }
        });
    }

    /** Says why some work failed. A fault of ours is logged, so keep this off the JavaFX thread. */
    public void report(Throwable failure) {
        String text = texts.explain(failure).orElseGet(() -> texts.report(failure, log));
        add(new Notice(text, !(failure instanceof NothingDueException)));
    }

    /** Reports only a fault of ours, for work that nobody is waiting for, whose bad input no longer matters. */
    void reportIfFault(Throwable failure) {
        if (texts.explain(failure).isEmpty()) {
            report(failure);
        }
    }

    /** Takes down a piece of information that no longer holds. */
    public void withdraw(String text) {
        notices.remove(new Notice(text, false));
    }

    public void clear() {
        notices.clear();
        storeFailures.clear();
        offers.clear();
    }

    private void showLatestOffer() {
        notices.removeIf(notice -> notice.undo().isPresent());
        Optional.ofNullable(offers.peek()).ifPresent(notices::add);
    }

    private void add(Notice notice) {
        fxThread.execute(() -> show(notice));
    }

    private void show(Notice notice) {
        if (!notices.contains(notice)) {
            notices.add(notice);
        }
    }
}
