"""Tactics for puzzles in which a set number of the clues is wrong."""

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.slate import ClueTactic, Finding, Marks, Quota, Slate


def last_lies(slate: Slate, marks: Marks) -> Finding | None:
    """Once all the lies are found the other clues are right, and the other way round."""
    suspects, unfound, _ = slate.lies.left(marks)
    if 0 < unfound < suspects.bit_count() or not (suspects or unfound):
        return None
    lies = slate.lies.total
    wrong = f"{say.amount(lies)} {'clue is' if lies == 1 else 'clues are'} wrong"
    if unfound < 0:
        return Finding(None, (), lambda _: f"but only {wrong}")
    if unfound == 0:
        return Finding(Marks(no=suspects), (), lambda _: f"only {wrong}, so the others are right")
    if unfound > suspects.bit_count():
        return Finding(None, (), lambda _: f"but {wrong}, and that would leave too few")
    found = Marks(yes=suspects)
    return Finding(found, (), lambda _: f"the others are right, so {say.state(slate, found)}")


def if_right(tactic: ClueTactic, slate: Slate, quota: Quota, marks: Marks) -> Finding | None:
    """Where clues may be wrong, a doubted clue can show only one thing: that it is wrong."""
    lie = slate.lie(quota.clue)
    found = None if lie & marks.yes else tactic(slate, quota, marks)
    if found is None or lie & marks.no:
        return found
    if found.marks is not None:
        return None
    dead_end, verdict = f"but clue {quota.clue}", f"clue {quota.clue} must be wrong: it"
    return found._replace(
        marks=Marks(yes=lie), say=lambda _: found.say(_).replace(dead_end, verdict)
    )
