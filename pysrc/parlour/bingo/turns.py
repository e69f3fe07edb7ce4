"""When each board wins, without replaying the game.

Each number becomes the turn on which it is called. A line is complete at its latest turn, and a
board wins at the earliest of its lines.

All boards are worked at once. One long int holds a turn for each of them, in lanes side by side,
so that the later of two cells takes a few operations for the whole pile rather than one a board.
Only the order of the turns matters, so the lanes hold their ranks, which often fit in a byte.
"""

from array import array
from collections.abc import Sequence
from functools import reduce
from sys import byteorder

from parlour.bingo.model import BLANK, FREE, Boards, Cell
from parlour.bingo.patterns import Part, Pattern
from parlour.core.errors import InputError
from parlour.core.jobs import Job, Progress

NEVER = 2**31 - 1
"""The turn of what does not happen: it sorts last. Turns count from 1."""

TurnOf = dict[Cell, int]


def turns_called(boards: Boards, calls: Sequence[int]) -> TurnOf:
    """The turn on which each cell is marked. Free and blank cells are marked from turn 0."""
    turn_of = dict.fromkeys(boards.values, NEVER)
    turn_of.update(zip(reversed(calls), range(len(calls), 0, -1), strict=True))
    return turn_of | {FREE: 0, BLANK: 0}


def winning_turns(boards: Boards, turn_of: TurnOf, pattern: Pattern) -> Job[list[int]]:
    """The turn on which each board wins, or NEVER."""
    size = boards.shape.size
    turns = sorted({turn_of[cell] for cell in boards.values})
    rank_of = {turn: rank for rank, turn in enumerate(turns)}
    rank_of_cell = {cell: rank_of[turn_of[cell]] for cell in boards.values}
    wins: list[int] = []
    for _, cells in boards.stretches():
        ranks = _ranks(cells, rank_of_cell, len(turns))
        lanes = _Lanes(len(ranks) // size, ranks.itemsize)
        at = [int.from_bytes(ranks[place::size], byteorder) for place in range(size)]
        earliest: list[int] = []  # in each lane, the first parts to be complete, in order
        for part in pattern.parts:
            complete = reduce(lanes.later, map(at.__getitem__, part))
            earliest = lanes.insert(complete, earliest)[: pattern.need]
        wins += map(turns.__getitem__, array(ranks.typecode, lanes.to_bytes(earliest[-1])))
        yield Progress("Playing the boards", len(wins) / len(boards))
    if 0 in wins:
        raise InputError(
            f"Board {wins.index(0) + 1} wins before any call, by its free cells alone.",
            hint="Choose a pattern that covers a number.",
            option="pattern",
        )
    return wins


def winning_parts(
    board: Sequence[Cell], turn_of: TurnOf, pattern: Pattern, turn: int
) -> list[Part]:
    """The parts of the pattern that one board has complete by a turn."""
    return [part for part in pattern.parts if all(turn_of[board[at]] <= turn for at in part)]


def _ranks(cells: Sequence[Cell], rank_of: dict[Cell, int], count: int) -> "array[int]":
    """Each cell's rank, in the narrowest lanes that leave `count` ranks a spare bit."""
    if isinstance(cells, bytes) and count <= 128:
        return array("B", cells.translate(bytes(rank_of.get(byte, 0) for byte in range(256))))
    return array("I", map(rank_of.__getitem__, cells))


class _Lanes:
    """Ranks side by side in one int, each `width` bytes wide. The top bit of each is spare."""

    def __init__(self, count: int, width: int) -> None:
        self._size = count * width
        self._top = 8 * width - 1
        self._tops = int.from_bytes((1 << self._top).to_bytes(width) * count)

    def to_bytes(self, lanes: int) -> bytes:
        return lanes.to_bytes(self._size, byteorder)

    def later(self, these: int, those: int) -> int:
        lead = (these | self._tops) - those
        ahead = lead & self._tops  # a top bit is left where `these` had no need to borrow it
        return those + (lead & (ahead - (ahead >> self._top)))

    def insert(self, new: int, ordered: list[int]) -> list[int]:
        """One step of an insertion sort, in every lane."""
        merged = []
        for old in ordered:
            later = self.later(old, new)
            merged.append(old + new - later)
            new = later
        return [*merged, new]
