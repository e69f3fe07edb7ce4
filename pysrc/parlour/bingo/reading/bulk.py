"""A long run of plain boards, read without a span for each line.

The board in the middle of the text shows how a plain one is written, and the run is its neighbours
that are written alike. The puzzle's own input is a line of calls and such a run, and needs nothing
more. In any other text, the boards at each end of the run are left to the forgiving reader, with
all that stands above and below them.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from parlour.bingo.boards import CARD, Boards
from parlour.bingo.reading.cells import READING, Vocabulary
from parlour.bingo.rules import Cell, Shape
from parlour.core.jobs import Job, batches
from parlour.core.limits import BOARD_CELLS, NUMBER_DIGITS

_NUMBER = f"[0-9]{{1,{NUMBER_DIGITS.most}}}+"
_PLAIN_CALLS = re.compile(f"{_NUMBER}(?:,{_NUMBER}){{1,999}}+")  # 7,4,9
_LEFT = 2  # boards at each end, which is enough to outnumber an odd one


class PlainRun(NamedTuple):
    calls: list[int]  # none, unless they and the run are the whole text
    boards: Boards
    start: int  # in the text
    end: int


def plain_boards(text: str) -> Job[PlainRun | None]:
    blocks = text.rstrip("\n").split("\n\n")
    middle = len(blocks) // 2
    side = blocks[middle].strip().count("\n") + 1
    if side < 2 or side**2 > BOARD_CELLS.most:
        return None
    mark = next((mark for mark in ",;\t" if mark in blocks[middle]), " ")
    gap = " ++" if mark == " " else f" *+{mark} *+"
    row = f" *+{gap.join([_NUMBER] * side)} *+"
    is_plain = re.compile(f"\n?{row}(?:\n{row}){{{side - 1}}}").fullmatch
    first = middle - len(list(takewhile(is_plain, blocks[middle::-1]))) + 1
    last = middle + len(list(takewhile(is_plain, blocks[middle:])))
    known, calls, cells = Vocabulary(), list[int](), list[Cell]()
    if (first, last, side) == (1, len(blocks), CARD.rows) and _PLAIN_CALLS.fullmatch(blocks[0]):
        words = blocks[0].split(",")
        calls += map(int, words)
        known.update(zip(words, calls, strict=True))  # the boards have the same numbers
    else:
        first, last = first + _LEFT, last - _LEFT
    if first >= last:
        return None
    for some, progress in batches(blocks[first:last], 1 + 20_000 // side**2, READING):
        cells += map(known.__getitem__, " ".join(some).replace(mark, " ").split())
        yield progress
    start, end = (len("\n\n".join(blocks[:edge])) for edge in (first, last))
    return PlainRun(calls, Boards(Shape(side, side), cells), start, end + 2)
