"""What counting leaves behind: the means to name the n-th code without listing the others."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from parlour.bulls.rules import Code
from parlour.core.jobs import Budget, Job, Progress

S = TypeVar("S", bound=Hashable)  # a state

Frequencies = list[Counter[str]]
"""For each place, how many codes have each symbol there."""

COUNTING = Progress("Counting the codes")
COUNTING_SYMBOLS = Progress("Counting the symbols at each place")


class Census(ABC):
    count: int  # of the codes that fit; a lower bound unless `exact`
    exact = True
    listed: int  # how many of them `codes_at` can name

    @abstractmethod
    def codes_at(self, ranks: Sequence[int]) -> Job[list[Code]]:
        """The codes at these ascending ranks, in sorted order from 0."""

    @abstractmethod
    def frequencies(self) -> Job[Frequencies]:
        """Of the listed codes."""


class PathCensus(Census, Generic[S]):
    """Codes as paths, a symbol a step, through states that sum up what the clues still need."""

    def __init__(self, start: S, budget: Budget, steps_a_state: int) -> None:
        self.start, self.budget, self.steps_a_state = start, budget, steps_a_state
        self.ways: list[dict[S, int]] = []
        """Before each place, the ways to finish a code from each state."""

    @abstractmethod
    def next_states(self, place: int, state: S) -> Iterator[tuple[str, S]]:
        """The symbols that may come next, in sorted order, each with the state after it."""

    def count_back(self, layers: Sequence[Iterable[S]]) -> Job[None]:
        """Given the states before each of the first places, and `ways` for the rest, finish it."""
        for place in reversed(range(len(layers))):
            ahead, ways = self.ways[0], {}
            for state in layers[place]:
                if total := sum([ahead.get(s, 0) for _, s in self.next_states(place, state)]):
                    ways[state] = total
                if self.budget.spend(self.steps_a_state):
                    yield COUNTING
            self.ways.insert(0, ways)
        self.count = self.listed = self.ways[0].get(self.start, 0)

    def endings(self, state: S, ranks: Sequence[int]) -> Job[list[Code]]:
        """What follows the last step, where the steps stop short of a whole code."""
        yield from ()
        return [""]

    def ending_frequencies(self, reached: Counter[S]) -> Job[Frequencies]:
        yield from ()
        return []

    def codes_at(self, ranks: Sequence[int]) -> Job[list[Code]]:
        codes: list[Code] = []
        paths = [("", self.start, ranks)] if ranks else []
        steps = 0
        while paths:
            head, state, wanted = paths.pop()
            if len(head) == len(self.ways) - 1:
                codes += [head + ending for ending in (yield from self.endings(state, wanted))]
            else:
                paths += reversed(list(self._shared_out(head, state, wanted)))
            if (steps := steps + 1) % 200 == 0:
                yield Progress("Listing the codes", len(codes) / len(ranks))
        return codes

    def frequencies(self) -> Job[Frequencies]:
        places, reached = [], Counter({self.start: 1})
        for place, ahead in enumerate(self.ways[1:]):
            symbols: Counter[str] = Counter()
            following: Counter[S] = Counter()
            for index, (state, heads) in enumerate(reached.items(), 1):
                for symbol, after in self.next_states(place, state):
                    if after in ahead:
                        following[after] += heads
                        symbols[symbol] += heads * ahead[after]
                if index % 200 == 0:
                    yield COUNTING_SYMBOLS
            places.append(symbols)
            reached = following
        return places + (yield from self.ending_frequencies(reached))

    def _shared_out(
        self, head: str, state: S, ranks: Sequence[int]
    ) -> Iterator[tuple[str, S, Sequence[int]]]:
        """The longer heads that these ranks fall under, each with its own ranks from 0."""
        passed = taken = 0
        for symbol, after in self.next_states(len(head), state):
            ways = self.ways[len(head) + 1].get(after, 0)
            if (end := bisect_left(ranks, passed + ways)) > taken:
                yield head + symbol, after, [rank - passed for rank in ranks[taken:end]]
            if end == len(ranks):
                return
            passed, taken = passed + ways, end


class Listing(Census):
    """Codes that a search has listed: all that fit, or the first that it came upon."""

    def __init__(self, codes: Sequence[Code], count: int, exact: bool) -> None:
        self._codes = sorted(codes)
        self.count, self.exact, self.listed = count, exact, len(codes)

    def codes_at(self, ranks: Sequence[int]) -> Job[list[Code]]:
        yield from ()
        return [self._codes[rank] for rank in ranks]

    def frequencies(self) -> Job[Frequencies]:
        yield COUNTING_SYMBOLS
        return [Counter(column) for column in zip(*self._codes, strict=True)]
