package wordtray.core.craft;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Boards that hold some targets between them, and the targets that no board of their size can. */
public record Cover(List<TargetBoard> boards, List<Misfit> misfits) {
    public static final Cover NONE = new Cover(List.of(), List.of());

    public record Misfit(Target target, Reason reason) {}

    public enum Reason {
        TOO_LONG,
        /** The rules read the Q die only as QU. */
        LONE_Q,
        FILTERED
    }

    /** Whether a larger tray would take a word that this one left out. */
    public boolean needsLargerTray() {
        return misfits.stream().anyMatch(misfit -> misfit.reason() == Reason.TOO_LONG);
    }

    /**
     * These boards with other clues, if they hold just these words, or were made for a list of which the rest did not
     * fit.
     */
    public Optional<Cover> withCluesOf(List<Target> targets) {
        Map<String, Target> byWord =
                targets.stream().collect(Collectors.toMap(Cover::key, target -> target, (first, _) -> first));
        Set<String> own = Stream.concat(
                        boards.stream().flatMap(made -> made.targets().stream()),
                        misfits.stream().map(Misfit::target))
                .map(Cover::key)
                .collect(Collectors.toSet());
        return Optional.of(this)
                .filter(_ -> own.equals(byWord.keySet()))
                .map(_ -> new Cover(
                        boards.stream()
                                .map(made -> new TargetBoard(
                                        made.board(),
                                        made.targets().stream()
                                                .map(target -> byWord.getOrDefault(key(target), target))
                                                .toList()))
                                .toList(),
                        misfits));
    }

    /** Those of some targets that are on none of the boards. */
    public List<Target> lacks(List<Target> targets) {
        Set<String> laid = boards.stream()
                .flatMap(made -> made.targets().stream())
                .map(Cover::key)
                .collect(Collectors.toSet());
        return targets.stream().filter(target -> !laid.contains(key(target))).toList();
    }

    private static String key(Target target) {
        return target.word().toLowerCase(Locale.ROOT);
    }

    /** This cover with one of its boards, counted from 0, replaced by another. */
    public Cover with(int index, TargetBoard made) {
        List<TargetBoard> all = new ArrayList<>(boards);
        all.set(index, made);
        return new Cover(List.copyOf(all), misfits);
    }
}
