"""Tactics that add up the scores of some clues, and hold the sum against what a code can give."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_

from parlour.bulls.engines.sets import members
from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.slate import Finding, Marks, Quota, Slate


def of_symbols(slate: Slate, group: Sequence[Quota], marks: Marks) -> Finding | None:
    """If the clues' right symbols fill the code, the rest are out. If not, some must be in."""
    covered = twice = wanted = 0
    for quota in group:
        statements, total, _ = quota.left(marks)
        if statements & twice:
            return None
        covered, twice, wanted = covered | statements, twice | covered & statements, wanted + total
    unknown, room, _ = slate.contents.left(marks)
    rest = Quota(unknown & ~covered, room - wanted + twice.bit_count())
    if rest.total > 0 and (twice or rest.statements.bit_count() - rest.total >= slate.length):
        return None
    found = slate.settle(rest)
    if found and not (found.yes or (rest.total == 0 and found.no | twice)):
        return None

    def sentence(shown: Marks) -> str:
        verb = "allows only" if rest.total > 0 else "needs"
        needs = say.clauses([say.needs(slate, quota, marks, verb) for quota in group])
        if twice:
            needs += f". Only {say.every(say.copies(slate, twice))} can count for both"
        present = say.every(say.held(slate, slate.contents.statements & marks.yes))
        so_far = f"With {present}, that" if present else "That"
        if rest.total < 0:
            return f"{needs}. {so_far} is more than the code can hold"
        if rest.total == 0:
            return f"{needs}. {so_far} fills the code, so {say.state(slate, shown)}"
        short = f"{needs}. {so_far} leaves the code {say.amount(rest.total)} short"
        if found:
            return f"{short}, and nothing else is left, so {say.state(slate, shown)}"
        able = say.every(say.copies(slate, rest.statements))
        return f"{short}, with {f'only {able}' if able else 'nothing'} to make it up"

    clues = tuple(quota.clue for quota in group)
    shown = found and Marks(found.yes | twice, found.no)
    recalls = slate.contents.statements if rest.total > 0 else _statements(group)
    return Finding(shown, clues, sentence, by_symbol=True, recalls=recalls)


def of_places(slate: Slate, group: Sequence[Quota], marks: Marks) -> Finding | None:
    """A place gives bulls only to clues that agree there, which limits what a group can get."""
    lefts = [quota.left(marks) for quota in group]
    wanted = sum(left.total for left in lefts)
    votes = Counter(cell for left in lefts for cell in members(left.statements))
    best: dict[int, int] = {}  # for each place, the most votes for one symbol
    for cell, number in votes.items():
        place = slate.place_of(cell)
        best[place] = max(best.get(place, 0), number)
    if wanted < sum(best.values()):
        return None
    kept = sum(cell for cell, number in votes.items() if number == best[slate.place_of(cell)])
    yes = sum(place & kept for place in best if (place & kept).bit_count() == 1)
    no = sum(place for place in best if not place & yes) & ~kept & ~marks.no
    found = Marks(yes, no) if wanted == sum(best.values()) else None
    if found and not found.made:
        return None
    clues = tuple(quota.clue for quota in group)

    def sentence(_: Marks) -> str:
        still = "still " * any(quota.statements & marks.yes for quota in group)
        needs = f"between them, {say.cite(clues)} {still}need {say.amount(wanted)} in place"
        if found is None:
            most = say.amount(sum(best.values()))
            return f"{needs}, but they can get only {most}: {_sources(slate, best)}"
        (where, options), *others = (
            (say.places(slate, place), say.every(slate.symbols_in(place & kept), "or"))
            for place in slate.places
            if place & found.made
        )
        rest = "".join(f"; the {place} holds {symbols}" for place, symbols in others)
        most = f"which is all they can get: {_sources(slate, best)}"
        return f"{needs}, {most}. So the {where} place holds {options}{rest}"

    return Finding(found, clues, sentence, recalls=_statements(group))


def _statements(group: Sequence[Quota]) -> int:
    return reduce(or_, (quota.statements for quota in group))


def _sources(slate: Slate, best: dict[int, int]) -> str:
    sources = []
    for number in sorted(set(best.values()), reverse=True):
        giving = [place for place in best if best[place] == number]
        where = say.the_places(slate, sum(giving))
        if len(giving) > 1:
            where = "each place" if len(giving) == slate.length else f"each of {where}"
        sources.append(f"{say.amount(number)} from {where}{', where they agree' * (number > 1)}")
    return say.clauses(sources)
