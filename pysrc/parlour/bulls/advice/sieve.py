"""Pick the promising guesses from all there are, without rating them one by one.

A guess that gives a handful of codes many different scores tells them apart well. That number can
be had for every guess at once: split the guesses by each code, and unite the sets score by score.
"""

from collections.abc import Sequence
from operator import or_

from parlour.bulls.advice.scorer import Scorer
from parlour.bulls.engines.sets import CodeSet, add_up
from parlour.bulls.rules import Code
from parlour.core.jobs import Job, Progress


class Sieve:
    def __init__(self, scorer: Scorer, guesses: CodeSet) -> None:
        self._scorer = scorer
        self._guesses = guesses
        self._splits: dict[Code, list[CodeSet]] = {}
        self.price = scorer.price  # for each code that is new to it
        self._handful = scorer.scores * 3 // 2

    def best(self, codes: Sequence[Code], most: int) -> Job[list[Code]]:
        """That many guesses of the highest merit for these codes. Ties go to the first."""
        merit = (yield from self._merit(codes)) if self._guesses.bit_count() > most else []
        chosen, tied = 0, self._guesses
        for digit in reversed(merit):
            ahead = tied & digit
            if (chosen | ahead).bit_count() > most:
                tied = ahead
            else:
                chosen, tied = chosen | ahead, tied ^ ahead
        first = self._scorer.universe.first
        return sorted(first(chosen, most) + first(tied, most - chosen.bit_count()))

    def _merit(self, codes: Sequence[Code]) -> Job[list[CodeSet]]:
        """Each guess's merit, in binary: the k-th set holds those whose merit has bit k."""
        merit: list[CodeSet] = []
        handfuls = -(-len(codes) // self._handful)
        for start in range(handfuls):
            scoring = [0] * self._scorer.scores
            for code in codes[start::handfuls]:
                if code not in self._splits:
                    self._splits[code] = self._scorer.split(code)
                scoring = list(map(or_, scoring, self._splits[code]))
            # A chance to win is worth as much again as any other score.
            merit = add_up([(guesses, 1) for guesses in (*scoring, scoring[-1])], merit)
            yield Progress("Sifting the guesses")
        return merit
