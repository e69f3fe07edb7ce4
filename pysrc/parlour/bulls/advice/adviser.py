"""The best next guess: from the book where it has one, else from the live search."""

from collections.abc import Callable
from functools import lru_cache

from parlour.bulls.advice.book import open_book
from parlour.bulls.advice.position import in_order, position_of, scores_cows
from parlour.bulls.advice.ranker import Ranker
from parlour.bulls.result import Advice, Choice
from parlour.bulls.rules import Code, Puzzle
from parlour.core.jobs import Job, finish

_RUNNERS_UP = 3


def advise(puzzle: Puzzle, *, cows: bool | None = None) -> Job[Advice]:
    """The best guess with its figures, and the runners-up."""
    advice, _ = yield from weigh(puzzle, scores_cows(puzzle, cows))
    return advice


def weigh(puzzle: Puzzle, cows: bool) -> Job[tuple[Advice, Callable[[Code], Choice]]]:
    """The advice, and a function that gives the figures of any other guess."""
    standard, renaming, booked = yield from open_book(in_order(puzzle), cows)
    position = yield from position_of(standard, cows)
    ranker = Ranker(position)

    def choice(guess: Code) -> Choice:
        average, worst = position.left_by(ranker.rate(renaming.to_standard(guess)).sizes)
        return Choice(guess, round(average, 2), worst, puzzle.fits(guess))

    ranking = yield from ranker.ranking()
    guesses = map(renaming.from_standard, dict.fromkeys([booked, *ranking] if booked else ranking))
    best, *others = map(choice, guesses)
    advice = Advice(
        best,
        tuple(others[:_RUNNERS_UP]),
        "book" if booked else "sampled" if position.is_sampled else "searched",
        cows,
        position.fitting,
        len(position.codes) if position.is_sampled else None,
    )
    return advice, choice


def best_guess(puzzle: Puzzle, *, cows: bool | None = None) -> Code:
    """The guess of `advise` alone. Programs that play many games ask for the same ones often."""
    # Each entry of the cache would keep its own copy of a word list.
    guessing = _remembered_guess if puzzle.rules.words is None else _guess
    return guessing(in_order(puzzle), scores_cows(puzzle, cows))


def searched_guess(puzzle: Puzzle, cows: bool) -> Code:
    """What the live search advises, without the book."""
    return finish(Ranker(finish(position_of(puzzle, cows))).ranking())[0]


def _guess(puzzle: Puzzle, cows: bool) -> Code:
    standard, renaming, booked = finish(open_book(puzzle, cows))
    return renaming.from_standard(booked or searched_guess(standard, cows))


_remembered_guess = lru_cache(maxsize=50_000)(_guess)
