"""The game as a faulty program holds it: with other lines, or with a part of the input lost."""

from collections.abc import Callable, Sequence

from parlour.bingo.boards import Boards
from parlour.bingo.patterns import diagonals, fit
from parlour.bingo.play import Play
from parlour.bingo.rules import NEVER, Cell, Part, Shape, columns, rows

Misreading = Callable[[Play], Play]  # a game yet to be run, or the same one if nothing changes


def checking(lines: Callable[[Shape], list[Part]]) -> Misreading:
    def misread(play: Play) -> Play:
        if play.pattern.name != "rows-columns":
            return play
        return Play(play.calls, play.boards, play.pattern._replace(parts=lines(play.boards.shape)))

    return misread


def with_diagonals(which: slice) -> Misreading:
    return checking(lambda shape: rows(shape) + columns(shape) + diagonals(shape)[which])


def overlapping_rows(shape: Shape) -> list[Part]:
    """`cells[row + column]`, where `cells[row * width + column]` was meant."""
    return [*(range(row, row + shape.columns) for row in range(shape.rows)), *columns(shape)]


def zero_marked(play: Play) -> Play:
    faulty = Play(play.calls, play.boards, play.pattern)
    faulty.turn_of[0] = 1  # nothing is checked before turn 1
    return faulty


def without_last_board(play: Play) -> Play:
    shape = play.boards.shape
    return Play(play.calls, Boards(shape, play.boards.cells[: -shape.size]), play.pattern)


def without_last_call(play: Play) -> Play:
    return Play(play.calls[:-1], play.boards, play.pattern)


def one_tall_board(play: Play) -> Play:
    boards = play.boards
    if play.pattern.name != "rows-columns":
        return play
    tall = Shape(len(boards) * boards.shape.rows, boards.shape.columns)
    return Play(play.calls, Boards(tall, boards.cells), fit(None, tall))


class _LastColumnNeverMarked(Play):
    def marks_on(self, cells: Sequence[Cell]) -> list[int]:
        marks, width = super().marks_on(cells), self.boards.shape.columns
        marks[width - 1 :: width] = [NEVER] * (len(cells) // width)
        return marks


def newline_left(play: Play) -> Play:
    """Compared as text, the number at the end of a row equals no call."""
    return _LastColumnNeverMarked(play.calls, play.boards, play.pattern)
