"""The live search for good guesses.

A guess splits the codes into parts, and is rated by how many guesses those parts should take. The
sieve offers guesses to rate, and the leaders are rated again with a search for the next guess.
A space too large to sift starts from codes that fit instead, and improves them a symbol at a time.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from parlour.bulls.advice.estimate import GUESS, estimate
from parlour.bulls.advice.position import Position
from parlour.bulls.advice.scorer import Scorer
from parlour.bulls.advice.sieve import Sieve
from parlour.bulls.engines import sets
from parlour.bulls.rules import Code
from parlour.core.jobs import Budget, Job, Progress

_STEPS_A_STAGE = 150_000
_MOST_SIFTED = 320  # codes
_MOST_OFFERED = 600  # guesses
_CLIMBERS = 6
_LEADERS = 10
_MOST_LOOKED_AHEAD = 100  # codes
_FEW = 12  # codes: a player wants to see each, even where they are equally good


class Rating(NamedTuple):
    cost: int  # of finding every code after this guess
    cannot_win: bool
    guess: Code
    sizes: tuple[int, ...]  # of the parts, smallest first


class Ranker:
    def __init__(self, position: Position) -> None:
        self._position = position
        rules, guesses = position.puzzle.rules, position.guesses()
        codes = sets.of_words(position.codes, rules.symbols, rules.length)
        self._scorer = Scorer(codes, position.cows)
        self._sieve = guesses and Sieve(Scorer(guesses[0], position.cows), guesses[1])
        self._ratings: dict[Code, Rating] = {}
        self._budget = Budget()

    def rate(self, guess: Code) -> Rating:
        if guess not in self._ratings:
            self._ratings[guess] = self._rating(guess, self._scorer.split(guess))
        return self._ratings[guess]

    def ranking(self) -> Job[list[Code]]:
        """A few guesses, the best first."""
        codes = self._position.codes
        if len(codes) <= 2 and not self._position.is_sampled:
            return codes
        yield from self._rate_all((yield from self._offered()))
        if not self._sieve:
            yield from self._climb()
        leaders = self._leaders(_LEADERS)
        if self._sieve and 2 < leaders[0].sizes[-1] < len(codes) <= _MOST_LOOKED_AHEAD:
            leaders = yield from self._looking_ahead(leaders, self._sieve)
        return [rating.guess for rating in leaders]

    def _rating(self, guess: Code, parts: Sequence[sets.CodeSet]) -> Rating:
        self._budget.spent += self._scorer.price
        sizes, cows = sorted([part.bit_count() for part in parts if part]), self._position.cows
        cost = sum([estimate(size, cows) for size in sizes]) - GUESS * bool(parts[-1])
        return Rating(cost, not parts[-1], guess, tuple(sizes))

    def _rate_all(self, guesses: Iterable[Code]) -> Job[None]:
        for guess in guesses:
            self.rate(guess)
            if self._budget.spend():
                yield Progress("Rating guesses")

    def _offered(self) -> Job[list[Code]]:
        codes = self._position.codes
        most = min(_MOST_OFFERED, 8 * len(codes), _STEPS_A_STAGE // self._scorer.price + _FEW)
        if not self._sieve:
            return _scattered(codes, most)
        sifted = _scattered(codes, min(_MOST_SIFTED, _STEPS_A_STAGE // self._sieve.price + _FEW))
        offered = yield from self._sieve.best(sifted, most)
        return offered + codes if len(codes) <= _FEW else offered

    def _climb(self) -> Job[None]:
        """From each of the best guesses, take every small change that helps."""
        limit = self._budget.spent + 3 * _STEPS_A_STAGE
        for best in self._leaders(_CLIMBERS):
            start = None
            while best != start:
                start = best
                for place in range(len(best.guess)):
                    if self._budget.spent > limit:
                        return
                    changed = list(self._changes(best.guess, place))
                    yield from self._rate_all(changed)
                    best = min([best, *map(self.rate, changed)])
                yield Progress("Improving the guesses")

    def _changes(self, guess: Code, place: int) -> Iterator[Code]:
        """The guess with another symbol at this place, or with this one swapped for a later."""
        rules, head, old = self._position.puzzle.rules, guess[:place], guess[place]
        for symbol in rules.symbols:
            if rules.repeats or symbol not in guess:
                yield head + symbol + guess[place + 1 :]
        for other in range(place + 1, len(guess)):
            yield head + guess[other] + guess[place + 1 : other] + old + guess[other + 1 :]

    def _leaders(self, most: int) -> list[Rating]:
        """The best guesses that tell anything. Of those with the same figures, only the first."""
        codes = len(self._position.codes)
        leaders: dict[object, Rating] = {}
        for rating in sorted(self._ratings.values()):
            if len(leaders) < most and (len(rating.sizes) > 1 or not rating.cannot_win):
                figures = rating if codes <= _FEW else (rating.sizes, rating.cannot_win)
                leaders.setdefault(figures, rating)
        return list(leaders.values())

    def _looking_ahead(self, leaders: list[Rating], sieve: Sieve) -> Job[list[Rating]]:
        """Rate again those leaders that the budget allows, each part by its own best guess."""
        limit, rated = self._budget.spent + _STEPS_A_STAGE, []
        for leader in leaders:
            if self._budget.spent > limit:
                break
            cost = 0
            for part in filter(None, self._scorer.split(leader.guess)[:-1]):
                cost += yield from self._cost_of(part, sieve)
            rated.append(leader._replace(cost=cost))
            yield Progress("Looking ahead")
        return sorted(rated, key=lambda rating: rating.cost) + leaders[len(rated) :]

    def _cost_of(self, part: sets.CodeSet, sieve: Sieve) -> Job[int]:
        size = part.bit_count()
        if size <= 2:
            return estimate(size)
        codes = self._scorer.universe.first(part, size)
        guesses = yield from sieve.best(codes, size)
        self._budget.spent += sieve.price * (size // 4 + 2)
        return GUESS * size + min(
            self._rating(guess, [part & codes for codes in self._scorer.split(guess)]).cost
            for guess in guesses
        )


def _scattered(codes: Sequence[Code], most: int) -> list[Code]:
    """Up to that many codes, one from each stretch of the list.

    Even steps would pick codes that all end alike, so a hash of i says where in its stretch.
    """
    if len(codes) <= most:
        return list(codes)
    step = len(codes) // most
    return [codes[i * len(codes) // most + (i * 2654435761 >> 16) % step] for i in range(most)]
