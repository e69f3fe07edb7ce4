"""The puzzles that the judge knows. The rest of the judge is the same for any puzzle."""

from parlour.bingo import cases as bingo
from parlour.bulls import cases as bulls
from parlour.core.cases import Cases
from parlour.core.errors import InputError
from parlour.core.prose import listed, quoted
from parlour.scratchcards import cases as scratchcards

PUZZLES = {"bulls": bulls.CASES, "scratchcards": scratchcards.CASES, "bingo": bingo.CASES}


def cases_of(puzzle: str) -> Cases:
    if puzzle not in PUZZLES:
        hint = f"Give {listed(list(PUZZLES), last='or')}."
        raise InputError(f"There is no puzzle {quoted(str(puzzle))}.", hint=hint)
    return PUZZLES[puzzle]
