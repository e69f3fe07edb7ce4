"""Bingo on one page. A game is never replayed: each cell becomes the turn on which it is called.

    call      a number that is called
    turn      a call's position in the game, counted from 1
    cell      a number, a FREE space, or a ticket's BLANK
    place     a cell's index on its board, counted from 0 along the rows
    marks     for each place on a board, the turn on which it is called
    part      some places, such as a row. It is complete at its latest mark.
    pattern   the parts that can win, and how many of them a board needs
    score     the sum of a winner's unmarked numbers, times the call that won

Part 1 of the puzzle scores the first board to win, and part 2 the last.

>>> board = [8, 31, 40,
...          2, 12, 26,
...          19, 5, 33]
>>> calls = [8, 2, 31, 19, 12, 40, 5, 33, 26]
>>> turn_of = turns_called(calls, board)
>>> marks = [turn_of[cell] for cell in board]
>>> marks
[1, 3, 6, 2, 5, 9, 4, 7, 8]
>>> shape = Shape(3, 3)
>>> pattern = Pattern("rows-columns", "a row or a column", rows(shape) + columns(shape))
>>> winning_turn(marks, pattern)  # the first column: 8, 2 and 19
4
>>> unmarked(board, marks, 4)
[40, 12, 26, 5, 33]
>>> score(board, marks, 4, calls)  # 116 x 19
2204
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, repeat
from typing import Final, Literal, NamedTuple

FREE: Final = "FREE"
BLANK: Final = None
NEVER = 2**31 - 1  # the turn of what does not happen, so that it sorts last

Cell = int | Literal["FREE"] | None
Rows = tuple[tuple[Cell, ...], ...]
Place = int
Part = Sequence[Place]
Marks = Sequence[int]


class Shape(NamedTuple):
    rows: int
    columns: int

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def centre(self) -> Place | None:
        return self.size // 2 if self.size % 2 else None

    @property
    def is_square(self) -> bool:
        return self.rows == self.columns

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


class Pattern(NamedTuple):
    name: str
    title: str
    parts: Sequence[Part]
    need: int = 1

    def ways(self) -> Iterator[frozenset[Place]]:
        """Every set of places that wins."""
        return (frozenset(chain(*parts)) for parts in combinations(self.parts, self.need))


def rows(shape: Shape) -> list[Part]:
    return [range(start, start + shape.columns) for start in range(0, shape.size, shape.columns)]


def columns(shape: Shape) -> list[Part]:
    return [range(start, shape.size, shape.columns) for start in range(shape.columns)]


def turns_called(calls: Sequence[int], cells: Iterable[Cell]) -> dict[Cell, int]:
    """The turn on which each cell is first called. Free and blank cells are marked from turn 0."""
    turn_of = dict.fromkeys(cells, NEVER)
    for turn, call in enumerate(calls, 1):
        if turn_of.get(call) == NEVER:
            turn_of[call] = turn
    return turn_of | {FREE: 0, BLANK: 0}


def winning_turns(marks: Marks, size: int, pattern: Pattern) -> list[int]:
    """For boards of `size` cells, whose marks follow one another in one list.

    Each wins on the turn that completes as many parts as it needs.
    """
    at = [marks[place::size] for place in range(size)]  # for each place, its mark on every board
    done = [map(max, repeat(0), *[at[place] for place in part]) for part in pattern.parts]
    return [sorted(turns)[pattern.need - 1] for turns in zip(*done, strict=True)]


def winning_turn(marks: Marks, pattern: Pattern) -> int:
    return winning_turns(marks, len(marks), pattern)[0]


def complete_parts(marks: Marks, pattern: Pattern, turn: int) -> list[Part]:
    return [part for part in pattern.parts if all(marks[place] <= turn for place in part)]


def unmarked(board: Sequence[Cell], marks: Marks, turn: int) -> list[int]:
    cells = zip(board, marks, strict=True)
    return [cell for cell, mark in cells if mark > turn and isinstance(cell, int)]


def score(board: Sequence[Cell], marks: Marks, turn: int, calls: Sequence[int]) -> int:
    return sum(unmarked(board, marks, turn)) * calls[turn - 1]
