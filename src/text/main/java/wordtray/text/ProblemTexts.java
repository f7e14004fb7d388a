package wordtray.text;

import static wordtray.text.Messages.excerpt;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import wordtray.core.board.Board;
import wordtray.core.craft.Cover;
import wordtray.core.mode.NothingDueException;
import wordtray.core.mode.SetGoneException;
import wordtray.core.words.SearchLimitException;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.input.BackupProblem;
import wordtray.lexicon.input.BoardProblem;
import wordtray.lexicon.input.CodeProblem;
import wordtray.lexicon.input.DiceProblem;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.NameProblem;
import wordtray.lexicon.input.PrintProblem;
import wordtray.lexicon.input.Problem;
import wordtray.lexicon.input.Remark;

/** The part of {@link Messages} that says what has gone wrong, each in one line that names the cause. */
public final class ProblemTexts {
    private final Messages messages;

    ProblemTexts(Messages messages) {
        this.messages = messages;
    }

    /** Explains a failure of the game or of a player's input, and gives nothing for any other. */
    public Optional<String> explain(Throwable failure) {
        return switch (failure) {
            case InputException problem -> Optional.of(describe(problem));

            case SearchLimitException _ -> Optional.of(messages.get("search.limit"));
            case SetGoneException _ -> Optional.of(messages.get("set.gone"));
            case NothingDueException _ -> Optional.of(messages.get("practice.none"));
            default -> Optional.empty();
        };
    }

    public String describe(InputException failure) {
        String problem = describe(failure.problem());
        return failure.location().map(where -> at(where, problem)).orElse(problem);
    }

    public String at(Location where, String problem) {
        String place = switch (where) {
            case Location.File(String name) -> name;
            case Location.Line(String file, long number) -> messages.get("where.line", file, number);
            case Location.BoardText(String text) -> messages.get("where.board", excerpt(text.strip()));
        };
        return messages.get("where.source", place, problem);
    }

    public String describe(Cover.Misfit misfit) {
        return messages.get("misfit." + misfit.reason(), excerpt(misfit.target().written()));
    }

    public String describe(TargetList.LeftOut left) {
        return messages.get("leftOut." + left.reason(), excerpt(left.text()), TargetList.LONGEST_CLUE);
    }

    public String describe(Remark remark) {
        return switch (remark) {
            case Remark.FoundInFolder(String file) -> messages.get("file.found", file);

            case Remark.TookDice(String file, int dice, int side) -> messages.get("import.dice", file, dice, side);
            case Remark.WrongCount(String file, long stated, long found) ->
                messages.get("words.count", file, stated, found);
            case Remark.SkippedTitles(String file, int titles, String first) ->
                messages.get("words.title", file, excerpt(first), titles - 1);
            case Remark.SkippedEntries(String file, int entries, String example) ->
                messages.get("words.skipped", file, entries, excerpt(example));
            case Remark.TookColumn(String file, int column, long left, long line) ->
                messages.get("words.column", file, column, left, line);
            case Remark.TookLeadingWords(String file, long left, long line) ->
                messages.get("words.leading", file, left, line);
            case Remark.MergedWords(String file, int words, String one, String other) ->
                messages.get("words.merged", file, words - 1, excerpt(one), excerpt(other));
            case Remark.TookTwoSets(String file) -> messages.get("dice.twoSets", file);
            case Remark.SkippedBoardTitle(String title) -> messages.get("board.title", excerpt(title));
            case Remark.TookFirstRow(String row, int rows, int columns) ->
                messages.get("board.firstRow", excerpt(row), rows, columns);
        };
    }

    /** Why a file could not be written. Java gives only the file's name for the commonest causes. */
    public String cause(Throwable failure) {
        return switch (failure) {
            case AccessDeniedException _ -> messages.get("write.denied");
            case NoSuchFileException _ -> messages.get("write.noFolder");
            case FileAlreadyExistsException _ -> messages.get("write.notFolder");
            case FileSystemException other when other.getReason() != null -> String.valueOf(other.getReason());
            default -> String.valueOf(failure.getMessage());
        };
    }

    private String describe(NameProblem problem) {
        return switch (problem) {
            case NameProblem.TooLong(int limit) -> messages.get("name.long", limit);
            case NameProblem.ControlCharacter _ -> messages.get("name.control");
            case NameProblem.ListUnnamed _ -> messages.get("import.unnamed");
            case NameProblem.PlayerUnnamed _ -> messages.get("name.missing");
            case NameProblem.Taken(String name) -> messages.get("name.taken", name);
            case NameProblem.NoSuchPlayer(String name, List<String> names) ->
                messages.get("name.unknown", name, String.join(", ", names));
        };
    }

    private String describe(BackupProblem problem) {
        return switch (problem) {
            case BackupProblem.NotABackup _ -> messages.get("backup.foreign");
            case BackupProblem.CutShort _ -> messages.get("backup.cutShort");
            case BackupProblem.Damaged _ -> messages.get("backup.damaged");
            case BackupProblem.Newer _ -> messages.get("backup.newer");
            case BackupProblem.TooLarge(int megabytes) -> messages.get("backup.large", megabytes);
        };
    }

    private String describe(Problem problem) {
        return switch (problem) {
            case FileProblem file -> describe(file);
            case BoardProblem board -> describe(board);
            case CodeProblem code -> describe(code);
            case DiceProblem.WrongFaces(int faces) -> messages.get("dice.faces", faces);
            case DiceProblem.WrongCount(int dice) -> messages.get("dice.count", dice);
            case DiceProblem.Unknown(String name, List<String> builtIn) ->
                messages.get("dice.unknown", name, String.join(", ", builtIn));
            case ListProblem list -> describe(list);
            case PrintProblem.NoGlyph(String character, String text) ->
                messages.get("print.noGlyph", character, excerpt(text));
            case PrintProblem.LongTitle(int limit) -> messages.get("print.longTitle", limit);
            case NameProblem name -> describe(name);
            case BackupProblem backup -> describe(backup);
        };
    }

    private String describe(ListProblem problem) {
        return switch (problem) {
            case ListProblem.NoWords _ -> messages.get("words.none");
            case ListProblem.TooManyWords(int limit) -> messages.get("words.many", limit);

            case ListProblem.BrokenTable _ -> messages.get("words.table");
            case ListProblem.OutOfMemory _ -> messages.get("words.memory");
        };
    }

    private String describe(FileProblem problem) {
        return switch (problem) {
            case FileProblem.Missing _ -> messages.get("file.missing");
            case FileProblem.Folder _ -> messages.get("file.folder");
            case FileProblem.Denied _ -> messages.get("file.denied");
            case FileProblem.Unreadable(IOException cause) -> messages.get("file.unreadable", cause(cause));
            case FileProblem.Unwritable(IOException cause) -> messages.get("file.unwritable", cause(cause));
            case FileProblem.Empty _ -> messages.get("file.empty");
            case FileProblem.TooLarge(int megabytes) -> messages.get("file.large", megabytes);
            case FileProblem.Markup(String format) -> messages.get("file.markup", format);
            case FileProblem.LongEntry(int limit) -> messages.get("file.longEntry", limit);
            case FileProblem.ManyMarks(int limit) -> messages.get("file.manyMarks", limit);
            case FileProblem.Office _ -> messages.get("file.office");
            case FileProblem.NotText _ -> messages.get("file.notText");
            case FileProblem.ImportsUnusable(IOException cause) -> messages.get("import.failed", cause(cause));
        };
    }

    private String describe(BoardProblem problem) {
        return switch (problem) {
            case BoardProblem.Empty _ -> messages.get("board.empty");
            case BoardProblem.TooLarge _ -> messages.get("board.large", Board.MAX_CELLS);
            case BoardProblem.BadFace(String text) -> messages.get("face.bad", excerpt(text));
            case BoardProblem.Ragged rows ->
                messages.get("board.ragged", rows.shortRow(), rows.shortLength(), rows.longRow(), rows.longLength());
            case BoardProblem.NotSquare(int dice) -> messages.get("board.notSquare", dice);
            case BoardProblem.AmbiguousQu(String row) -> messages.get("board.whichQu", excerpt(row));
            case BoardProblem.WrongRowCount(int rows, int columns, int found) ->
                messages.get("board.size.rows", rows, columns, found);
            case BoardProblem.WrongRowLength(int rows, int columns, int row, int length) ->
                messages.get("board.size.row", rows, columns, row, length);
            case BoardProblem.WrongDiceCount(int rows, int columns, int dice) ->
                messages.get("board.size.dice", rows, columns, dice);
        };
    }

    private String describe(CodeProblem problem) {
        return switch (problem) {
            case CodeProblem.NotACode(String prefix) -> messages.get("code.none", prefix);
            case CodeProblem.Mistyped _ -> messages.get("code.mistyped");
            case CodeProblem.Damaged _ -> messages.get("code.damaged");
            case CodeProblem.Newer _ -> messages.get("code.newer");
            case CodeProblem.TooLong(int limit) -> messages.get("code.large", limit);
            case CodeProblem.UnknownLanguage(String tag) -> messages.get("code.language", excerpt(tag));
        };
    }
}
