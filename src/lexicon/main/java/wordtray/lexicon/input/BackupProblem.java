package wordtray.lexicon.input;

/** Why a backup cannot be made or restored. */
public sealed interface BackupProblem extends Problem {
    record NotABackup() implements BackupProblem {}

    record CutShort() implements BackupProblem {}

    record Damaged() implements BackupProblem {}

    record Newer() implements BackupProblem {}

    record TooLarge(int megabytes) implements BackupProblem {}
}
