"""From text to a result, and then the questions that the page may ask of it.

The prover and the adviser are imported when they are asked for, since most solves need neither.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from parlour.bulls import liar
from parlour.bulls.engines import Solver
from parlour.bulls.engines.census import Census, Listing
from parlour.bulls.engines.plan import SHORT_LIST
from parlour.bulls.narrowing import codes_left
from parlour.bulls.reading import read
from parlour.bulls.report import report
from parlour.bulls.result import Advice, AssumedRules, EarlyResult, Proof, Result, Review
from parlour.bulls.returns import checking_examples
from parlour.bulls.rules import Code, Puzzle, score, verdict
from parlour.core.commands import Session
from parlour.core.jobs import Budget, Job, Progress
from parlour.core.results import Total
from parlour.text.source import Text

R = TypeVar("R")

_GRID_SAMPLE = 500  # codes
_MOST_WORDS_LEFT = 30  # a terminal shows about twenty
_WITHOUT_REPEATS = 1_200_000  # steps


def solving(
    text: Text,
    *,
    cows: bool | None = None,
    explain: bool = False,
    next: bool = False,
    review: bool = False,
    **options: Any,
) -> Job["SolvedClues"]:
    reading = read(text, **options)
    puzzle, rules = reading.puzzle, reading.puzzle.rules
    solver = Solver(puzzle)
    codes = yield from solver.some_codes(2)
    words = None if rules.words is None else len(rules.words)
    result = Result(
        answer=reading.as_typed(codes[0]) if len(codes) == 1 else verdict(codes),
        count=len(codes) if len(codes) < 2 else None,
        at_least=len(codes),
        codes=tuple(codes),
        rules=AssumedRules(rules.symbols, rules.length, rules.repeats, words, puzzle.lies),
        clues=reading.clues,
        warnings=reading.warnings,
        stated=reading.stated,
        wrong=puzzle.wrong_clues(codes[0]) if puzzle.lies and len(codes) == 1 else (),
    )
    census: Census = Listing(codes, len(codes), exact=True)
    if not codes:
        yield Progress("Looking for the wrong clue", partial=EarlyResult(**vars(result)))
        suspects, conflict, is_complete = yield from liar.diagnose(puzzle)
        result = replace(result, suspects=suspects, conflict=conflict, diagnosed=is_complete)
    elif len(codes) > 1:
        yield Progress("Counting the codes", partial=EarlyResult(**vars(result)))
        census = yield from solver.census()
        codes = yield from census.codes_at(range(min(census.listed, SHORT_LIST)))
        count = census.count if census.exact else None
        distinct = yield from _without_repeats(puzzle, codes, count)
        result = replace(result, count=count, at_least=census.count, without_repeats=distinct)

    session = SolvedClues(result, puzzle, cows, census)
    examples, doubts = yield from checking_examples(reading.source, result.answer, options)
    result = replace(result, examples=tuple(examples))
    warnings = [*result.warnings, *doubts]
    if explain and result.count == 1:
        result = replace(result, proof=(yield from session.proof()))
    elif explain:
        warnings.append("There are no steps to give, since there is no one answer.")
    if next and codes:
        advice = yield from session.advice()
        result = replace(result, next_guess=reading.as_typed(advice.guess), advice=advice)
    if review and codes:
        result = replace(result, review=(yield from session.review()))
    if (next or review) and not codes:
        warnings.append("There is no advice on guesses until some code fits the clues.")
    as_typed = tuple(sorted(map(reading.as_typed, codes)))
    session.result = replace(result, codes=as_typed, warnings=tuple(warnings))
    return session


def _without_repeats(puzzle: Puzzle, first: list[Code], count: int | None) -> Job[Code | None]:
    """The answer, if forbidding repeats would settle it. `first` are the first codes that fit."""
    rules = replace(puzzle.rules, repeats=False)
    if rules == puzzle.rules or rules.words is not None or rules.length > len(rules.symbols):
        return None
    codes: list[Code] | None = list(filter(rules.allows, first))
    if count != len(first):
        stricter = Solver(replace(puzzle, rules=rules), budget := Budget())
        codes = yield from budget.within(_WITHOUT_REPEATS, stricter.some_codes(2))
    return codes[0] if codes and len(codes) == 1 else None


class CodesPage(NamedTuple):
    codes: list[Code]
    listed: Total  # on all the pages together


class SymbolShares(NamedTuple):
    shares: list[list[float]]  # by place, then by symbol in the rules' order
    sample: int | None  # how many codes the shares come from, where that is not all of them


class WordLeft(NamedTuple):
    word: Code
    likenesses: list[int]  # that it could get as the next guess


class GameSession(Session[R]):
    """The questions about any game in progress, whether it was pasted or is being played."""

    def __init__(self, result: R, puzzle: Puzzle, cows: bool | None) -> None:
        super().__init__(result)
        self._puzzle, self._cows = puzzle, cows

    def advice(self) -> Job[Advice]:
        from parlour.bulls.advice import advise

        return advise(self._puzzle, cows=self._cows)

    def review(self) -> Job[Review]:
        from parlour.bulls.advice import review

        return review(self._puzzle, cows=self._cows)


class SolvedClues(GameSession[Result]):
    def __init__(self, result: Result, puzzle: Puzzle, cows: bool | None, census: Census) -> None:
        super().__init__(result, puzzle, cows)
        self._census = census

    def codes(self, start: int, size: int) -> Job[CodesPage]:
        ranks = range(start, min(start + size, self._census.listed))
        return CodesPage((yield from self._census.codes_at(ranks)), self._census.listed)

    def grid(self) -> Job[SymbolShares]:
        """How likely each symbol is at each place."""
        from parlour.bulls.engines.sampling import sample_codes

        census, sample = self._census, None
        if census.listed != self.result.count:
            drawn = yield from sample_codes(self._puzzle, _GRID_SAMPLE)
            census, sample = Listing(drawn, len(drawn), exact=False), len(drawn)
        places, symbols = (yield from census.frequencies()), self._puzzle.rules.symbols
        return SymbolShares(
            [[place[s] / census.listed for s in symbols] for place in places], sample
        )

    def words_left(self) -> Job[list[WordLeft]]:
        """The words still to try: none after a win, or where they are too many to show."""
        rules = self._puzzle.rules
        is_won = any(clue.bulls == rules.length for clue in self._puzzle.clues)
        if rules.words is None or is_won or self._census.listed > _MOST_WORDS_LEFT:
            return []
        words = yield from self._census.codes_at(range(self._census.listed))
        return [WordLeft(w, sorted({score(w, secret).bulls for secret in words})) for w in words]

    def narrowing(self) -> Job[list[str | None]]:
        """How many codes there are before any clue and after each; None where counting gave up."""
        counts = yield from codes_left(self._puzzle, self.result.count)
        return [None if count is None else str(count) for count in counts]

    def suspects(self) -> Job[list[int]]:
        """The result's suspects, with the likeliest first."""
        return liar.likeliest_first(self._puzzle, self.result.suspects)

    def mends(self, clue: int) -> Job[liar.Mends]:
        return liar.mend(self._puzzle, clue)

    def proof(self) -> Job[Proof]:
        from parlour.bulls.proof import explain

        [answer] = yield from self._census.codes_at([0])
        return (yield from explain(self._puzzle, answer))

    def report(self) -> Iterator[str]:
        return report(self.result, self._puzzle)
