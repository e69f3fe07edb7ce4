"""How cards stand in a game under way: what each has marked, and what it lacks."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from parlour.bingo.hall.deal import Card, CardCell, CardRows
from parlour.bingo.rules import BLANK, FREE, NEVER, Pattern, complete_parts, winning_turns
from parlour.core.errors import InputError


class Marked(NamedTuple):
    """One card as it stands. Its places count from 0 along the rows."""

    card: int  # its id
    rows: CardRows
    marked: list[int]
    latest: list[int]  # the places that the latest call marked
    winning: list[list[int]]  # the parts that won
    turn: int | None  # of the win
    call: int | str | None  # the cell that won it
    to_go: int
    lacks: list[int | str]  # when one away, any of these wins; otherwise it needs them all
    wanted: list[int]  # the places of those


class Marking:
    """Cards of one shape, after some of their cells have been called. Each is known by its id."""

    def __init__(
        self,
        cards: Sequence[Card],
        called: Sequence[int | str],
        pattern: Pattern,
        missed: Sequence[Sequence[int | str]] = (),
    ) -> None:
        """`missed` has, for each card, the called cells that do not count on it."""
        self.rows = {card.id: card.rows for card in cards}
        self.called = called
        self.pattern = pattern
        turn_of: dict[CardCell, int] = {FREE: 0, BLANK: 0}
        for turn, cell in enumerate(called, 1):
            turn_of.setdefault(cell, turn)  # two prompts may share an answer
        self.turns = dict.fromkeys(self.rows, turn_of)  # for each card, the calls that count on it
        for card, cells in zip(cards, missed, strict=False):
            self.turns[card.id] = {cell: turn_of[cell] for cell in turn_of.keys() - set(cells)}

    def marks(self, card: int) -> list[int]:
        turn_of = self.turns[card]
        return [turn_of.get(cell, NEVER) for row in self.rows[card] for cell in row]

    @cached_property
    def to_go(self) -> dict[int, int]:
        """How many more cells each card needs, by its nearest way to win.

        Three lines can be made in 220 ways, too many to try on each of 1,000 cards at every call.
        So each place becomes one long int with a byte for each card, 1 where that cell is unmarked.
        Adding those of a way's places counts what it lacks on all the cards at once.
        """
        cards = len(self.rows)
        if not cards:
            return {}
        flags = bytearray()
        for card, turn_of in self.turns.items():
            flags.extend([cell not in turn_of for row in self.rows[card] for cell in row])
        size = len(flags) // cards
        unmarked = [int.from_bytes(flags[place::size]) for place in range(size)]
        sums = (sum(unmarked[place] for place in way) for way in self.pattern.ways())
        lacking = b"".join(each.to_bytes(cards) for each in sums)
        return {card: _least(lacking[at::cards]) for at, card in enumerate(self.rows)}

    @cached_property
    def wins(self) -> dict[int, int]:
        """The turn on which each winning card won, the earliest first."""
        winners = [card for card, to_go in self.to_go.items() if to_go == 0]
        if not winners:
            return {}
        marks = [turn for card in winners for turn in self.marks(card)]
        turns = winning_turns(marks, len(marks) // len(winners), self.pattern)
        if 0 in turns:
            card = winners[turns.index(0)]
            message = f"Card {card} wins before any call, by its free cells alone."
            raise InputError(message, hint="Choose another pattern.", option="pattern")
        return {card: turn for turn, card in sorted(zip(turns, winners, strict=True))}

    def marked(self, card: int) -> Marked:
        cells, marks, win = [*chain(*self.rows[card])], self.marks(card), self.wins.get(card)
        unmarked = {place for place, turn in enumerate(marks) if turn == NEVER}
        gaps = [way & unmarked for way in self.pattern.ways()]
        nearest = min(gaps, key=len)
        wanted = set(nearest)
        if len(nearest) == 1:
            wanted.update(*(gap for gap in gaps if len(gap) == 1))
        return Marked(
            card=card,
            rows=self.rows[card],
            marked=[place for place, turn in enumerate(marks) if turn != NEVER],
            latest=[place for place, turn in enumerate(marks) if 0 < turn == len(self.called)],
            winning=list(map(list, complete_parts(marks, self.pattern, win))) if win else [],
            turn=win,
            call=self.called[win - 1] if win else None,
            to_go=len(nearest),
            lacks=sorted(cell for place in wanted if (cell := cells[place]) is not None),
            wanted=sorted(wanted),
        )


def _least(figures: bytes) -> int:
    """As `min`, but ten times as fast on a few hundred small figures."""
    least = 0
    while least not in figures:
        least += 1
    return least
