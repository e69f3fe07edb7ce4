"""The working behind the totals, in pieces small enough to show. Cards are numbered from 1."""

from collections.abc import Iterator
from math import log10
from typing import NamedTuple

from parlour.core.results import Total
from parlour.core.sheets import csv_line
from parlour.scratchcards.model import Side, copies, points
from parlour.scratchcards.solver import Result

_MOST_NUMBERS = 200  # shown on one side
_MOST_LINKS = 24  # cards named in a trace
_MOST_BARS = 200
_LINEAR_UP_TO = 50  # copies; a chart with more is drawn to a log scale


class ShownSide(NamedTuple):
    numbers: list[tuple[str, bool]]  # each, and whether it matches
    more: int


class ShownCard(NamedTuple):
    number: int
    id: int
    winning: ShownSide
    held: ShownSide
    matches: int
    points: Total
    copies: Total


class Link(NamedTuple):
    number: int
    id: int
    copies: Total


class Trace(NamedTuple):
    number: int
    givers: list[Link]
    more_givers: int
    takers: list[Link]
    more_takers: int


class Chart(NamedTuple):
    bars: list[tuple[int, float]]  # the card with most copies in each stretch; its height to 1
    is_log: bool
    peak: Link


def cards(result: Result, start: int, size: int) -> list[ShownCard]:
    tally = result._tally
    ids, all_winning, all_held = tally.pile

    def shown(index: int) -> ShownCard:
        id_, winning, held = ids[index], all_winning[index], all_held[index]
        matches = tally.matches[index]
        sides = _marked(winning, held), _marked(held, winning)
        return ShownCard(index + 1, id_, *sides, matches, points(matches), tally.copies[index])

    return [shown(index) for index in range(result.cards)[start : start + size]]


def trace(result: Result, number: int) -> Trace:
    """The cards that gave this one its copies, and those that it gives to."""
    tally, index = result._tally, number - 1
    ids, counts = tally.pile.ids, tally.copies
    givers = [other for other in range(index) if other + tally.matches[other] >= index]
    takers = range(result.cards)[number : number + tally.matches[index]]
    return Trace(
        number,
        [Link(other + 1, ids[other], counts[other]) for other in givers[:_MOST_LINKS]],
        len(givers[_MOST_LINKS:]),
        [Link(other + 1, ids[other], counts[index]) for other in takers[:_MOST_LINKS]],
        len(takers[_MOST_LINKS:]),
    )


def chart(result: Result) -> Chart:
    counts, indices = result._tally.copies, range(result.cards)
    stretch = -(-result.cards // _MOST_BARS)
    tallest = [max(indices[at : at + stretch], key=counts.__getitem__) for at in indices[::stretch]]
    peak = max(tallest, key=counts.__getitem__)
    is_log = counts[peak] > _LINEAR_UP_TO

    def height(index: int) -> float:
        # Doubled, so that a lone original still has a bar.
        return log10(2 * counts[index]) if is_log else counts[index]

    bars = [(index + 1, round(height(index) / height(peak), 4)) for index in tallest]
    return Chart(bars, is_log, Link(peak + 1, result._tally.pile.ids[peak], counts[peak]))


def table(result: Result) -> Iterator[str]:
    ids, matches = result._tally.pile.ids, result._tally.matches
    yield csv_line(["card", "matches", "points", "copies"])
    yield from map(csv_line, zip(ids, matches, map(points, matches), copies(matches), strict=True))


def _marked(side: Side, other: Side) -> ShownSide:
    numbers, wanted = side.split(), set(other.split())
    marked = [(number, number in wanted) for number in numbers[:_MOST_NUMBERS]]
    return ShownSide(marked, len(numbers) - len(marked))
