"""A few codes to stand for many."""

from itertools import pairwise
from random import Random

from parlour.bulls.engines.board import Board
from parlour.bulls.engines.finder import Finder
from parlour.bulls.engines.plan import Solver
from parlour.bulls.rules import Code, Puzzle
from parlour.core.jobs import Budget, Job, Progress

# Budgets, in steps.
_COUNTING = 500_000
_LISTING = 250_000
_DIVING = 500_000
_ONE_DIVE = 60_000


def sample_codes(puzzle: Puzzle, size: int) -> Job[list[Code]]:
    """Up to `size` different codes that fit: sorted, well spread, and the same every time.

    There is at least one if any code fits. Where codes are hard to find there may be few.
    """
    chance, solver = Random(0), Solver(puzzle, budget := Budget())
    counting = solver.full_census()
    if census := (yield from counting if solver.is_swept else budget.within(_COUNTING, counting)):
        return (yield from census.codes_at(_spread(census.count, size, chance)))
    # The first codes that a search finds are much alike, so they serve only if they are all.
    first = yield from budget.within(_LISTING, solver.some_codes(size + 1))
    if first is not None and len(first) <= size:
        return first
    codes = yield from _dives(puzzle, size, chance)
    return sorted(codes) if len(codes) > 1 else (yield from solver.some_codes(min(size, 2)))


def _spread(count: int, size: int, chance: Random) -> list[int]:
    """A rank drawn from each of `size` equal stretches."""
    if count <= size:
        return list(range(count))
    edges = (count * part // size for part in range(size + 1))
    return [start + chance.randrange(end - start) for start, end in pairwise(edges)]


def _dives(puzzle: Puzzle, size: int, chance: Random) -> Job[set[Code]]:
    """The first code of each of many searches that choose at random."""
    codes: set[Code] = set()
    budget = Budget(_DIVING)
    while len(codes) < size and not budget.is_spent:
        finder = Finder(Board(puzzle, budget, chance))
        budget.spent += 30 * puzzle.rules.length  # for setting up
        if (yield from budget.within(_ONE_DIVE, finder.run(1))) and finder.boxes:
            codes.add("".join(map(chance.choice, finder.board.symbols(finder.boxes[0]))))
        yield Progress("Sampling the codes", len(codes) / size)
    return codes
