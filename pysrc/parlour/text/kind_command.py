"""For the front page: which puzzle a pasted text belongs to."""

import re
from typing import NamedTuple

from parlour.core.commands import Command
from parlour.core.jobs import Job
from parlour.text.kinds import puzzle_of, sample
from parlour.text.source import Source

_BALL = r"\d\d?(?!\d)"
_GAP = r"[ \t,;-]++"
# `Ann: 4 8 15 16 23 42`, `7-12-23-40-55 PB 9`
_TICKET = re.compile(
    rf"(?P<name>[^:|]{{1,60}}:|[^\W\d][^\d|]{{0,60}}+)?\s*+{_BALL}(?:{_GAP}{_BALL}){{4}}"
    rf"(?P<more>(?:[^\d|]{{1,20}}+{_BALL}){{1,3}})?[^\d|]{{0,20}}"
)


class Recognised(NamedTuple):
    puzzle: str | None  # its page's route


def recognising(text: str) -> Job[Recognised]:
    yield from ()
    source = Source(text)
    puzzle = puzzle_of(source)
    if puzzle in (None, "bingo") and _are_tickets(source, only_named=puzzle == "bingo"):
        return Recognised("scratchcards/tickets")
    return Recognised(puzzle)


def _are_tickets(source: Source, only_named: bool) -> bool:
    """Whether most lines are lottery tickets. Five bare numbers may be a bingo card's row."""
    _, lines = sample(source)
    tickets = filter(None, map(_TICKET.fullmatch, lines))
    count = sum(bool(ticket["name"] or (ticket["more"] and not only_named)) for ticket in tickets)
    return 2 * count > len(lines)


COMMAND = Command("tell which puzzle a text belongs to", recognising)
