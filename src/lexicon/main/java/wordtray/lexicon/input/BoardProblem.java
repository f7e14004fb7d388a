package wordtray.lexicon.input;

/** Why some text is not a board. Rows are numbered from 1. */
public sealed interface BoardProblem extends Problem {
    record Empty() implements BoardProblem {}

    record TooLarge() implements BoardProblem {}

    record BadFace(String text) implements BoardProblem {}

    record Ragged(int shortRow, int shortLength, int longRow, int longLength) implements BoardProblem {}

    record NotSquare(int dice) implements BoardProblem {}

    record AmbiguousQu(String row) implements BoardProblem {}

    record WrongRowCount(int statedRows, int statedColumns, int rows) implements BoardProblem {}

    record WrongRowLength(int statedRows, int statedColumns, int row, int length) implements BoardProblem {}

    record WrongDiceCount(int statedRows, int statedColumns, int dice) implements BoardProblem {}
}
