"""Check a proof by listing every code. It shares no reasoning with the code that writes proofs.

A world is a code together with a choice of the clues that are wrong. A step is sound if every world
that fits what was known before, and the clues that the step cites, fits what it says is known.
"""

from dataclasses import replace
from itertools import combinations, product

from reference.bulls import codes_that_fit, every_code, holds


def solutions(puzzle, without=()):
    clues = [clue for number, clue in enumerate(puzzle.clues, 1) if number not in without]
    return codes_that_fit(replace(puzzle, clues=clues))


def check(puzzle, steps, answer):
    """Fail unless each step is sound and the last leaves the answer alone."""
    choices = list(map(set, combinations(range(1, len(puzzle.clues) + 1), puzzle.lies)))
    left = _follow(puzzle, steps, list(product(every_code(puzzle.rules), choices)))
    assert {code for code, _ in left} == {answer}


def _follow(puzzle, steps, worlds):
    """The worlds that the last step says are left."""
    for step in steps:
        if step.case:
            assert step.case.steps[-1].known is None, step.case.text
            supposed = [world for world in worlds if _allows(step.case.known, *world)]
            _follow(puzzle, step.case.steps, supposed)
            possible = [world for world in worlds if not _allows(step.case.known, *world)]
        else:
            possible = [world for world in worlds if _fits(puzzle, step.clues, *world)]
        assert all(_allows(step.known, *world) for world in possible), step.text
        worlds = [world for world in worlds if _allows(step.known, *world)]
        if step.known and step.known.words:  # a word list keeps no note of which clues are wrong
            assert set(step.known.words) == {code for code, _ in worlds}
    return worlds


def _fits(puzzle, clues, code, wrong):
    return all(holds(puzzle.clues[number - 1], code) != (number in wrong) for number in clues)


def _allows(known, code, wrong):
    return (
        known is not None
        and all(map(str.__contains__, known.places, code))
        and all(low <= code.count(symbol) <= high for symbol, (low, high) in known.counts.items())
        and (known.words is None or code in known.words)
        and wrong.issuperset(known.wrong)
        and wrong.isdisjoint(known.right)
    )
