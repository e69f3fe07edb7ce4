"""The search where clues give cows.

Bulls plus cows depend only on how often the secret has each symbol, so that *multiset* is settled
first. It then adds a demand for each symbol to the plain search.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb, prod
from random import Random

from parlour.bulls.engines import lies
from parlour.bulls.engines.board import Board
from parlour.bulls.engines.needs import Needs, needs_after
from parlour.bulls.engines.search import Boxes
from parlour.bulls.rules import Puzzle

Multiset = tuple[dict[str, int], set[int]]
"""How often the secret has each symbol, and the indexes of the clues that this makes wrong."""

_REMEMBERED = 100_000  # dead ends
_FEW_ENOUGH_TO_SCORE = 2_000  # codes


def boxes(board: Board) -> Boxes:
    """If few clues give cows, the multisets may far outnumber the codes that the bulls allow."""
    puzzle = board.puzzle
    length, size = puzzle.rules.length, len(puzzle.rules.symbols)
    chances = sorted(
        comb(length, clue.bulls) * (size - 1) ** (length - clue.bulls) / size**length
        for clue in puzzle.clues
    )
    left_by_bulls = size**length * prod(chances[puzzle.lies :])  # were the clues independent
    cows_say_little = sum(clue.cows is not None for clue in puzzle.clues) < size
    if cows_say_little and left_by_bulls < _FEW_ENOUGH_TO_SCORE:
        return bulls_first(board)
    return multiset_first(board)


def multiset_first(board: Board) -> Boxes:
    for multiset in _multisets(board.puzzle, board.chance):
        board.budget.spent += 40 + len(board.clues) // 4
        yield None
        if multiset:
            copies, wrong = multiset
            firm = [board.copies(symbol, times) for symbol, times in copies.items()]
            doubted = [clue for index, clue in enumerate(board.clues) if index not in wrong]
            yield from lies.boxes(board, firm, doubted, board.puzzle.lies - len(wrong))


def bulls_first(board: Board) -> Boxes:
    """Where the bulls say nearly all, search by them alone and score each code that is left."""
    for wrong_bulls in range(board.puzzle.lies + 1):
        for box in lies.boxes(board, [], board.clues, wrong_bulls):
            yield None
            for code in map("".join, product(*board.symbols(box))) if box else ():
                board.budget.spent += 30 * len(board.clues)
                yield board.cells(code) if board.puzzle.fits(code) else None


def _multisets(puzzle: Puzzle, chance: Random | None) -> Iterator[Multiset | None]:
    """Every multiset that fits the clues' totals, with a None for each step taken on the way.

    A clue's total is its bulls plus cows. The symbols are given their copies one at a time, the
    most guessed first, and a state that led to nothing is not tried again.
    """
    rules = puzzle.rules
    totals = {i: c.bulls + c.cows for i, c in enumerate(puzzle.clues) if c.cows is not None}
    guesses = [Counter(puzzle.clues[index].guess) for index in totals]
    order = sorted(rules.symbols, key=lambda symbol: -sum(guess[symbol] for guess in guesses))
    most_copies = rules.length if rules.repeats else 1
    shared = [  # by symbol and number of copies, what they add to each total
        [bytes(min(guess[s], copies) for guess in guesses) for copies in range(most_copies + 1)]
        for s in order
    ]
    dead_ends: set[tuple[int, int, Needs]] = set()

    @cache
    def to_come(settled: int, places: int) -> list[int]:
        """The most that the other symbols can add to each total."""
        others = [gains[-1] for gains in shared[settled:]]
        return [min(places, sum(gains[i] for gains in others)) for i in range(len(guesses))]

    def extend(counts: tuple[int, ...], places: int, needs: Needs) -> Iterator[Multiset | None]:
        state = (settled := len(counts), places, needs)
        if settled == len(order):
            wrong = {index for index, need in zip(totals, needs, strict=True) if need}
            yield dict(zip(order, counts, strict=True)), wrong
        elif state not in dead_ends:
            yield None
            is_dead_end = True
            for copies in _likeliest_first(places, len(order) - settled - 1, most_copies, chance):
                most = to_come(settled + 1, places - copies)
                if left := needs_after(needs, shared[settled][copies], most, puzzle.lies):
                    for found in extend((*counts, copies), places - copies, left):
                        is_dead_end = is_dead_end and found is None
                        yield found
            if is_dead_end and len(dead_ends) * (1 + len(guesses) // 100) < _REMEMBERED:
                dead_ends.add(state)

    return extend((), rules.length, bytes(totals.values()))


def _likeliest_first(places: int, later: int, most: int, chance: Random | None) -> list[int]:
    """The copies that a symbol may have, when the `later` symbols must fill the other places."""
    share = places / (later + 1)
    if chance:
        share = sum(chance.randrange(later + 1) == 0 for _ in range(places))
    possible = range(max(0, places - later * most), min(places, most) + 1)
    return sorted(possible, key=lambda copies: abs(copies - share))
