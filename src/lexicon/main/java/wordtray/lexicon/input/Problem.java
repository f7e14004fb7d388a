package wordtray.lexicon.input;

/** What is wrong with something that a player gave. */
public sealed interface Problem
        permits BackupProblem,
                BoardProblem,
                CodeProblem,
                DiceProblem,
                FileProblem,
                ListProblem,
                NameProblem,
                PrintProblem {}
