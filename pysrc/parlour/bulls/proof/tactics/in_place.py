"""The tactic that reads how many of a clue's symbols are in place: its bulls."""

from functools import partial

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.slate import Finding, Marks, Quota, Slate, union

MOST_NAMED = 4  # cells; a longer list is summed up


def in_place(slate: Slate, quota: Quota, marks: Marks) -> Finding | None:
    cells, wanted, clue = quota.left(marks)
    room = cells.bit_count()
    if 0 < wanted < room or wanted == room == 0:
        return None
    if wanted == 0:
        say_jointly = _all_placed if quota.total else _none_placed
        return Finding(
            Marks(no=cells), (clue,), partial(_why_not, slate, quota, marks), True, say_jointly
        )
    if wanted == room:
        return Finding(Marks(yes=cells), (clue,), partial(_why_placed, slate, quota, marks))
    recalls = quota.statements if wanted > room else 0
    return Finding(None, (clue,), lambda _: _misplacing(slate, quota, marks), recalls=recalls)


def _why_placed(slate: Slate, quota: Quota, marks: Marks, shown: Marks) -> str:
    has = f"clue {quota.clue} has {say.amount(quota.total)} in place"
    crossed = say.guessed(slate, quota.statements & marks.no, slate.guess(quota.clue))
    if (quota.statements & marks.no).bit_count() >= MOST_NAMED:
        has += f", and all its other {say.noun(slate, 2)} are crossed off"
    elif crossed:
        which = "it cannot be" if quota.total == 1 else "they cannot include"
        has += f", and {which} {say.every(crossed, 'or')}"
    return f"{has}, so {say.state(slate, shown)}"


def _why_not(slate: Slate, quota: Quota, marks: Marks, shown: Marks) -> str:
    if quota.total == 0:
        return _none_placed(slate, (quota.clue,), [shown])
    placed = say.guessed(slate, quota.statements & marks.yes, slate.guess(quota.clue))
    has = f"clue {quota.clue} already has its {say.amount(quota.total)} in place"
    named = f", {say.every(placed)}" * (len(placed) <= MOST_NAMED)
    return f"{has}{named}{_crossing(slate, shown, 'its other')}"


def _none_placed(slate: Slate, clues: tuple[int, ...], shown: list[Marks]) -> str:
    has, whose = ("has", "its") if len(clues) == 1 else ("have", "their")
    return f"{say.cite(clues)} {has} nothing in place{_crossing(slate, union(shown), whose)}"


def _all_placed(slate: Slate, clues: tuple[int, ...], shown: list[Marks]) -> str:
    enough = f"{say.cite(clues)} can have nothing more in place"
    return enough + _crossing(slate, union(shown), "their other")


def _crossing(slate: Slate, shown: Marks, whose: str) -> str:
    """Name the crosses if they are few. With cows they always are, as editing drops most."""
    touched = sum(1 for place in slate.places if place & shown.no)
    if min(touched * 2, shown.no.bit_count()) <= MOST_NAMED or slate.in_code:
        return f", so {say.state(slate, shown)}"
    return f": cross off each of {whose} {say.noun(slate, 2)} where it stands"


def _misplacing(slate: Slate, quota: Quota, marks: Marks) -> str:
    clue, total = f"clue {quota.clue}", f"{say.amount(quota.total, 'nothing')} in place"
    ticked = quota.statements & marks.yes
    if ticked.bit_count() > quota.total:
        only = "only " * (quota.total > 0)
        placed = say.guessed(slate, ticked, slate.guess(quota.clue))
        placed = placed if len(placed) <= MOST_NAMED else [say.amount(ticked.bit_count())]
        return f"but {clue} has {only}{total}, and {say.every(placed)} would be"
    able = say.every(say.guessed(slate, quota.statements & ~marks.no, slate.guess(quota.clue)))
    able = f"only {able}" if able else f"none of its {say.noun(slate, 2)}"
    return f"but {clue} needs {total}, and {able} can be"
