"""When no code fits: which clues clash, which one could be to blame, and what would mend it.

Clues are dropped, by the handful while that works, for as long as the rest still clash. What is
left is a conflict with no spare clue. A clue whose removal alone mends the puzzle must be in every
conflict, so only those few are tried as suspects. Clues are numbered from 1.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import comb, inf
from typing import NamedTuple

from parlour.bulls.engines import Solver
from parlour.bulls.rules import Clue, Code, Puzzle
from parlour.core.jobs import Budget, Job, Progress
from parlour.core.results import Total

# Budgets, in steps.
_DIAGNOSIS = 36_000_000  # for the conflict, and as many again for the suspects
_ONE_TRIAL = 12_000_000
_MENDS = 18_000_000
_ONE_MEND = 1_800_000
_QUICK_COUNT = 30_000

_SCORED_ONE_BY_ONE = 500  # codes
_EASY_SPACE = 10**10  # codes


class Blame(NamedTuple):
    suspects: tuple[int, ...]
    conflict: tuple[int, ...]  # empty where the clues do not clash, as with too many lies
    is_complete: bool  # if not, a suspect may be missing or a clue of the conflict spare


class Mend(NamedTuple):
    bulls: int
    cows: int | None
    leaves: Total | None  # how many codes; None if there are several and counting gave up
    code: Code | None  # the one that fits, if it is alone


class Mends(NamedTuple):
    clue: int
    scores: tuple[Mend, ...]  # the nearest to the score given comes first
    complete: bool  # whether every other score was ruled out


def diagnose(puzzle: Puzzle, steps: int = _DIAGNOSIS) -> Job[Blame]:
    """`puzzle` must be one that no code fits."""
    trials = _Trials(puzzle, Budget(steps))
    numbers = range(1, len(puzzle.clues) + 1)
    conflict = yield from _conflict(trials, sorted(numbers, key=lambda n: _weakness(puzzle, n)))
    trials.budget = Budget(steps)
    suspects = yield from _suspects(trials, numbers, conflict)
    return Blame(suspects, conflict, trials.were_all_decided)


class _Trials:
    """Asks whether some of a puzzle's clues leave a code."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self.puzzle, self.budget = puzzle, budget
        self.were_all_decided = True
        self._known = {(frozenset(range(1, len(puzzle.clues) + 1)), puzzle.lies): False}

    def fits(self, numbers: Sequence[int], lies: int) -> Job[bool | None]:
        """None where the budget cannot tell."""
        key = (frozenset(numbers), lies)
        if key not in self._known and not self.budget.is_spent:
            yield Progress("Looking for the wrong clue")
            clues = tuple(self.puzzle.clues[number - 1] for number in numbers)
            trial = Solver(Puzzle(self.puzzle.rules, clues, lies), self.budget).some_codes(1)
            if (codes := (yield from self.budget.within(_ONE_TRIAL, trial))) is not None:
                self._known[key] = bool(codes)
        self.were_all_decided &= key in self._known
        return self._known.get(key)

    def clash(self, numbers: Sequence[int]) -> Job[bool]:
        """Whether it is certain that more of these are wrong than the puzzle allows."""
        for lies in range(self.puzzle.lies + 1):
            if (yield from self.fits(numbers, lies)) is not False:
                return False
        return True


def _conflict(trials: _Trials, untried: list[int]) -> Job[tuple[int, ...]]:
    if not (yield from trials.clash(untried)):
        return ()
    needed: list[int] = []
    handful = len(untried) // 2
    while untried:
        handful = max(1, min(handful, len(untried)))
        if (yield from trials.clash(needed + untried[:-handful])):
            del untried[-handful:]
            handful += (handful + 1) // 2 if needed else 0
        elif handful == 1:
            needed.append(untried.pop())
        else:
            handful //= 2
    return tuple(sorted(needed))


def _suspects(trials: _Trials, numbers: range, conflict: Sequence[int]) -> Job[tuple[int, ...]]:
    if conflict and (yield from trials.clash(sorted(set(numbers) - set(conflict)))):
        return ()  # a second conflict, with no clue in common
    suspects = []
    for number in conflict or numbers:
        others = [other for other in numbers if other != number]
        if (yield from trials.fits(others, trials.puzzle.lies)):
            suspects.append(number)
    return tuple(suspects)


def _weakness(puzzle: Puzzle, number: int) -> int:
    """How many codes a clue's bulls allow. Weak clues are dropped first, for a short conflict."""
    length, size = puzzle.rules.length, len(puzzle.rules.symbols)
    bulls = puzzle.clues[number - 1].bulls
    if bulls == 0 and size**length > _EASY_SPACE:
        return 0  # these say little, but they are what keeps a long search short
    ways: int = comb(length, bulls) * (size - 1) ** (length - bulls)
    return ways


def mend(puzzle: Puzzle, number: int) -> Job[Mends]:
    """Every score for one clue that would leave a code."""
    return _mend(puzzle, number, Budget(_MENDS), inf, _ONE_MEND)


def nearest_mends(puzzle: Puzzle, numbers: Sequence[int], most: int) -> Job[list[Mends]]:
    """A few mends for each clue, on one budget. Their codes are counted only if that is quick."""
    budget, found = Budget(_MENDS), []
    for number in numbers:
        found.append((yield from _mend(puzzle, number, budget, most, _QUICK_COUNT)))
    return found


def likeliest_first(puzzle: Puzzle, suspects: Sequence[int]) -> Job[list[int]]:
    """A small slip is likelier than a large one, and so is one that more secrets would explain."""

    def unlikeliness(mends: Mends) -> tuple[float, float]:
        clue = puzzle.clues[mends.clue - 1]
        slips = ((_slip(clue, other), -(other.leaves or inf)) for other in mends.scores)
        return min(slips, default=(inf, 0))

    mended = yield from nearest_mends(puzzle, suspects, 3)
    return [mends.clue for mends in sorted(mended, key=unlikeliness)]


def _mend(puzzle: Puzzle, number: int, budget: Budget, most: float, counting: int) -> Job[Mends]:
    clue, others = puzzle.clues[number - 1], puzzle.clues[: number - 1] + puzzle.clues[number:]
    if not (puzzle.lies or budget.is_spent):
        rest = Solver(replace(puzzle, clues=others), budget).some_codes(_SCORED_ONE_BY_ONE + 1)
        codes = yield from budget.within(_ONE_TRIAL, rest)
        if codes is not None and len(codes) <= _SCORED_ONE_BY_ONE:
            return Mends(number, _mends_among(codes, clue), complete=True)
    mends: list[Mend] = []
    complete = True
    for mended in _other_scores(clue):
        if budget.is_spent or len(mends) == most:
            return Mends(number, tuple(mends), complete=False)
        yield Progress("Trying other scores")
        solver = Solver(replace(puzzle, clues=(*others, mended)), budget)
        codes = yield from budget.within(_ONE_MEND, solver.some_codes(2))
        if codes is None:
            complete = False
        elif len(codes) == 1:
            mends.append(Mend(mended.bulls, mended.cows, 1, codes[0]))
        elif codes:
            count = yield from budget.within(counting, solver.count())
            mends.append(Mend(mended.bulls, mended.cows, count, None))
    return Mends(number, tuple(mends), complete)


def _mends_among(codes: list[Code], clue: Clue) -> tuple[Mend, ...]:
    outcomes = list(map(clue.rescored, codes))
    counts, example = Counter(outcomes), dict(zip(outcomes, codes, strict=True))
    return tuple(
        Mend(other.bulls, other.cows, counts[other], example[other] if counts[other] == 1 else None)
        for other in _other_scores(clue)
        if other in counts
    )


def _other_scores(clue: Clue) -> list[Clue]:
    """The clue with each score but its own, the smallest slips first."""
    length = len(clue.guess)
    every = (
        Clue(clue.guess, bulls, cows)
        for bulls in range(length + 1)
        for cows in ((None,) if clue.cows is None else range(length - bulls + 1))
    )
    return sorted((other for other in every if other != clue), key=lambda other: _slip(clue, other))


def _slip(clue: Clue, other: Clue | Mend) -> int:
    """How far apart two scores are. A bull that was taken for a cow is as near as one missed."""
    bulls, cows = other.bulls - clue.bulls, (other.cows or 0) - (clue.cows or 0)
    return abs(bulls) + abs(cows) + abs(bulls + cows)
