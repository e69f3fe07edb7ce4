"""Boards of one shape, and what makes a board a 75-ball card or a 90-ball ticket."""

from collections.abc import Iterator, Sequence

from parlour.bingo.rules import BLANK, FREE, Cell, Place, Rows, Shape
from parlour.core.jobs import Progress, batches

LETTERS = "BINGO"
PER_LETTER = 15
PER_ROW = 5  # numbers in a row of a 90-ball ticket
CARD = Shape(5, 5)
TICKET = Shape(3, 9)
LISTED_TICKET = Shape(1, 15)  # its numbers, with nothing to show its rows

_CELLS_AT_ONCE = 20_000


class Boards:
    """Boards of one shape, indexed from 0. All their cells share one list, to save memory."""

    def __init__(self, shape: Shape, cells: list[Cell], names: Sequence[str | None] = ()) -> None:
        self.shape = shape
        self.cells = cells
        self.names = names
        self.values = frozenset(cells)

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

    def batches(self, stage: str) -> Iterator[tuple[Sequence[Cell], Progress]]:
        """The cells of as many whole boards at a time as a job may take between two yields."""
        size = self.shape.size
        return batches(self.cells, size * max(1, _CELLS_AT_ONCE // size), stage)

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


def letter_of(number: int) -> str | None:
    """The column that a number stands in on a 75-ball card."""
    column = (number - 1) // PER_LETTER
    return LETTERS[column] if 0 <= column < len(LETTERS) else None


def misplaced(card: Sequence[Cell]) -> list[int]:
    """The numbers that do not belong under their letter, apart from a 0 in the centre."""
    return [
        cell
        for place, cell in enumerate(card)
        if isinstance(cell, int)
        and (cell or place != CARD.centre)
        and letter_of(cell) != LETTERS[place % CARD.columns]
    ]
