"""Bingo boards: the puzzle's, and real cards and tickets with their free and blank cells."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Final, Literal, NamedTuple, cast

FREE: Final = "FREE"
BLANK: Final = None
LETTERS = "BINGO"
PER_LETTER = 15
PER_ROW = 5  # numbers in a row of a 90-ball ticket

_CELLS_AT_ONCE = 100_000

Cell = int | Literal["FREE"] | None
Rows = tuple[tuple[Cell, ...], ...]
Place = int  # a cell's index on its board, counted from 0 along the rows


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


CARD = Shape(5, 5)
TICKET = Shape(3, 9)


class Boards:
    """Boards of one shape, indexed from 0, with all their cells in one list.

    A slice with a stride is then the same cell of every board, which is how the solver reads them.
    """

    def __init__(
        self,
        shape: Shape,
        cells: list[Cell],
        names: Sequence[str | None] = (),
        values: Iterable[Cell] | None = None,
    ) -> None:
        self.shape = shape
        self.cells = cells
        self.names = names
        self.values = frozenset(cells if values is None else values)  # a parser knows them already

    @classmethod
    def of(
        cls, boards: Sequence[Sequence[Sequence[Cell]]], names: Sequence[str | None] = ()
    ) -> "Boards":
        """From each board's rows."""
        shape = Shape(len(boards[0]), len(boards[0][0]))
        return cls(shape, list(chain.from_iterable(chain.from_iterable(boards))), names)

    def __len__(self) -> int:
        return len(self.cells) // self.shape.size

    def __getitem__(self, board: int) -> list[Cell]:
        size = self.shape.size
        return self.cells[board * size : (board + 1) * size]

    def __iter__(self) -> Iterator[list[Cell]]:
        return map(self.__getitem__, range(len(self)))

    def rows(self, board: int) -> Rows:
        cells, width = self[board], self.shape.columns
        return tuple(tuple(cells[start : start + width]) for start in range(0, len(cells), width))

    def name(self, board: int) -> str | None:
        """The name or serial that came with a board."""
        return self.names[board] if self.names else None

    def is_lettered(self, board: int) -> bool:
        """Whether it is a 75-ball card, with each number under its letter."""
        return self.shape == CARD and not misplaced(self[board])

    def stretches(self) -> Iterator[tuple[int, Sequence[Cell]]]:
        """The cells of some whole boards at a time, each stretch with its first board.

        They come as bytes where every cell fits in one, since bytes can be worked in bulk.
        """
        size = self.shape.size
        step = max(1, _CELLS_AT_ONCE // size)
        for first in range(0, len(self), step):
            yield first, self._compact[first * size : (first + step) * size]

    @cached_property
    def _compact(self) -> Sequence[Cell]:
        fits = all(isinstance(value, int) and value < 256 for value in self.values)
        return bytes(cast("list[int]", self.cells)) if fits else self.cells

    @property
    def has_blanks(self) -> bool:
        return BLANK in self.values

    @property
    def has_free_centre(self) -> bool:
        centre = self.shape.centre
        return FREE in self.values and centre is not None and FREE in self.at(centre)

    def at(self, place: Place) -> list[Cell]:
        """That cell of every board."""
        return self.cells[place :: self.shape.size]


class Game(NamedTuple):
    calls: list[int]
    boards: Boards


def letter_of(number: int) -> str | None:
    """The column that a number stands in on a 75-ball card."""
    column = (number - 1) // PER_LETTER
    return LETTERS[column] if 0 <= column < len(LETTERS) else None


def misplaced(card: Sequence[Cell]) -> list[int]:
    """The numbers that do not belong under their letter. A 0 in the centre is none of them."""
    return [
        cell
        for place, cell in enumerate(card)
        if isinstance(cell, int)
        and (cell or place != CARD.centre)
        and letter_of(cell) != LETTERS[place % CARD.columns]
    ]
