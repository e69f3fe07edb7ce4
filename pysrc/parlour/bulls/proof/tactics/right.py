"""The tactic that reads how many of a clue's symbols are in the code: its bulls plus its cows."""

from functools import partial

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.slate import Finding, Marks, Quota, Slate, union


def right(slate: Slate, quota: Quota, marks: Marks) -> Finding | None:
    left, clues = quota.left(marks), (quota.clue,)
    found = slate.settle(left)
    if found is None:
        recalls = quota.statements if left.total > 0 and quota.statements & ~marks.no else 0
        return Finding(None, clues, lambda _: _miscounted(slate, quota, marks), recalls=recalls)
    if not found.made:
        return None
    others = slate.contents.statements & ~quota.statements
    if quota.total == slate.length and not others & marks.yes:
        return Finding(
            Marks(found.yes, others & ~marks.no), clues, lambda _: _anagram(slate, quota)
        )
    say_jointly = _nothing_right if quota.total == 0 else _all_found if left.total == 0 else None
    by_repeats = 0 < left.total < left.statements.bit_count()
    return Finding(found, clues, partial(_why_right, slate, quota, marks), by_repeats, say_jointly)


def _anagram(slate: Slate, quota: Quota) -> str:
    has, guess = say.right(slate, quota.total), slate.guess(quota.clue)
    return f"clue {quota.clue} has {has}, so the code is {say.in_some_order(guess)}"


def _why_right(slate: Slate, quota: Quota, marks: Marks, shown: Marks) -> str:
    clue, guess, left = f"clue {quota.clue}", slate.guess(quota.clue), quota.left(marks)
    if quota.total == 0:
        return _nothing_right(slate, (quota.clue,), [shown])
    total, so = say.right(slate, quota.total), f"so {say.state(slate, shown, guess)}"
    present = say.every(say.held(slate, quota.statements & marks.yes, guess))
    if left.total == 0:
        return f"{clue} already has its {total}, {present}, {so}"
    counting = f", counting {present}" if present else ""
    if not shown.yes:
        return f"{clue} has only {total}{counting}, {so}: that would make too many"
    crossed = Marks(no=quota.statements & marks.no & ~slate.start.no)
    given = [say.state(slate, crossed, guess)] * (crossed.no > 0)
    given += ["nothing repeats"] * (quota.statements & slate.start.no > 0)
    has = f"{clue} has {total}{counting * (shown.no > 0)}"
    has += f", and {say.clauses(given)}" if given else ""
    if left.total == left.statements.bit_count() or len([*slate.symbols_in(left.statements)]) == 1:
        return f"{has}, {so}"
    only_if = "It can have just that many only if" if shown.no else "It cannot reach that unless"
    return f"{has}. {only_if} {say.state(slate, shown, guess)}"


def _nothing_right(slate: Slate, clues: tuple[int, ...], _: list[Marks]) -> str:
    symbols = dict.fromkeys("".join(map(slate.guess, sorted(clues))))
    return f"{say.cite(clues)} rule{'s' * (len(clues) == 1)} out {say.every(symbols)}"


def _all_found(slate: Slate, clues: tuple[int, ...], shown: list[Marks]) -> str:
    found = f"already have all their right {say.noun(slate, 2)}"
    return f"{say.cite(clues)} {found}, so {say.state(slate, union(shown))}"


def _miscounted(slate: Slate, quota: Quota, marks: Marks) -> str:
    guess, total = slate.guess(quota.clue), say.right(slate, quota.total)
    if quota.left(marks).total < 0:
        present = say.every(say.held(slate, quota.statements & marks.yes, guess))
        only = "only " * (quota.total > 0)
        return f"but clue {quota.clue} has {only}{total}, and the code has {present}"
    if able := say.every(say.held(slate, quota.statements & ~marks.no, guess)):
        return f"but clue {quota.clue} needs {total}, and can have only {able}"
    all_out = say.state(slate, Marks(no=quota.statements), guess)
    return f"but clue {quota.clue} needs {total}, and {all_out}"
