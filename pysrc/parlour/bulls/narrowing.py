"""How the codes grow fewer, clue by clue.

Counting is easy with few clues and with few codes, so it works inwards from both ends.
"""

from parlour.bulls.engines import Solver
from parlour.bulls.rules import Puzzle
from parlour.core.jobs import Budget, Job, Progress

_STEPS = 18_000_000
_COUNTS = 6  # no one count may take more than this share of the steps


def codes_left(puzzle: Puzzle, at_end: int | None, steps: int = _STEPS) -> Job[list[int | None]]:
    """Before any clue and after each; None where counting gave up."""
    budget, last = Budget(steps), len(puzzle.clues)
    counts = {last: at_end}

    def after(told: int) -> Job[int | None]:
        if told not in counts and not budget.is_spent:
            yield Progress("Counting the codes after each clue")
            counts[told] = yield from budget.within(steps // _COUNTS, _count(puzzle, told, budget))
        return counts.get(told)

    early, late = 0, last
    while (yield from after(early)) not in (None, at_end):
        early += 1
    if counts.get(early) is not None:  # the other clues make no difference
        counts |= dict.fromkeys(range(early, last), at_end)
    while late > early and (yield from after(late)) is not None:
        late -= 1
    return [counts.get(told) for told in range(last + 1)]


def _count(puzzle: Puzzle, told: int, budget: Budget) -> Job[int | None]:
    """The codes that the first clues allow, when the later ones may hold some of the lies."""
    fewest = max(0, puzzle.lies - (len(puzzle.clues) - told))
    total = 0
    for lies in range(fewest, min(puzzle.lies, told) + 1):
        count = yield from Solver(Puzzle(puzzle.rules, puzzle.clues[:told], lies), budget).count()
        if count is None:
            return None
        total += count
    return total
