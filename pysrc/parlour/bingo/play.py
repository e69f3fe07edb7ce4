"""A game played to its end: when each board wins, what it has marked, and what it scores."""

from collections.abc import Sequence
from functools import cached_property

from parlour.bingo import rules
from parlour.bingo.boards import Boards
from parlour.bingo.rules import NEVER, Cell, Pattern
from parlour.core.errors import InputError
from parlour.core.jobs import Job


class Play:
    """Boards count from 0 here, and from 1 in results."""

    def __init__(self, calls: list[int], boards: Boards, pattern: Pattern) -> None:
        self.calls = calls
        self.boards = boards
        self.pattern = pattern
        self.turn_of = rules.turns_called(calls, boards.values)
        self.wins: list[int] = []  # each board's winning turn, once `run` has ended

    def run(self) -> Job["Play"]:
        size = self.boards.shape.size
        for cells, progress in self.boards.batches("Playing the boards"):
            self.wins += rules.winning_turns(self.marks_on(cells), size, self.pattern)
            yield progress
        if 0 in self.wins:
            raise InputError(
                f"Board {self.wins.index(0) + 1} wins before any call, by its free cells alone.",
                hint="Choose a pattern that covers a number.",
                option="pattern",
            )
        return self

    @cached_property
    def order(self) -> list[int]:
        """The boards as they finish. Those that never win come last."""
        return sorted(range(len(self.wins)), key=self.wins.__getitem__)

    @cached_property
    def ends(self) -> tuple[int, int] | None:
        """The turns of the first win and the last, if any board wins."""
        turns = set(self.wins) - {NEVER}
        return (min(turns), max(turns)) if turns else None

    @cached_property
    def losers(self) -> list[int]:
        return self.winners(NEVER)

    def call(self, turn: int) -> int:
        return self.calls[turn - 1]

    def name(self, board: int) -> str | None:
        """A board's name, if that says more than its number does."""
        name, number = self.boards.name(board), board + 1
        return None if not name or name.lower() in (f"{number}", f"board {number}") else name

    def winners(self, turn: int) -> list[int]:
        return [board for board, win in enumerate(self.wins) if win == turn]

    def marks(self, board: int) -> list[int]:
        """The turn on which each of a board's cells is marked."""
        return self.marks_on(self.boards[board])

    def marks_on(self, cells: Sequence[Cell]) -> list[int]:
        turn_of = self.turn_of
        return [turn_of[cell] for cell in cells]

    def unmarked(self, board: int, turn: int) -> list[int]:
        return rules.unmarked(self.boards[board], self.marks(board), turn)

    def unmarked_sum(self, board: int) -> int:
        """Of a board that wins, as it does so."""
        return sum(self.unmarked(board, self.wins[board]))

    def score(self, board: int) -> int:
        return rules.score(self.boards[board], self.marks(board), self.wins[board], self.calls)
