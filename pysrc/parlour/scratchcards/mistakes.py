"""The well-known mistakes, each a small change to one of the game's three rules."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain, repeat, zip_longest
from operator import mul
from typing import NamedTuple

from parlour.core.jobs import Job, Progress
from parlour.core.mistakes import Diagnosis, KnownMistake, Mine, Mistake, can_be_explained, judge
from parlour.core.prose import counted
from parlour.core.results import decimal
from parlour.scratchcards.rules import Side, copies, matches, points
from parlour.scratchcards.scoring import ScoredPile
from parlour.text.answers import read_halves

_Cut = Callable[[Side, Side], tuple[Side, Side]]
_Count = Callable[[list[str], list[str]], int]
_TOO_FAR_OVER = 10**9  # some mistakes give a card negative points, but never this many in all
_STAGE = "Trying the well-known mistakes"


class FaultyScorer(NamedTuple):
    """A right program, but for the fields that are given."""

    matches: Callable[[int, Side, Side], int] | None = None  # from a card's id and sides
    half_points: Callable[[int], int] = lambda matches: 2 * points(matches)  # 1 is half a point
    copies: Callable[[Sequence[int]], Iterable[int]] = copies


def _split_on_one_space() -> list[FaultyScorer]:
    """Which empty strings match depends on how a program cuts out the sides, and how it counts."""

    def cut_at(colon: Callable[[Side], Side], gap: str) -> _Cut:
        return lambda winning, held: (colon(winning).removesuffix(gap), held.removeprefix(gap))

    def scorer(cut: _Cut, count: _Count) -> FaultyScorer:
        return FaultyScorer(lambda _, *sides: count(*(side.split(" ") for side in cut(*sides))))

    colons: list[Callable[[Side], Side]] = [str, lambda side: side.removeprefix(" "), str.lstrip]
    cuts = [cut_at(colon, gap) for colon in colons for gap in ("", " ")]
    cuts.append(lambda winning, held: (winning.strip(), held.strip()))
    counts: list[_Count] = [
        lambda winning, held: len(set(winning) & set(held)),
        _each_found,
        lambda winning, held: _each_found(held, winning),
        lambda winning, held: sum(map(Counter(held).__getitem__, winning)),
    ]
    return [scorer(cut, count) for cut in cuts for count in counts]


def _each_found(wanted: list[str], among: list[str]) -> int:
    return sum(map(set(among).__contains__, wanted))


def _one_copy_each(matches: Sequence[int]) -> Iterable[int]:
    """A card has its original, and a copy for each earlier card whose wins reach it."""
    changes = [1] + [0] * len(matches)
    for index, run in enumerate(matches):
        changes[index + 1] += 1
        changes[min(index + run + 1, len(matches))] -= 1
    return accumulate(changes[:-1])


def _past_the_end(matches: Sequence[int], original: int) -> Iterable[int]:
    """Cards that do not exist get copies too, and perhaps an original."""
    beyond = max(index + run + 1 for index, run in enumerate(matches)) - len(matches)
    counts = copies(chain(matches, repeat(0, beyond)))
    return (n if index < len(matches) else n - 1 + original for index, n in enumerate(counts))


MISTAKES = [
    KnownMistake(
        "doubled-once-more",
        "The points are 2 to the power of the matches.",
        "The first match is worth 1, so use 2^(m-1), and 0 for no match.",
        [
            FaultyScorer(half_points=lambda m: 4 * points(m)),
            FaultyScorer(half_points=lambda m: 2 * 2**m),
        ],
    ),
    KnownMistake(
        "half-point",
        "A card with no match is worth 2^-1, which is half a point.",
        "Give 0 for no match before you take the power.",
        [FaultyScorer(half_points=lambda m: 2**m)],
    ),
    KnownMistake(
        "caret-for-power",
        "The points are written as 2 ^ (m-1), but ^ is exclusive or, not a power.",
        "Use 2 ** (m-1), pow, or 1 << (m-1).",
        [
            FaultyScorer(half_points=lambda m: 2 * (2 ^ (m - 1)) if m else 0),
            FaultyScorer(half_points=lambda m: 2 * (2 ^ (m - 1)) if m > 1 else 2 * m),
            FaultyScorer(half_points=lambda m: 2 * (2 ^ (m - 1))),
        ],
    ),
    KnownMistake(
        "times-for-power",
        "The points are 2 times one less than the matches, and not 2 to that power.",
        "Double the points for each match after the first: 1, 2, 4, 8.",
        [
            FaultyScorer(half_points=lambda m: 4 * (m - 1) if m else 0),
            FaultyScorer(half_points=lambda m: 4 * (m - 1) if m > 1 else 2 * m),
            FaultyScorer(half_points=lambda m: 4 * (m - 1)),
        ],
    ),
    KnownMistake(
        "matches-summed",
        "The matches are added up, and not their points.",
        "Double the points for each match after the first.",
        [FaultyScorer(half_points=lambda m: 2 * m)],
    ),
    KnownMistake(
        "empty-token",
        "Sides are split on one space, so padding leaves empty strings that match each other.",
        "Split on any run of spaces, or drop the empty strings.",
        _split_on_one_space(),
    ),
    KnownMistake(
        "newline-left",
        "The last number of a line keeps its newline, so it never matches.",
        "Strip the line before you split it, or compare the numbers as integers.",
        [FaultyScorer(lambda _, winning, held: matches({*winning.split()}, {*held.split()[:-1]}))],
    ),
    KnownMistake(
        "substring",
        "Numbers are looked for in the other side's text, so 1 is found in 17.",
        "Split both sides into numbers, and compare those.",
        [
            FaultyScorer(lambda _, winning, held: sum(n in held for n in winning.split())),
            FaultyScorer(lambda _, winning, held: sum(n in winning for n in held.split())),
        ],
    ),
    KnownMistake(
        "id-counted",
        "The card's id is taken as one of its winning numbers.",
        "Read numbers only from after the colon.",
        [
            FaultyScorer(lambda id_, left, held: len({str(id_), *left.split()} & {*held.split()})),
            FaultyScorer(
                lambda id_, left, held: _each_found([str(id_), *left.split()], held.split())
            ),
        ],
    ),
    KnownMistake(
        "one-copy-each",
        "Only originals win cards, and copies win nothing.",
        "Add this card's whole count to each card that it wins, and not 1.",
        [FaultyScorer(copies=_one_copy_each)],
    ),
    KnownMistake(
        "range-one-short",
        "A card with m matches wins copies of only the next m-1 cards.",
        "Card i wins cards i+1 to i+m, so a range that leaves out its end must end at i+m+1.",
        [FaultyScorer(copies=lambda found: copies(max(m - 1, 0) for m in found))],
    ),
    KnownMistake(
        "points-over-copies",
        "Part 2 adds up the points of every copy, and not the number of cards.",
        "Points play no part in part 2. Add up how many of each card there are.",
        [FaultyScorer(copies=lambda found: map(mul, map(points, found), copies(found)))],
    ),
    KnownMistake(
        "originals-left-out",
        "Only the copies are counted.",
        "Count the original cards too.",
        [FaultyScorer(copies=lambda matches: (count - 1 for count in copies(matches)))],
    ),
    KnownMistake(
        "past-the-end",
        "Copies of cards past the last one are counted.",
        "Stop giving copies at the end of the pile.",
        [
            FaultyScorer(copies=lambda matches: _past_the_end(matches, original=0)),
            FaultyScorer(copies=lambda matches: _past_the_end(matches, original=1)),
        ],
    ),
]


def diagnose(scored: ScoredPile, mine: Mine) -> Job[Diagnosis]:
    """Judge an answer. If it is wrong, try each mistake and name those that give it."""
    halves = read_halves(mine)
    judgement = judge(halves, scored.part1, scored.part2)
    if not can_be_explained(halves, judgement):
        return Diagnosis(judgement, ())
    named: dict[tuple[str, int], Mistake] = {}
    for done, (id_, summary, fix, scorers) in enumerate(MISTAKES):
        progress = Progress(_STAGE, done / len(MISTAKES))
        for scorer in scorers:
            found = yield from _matches_found(scored, scorer, progress)
            in_halves = map(scorer.half_points, found), (2 * n for n in scorer.copies(found))
            for part, amounts in enumerate(in_halves, 1):
                if (id_, part) not in named and (yield from _add_up_to(halves, amounts, progress)):
                    index, how = _astray(scored.matches, scorer, found, part)
                    astray = f"Card {scored.pile.ids[index]} {how}."
                    named[id_, part] = Mistake(id_, part, summary, astray, fix, index + 1)
    return Diagnosis(judgement, tuple(named.values()))


def _matches_found(scored: ScoredPile, scorer: FaultyScorer, progress: Progress) -> Job[list[int]]:
    if scorer.matches is None:
        return scored.matches
    found = []
    for card in zip(*scored.pile, strict=True):
        found.append(scorer.matches(*card))
        if len(found) % 500 == 0:
            yield progress
    return found


def _add_up_to(wanted: int, amounts: Iterable[int], progress: Progress) -> Job[bool]:
    total = 0
    for count, total in enumerate(accumulate(amounts), 1):
        if total - wanted > _TOO_FAR_OVER:
            break  # a mistake can make the total far too large to finish
        if count % 2000 == 0:
            yield progress
    return total == wanted


def _astray(right: list[int], scorer: FaultyScorer, found: list[int], part: int) -> tuple[int, str]:
    """The first card that the program treats wrongly, and how."""
    if scorer.matches:
        index, real, taken = _first_difference(right, found)
        return index, f"has {counted(real, 'match', 'matches')}, but this finds {taken}"
    if part == 1:
        halves = (2 * points(count) for count in right), map(scorer.half_points, right)
        index, real, taken = _first_difference(*halves)
        given = decimal(taken // 2) + (".5" if taken % 2 else "")
        return index, f"is worth {decimal(real // 2)}, but this gives it {given}"
    index, real, taken = _first_difference(copies(right), scorer.copies(right))
    if index < len(right):
        return index, f"should count {decimal(real)} in all, but this counts {decimal(taken)}"
    index = next(index for index, run in enumerate(right) if index + run >= len(right))
    return index, "is the first to win copies past the last card"


def _first_difference(right: Iterable[int], wrong: Iterable[int]) -> tuple[int, int, int]:
    pairs = enumerate(zip_longest(right, wrong, fillvalue=0))
    return next((index, real, taken) for index, (real, taken) in pairs if real != taken)
