"""What the clues still need from the rest of a code: a small number for each clue.

Two starts of a code that leave the same needs have the same endings. The counting engines
therefore keep one entry for each list of needs, however many starts lead to it.
"""

from collections.abc import Iterable

from parlour.bulls.rules import Puzzle

Needs = bytes  # which is a compact tuple of small numbers

BROKEN = 255  # the need of a clue that can no longer hold, far above any true need


def bulls_by_symbol(puzzle: Puzzle, place: int) -> dict[str, bytes]:
    """For each symbol, in sorted order, the bull that each clue gets if it stands at this place."""
    column = [clue.guess[place] for clue in puzzle.clues]
    return {symbol: bytes(map(symbol.__eq__, column)) for symbol in sorted(puzzle.rules.symbols)}


def needs_after(needs: Needs, gains: bytes, to_come: Iterable[int], lies: int) -> Needs | None:
    """None if over `lies` clues now have too much, or need more than may be still to come."""
    after = [
        need - gain if 0 <= need - gain <= most else BROKEN
        for need, gain, most in zip(needs, gains, to_come, strict=False)
    ]
    return bytes(after) if after.count(BROKEN) <= lies else None
