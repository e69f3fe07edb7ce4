"""Tactics that need no clue: when all else is crossed out, what is left must be so."""

from functools import partial
from itertools import groupby

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.slate import Finding, Marks, Quota, Slate


def last_symbol(slate: Slate, place: int, marks: Marks) -> Finding | None:
    """A place holds the one symbol that is not crossed off there."""
    left = place & ~marks.no
    if left & marks.yes or left.bit_count() > 1:
        return None
    if not left:
        return Finding(
            None, (), lambda _: f"but nothing is left for {say.the_places(slate, place)}"
        )
    return Finding(Marks(yes=left), (), lambda shown: _left(slate, (), [shown]), say_jointly=_left)


def _left(slate: Slate, _: tuple[int, ...], shown: list[Marks]) -> str:
    runs = groupby((marks.yes for marks in shown), key=lambda cell: slate.read(cell)[0])
    (symbol, cells), *others = ((symbol, sum(cells)) for symbol, cells in runs)
    rest = (f"then only {other} for the {say.places(slate, at)}" for other, at in others)
    return ", ".join([f"only {symbol} is left for {say.the_places(slate, cells)}", *rest])


def last_places(slate: Slate, symbol: str, marks: Marks) -> Finding | None:
    """A symbol has no more copies than places to go, and must take them all if it has as many."""
    cells, copies = slate.cells[symbol] & ~marks.no, slate.copies[symbol]
    room, fewest = cells.bit_count(), (copies & marks.yes).bit_count()
    if room > fewest:
        return None
    if room < fewest:
        which = say.times(fewest, symbol) if fewest > 1 else f"the {symbol}"
        return Finding(None, (), lambda _: f"but that leaves no room for {which}")
    if free := cells & ~marks.yes:
        return Finding(Marks(yes=free), (), partial(_must_go, slate, symbol, free != cells))
    if not (more := copies & ~marks.made):
        return None
    if cells:
        return Finding(Marks(no=more), (), lambda _: f"no place is left for another {symbol}")
    return Finding(
        Marks(no=more), (), lambda shown: _nowhere(slate, (), [shown]), say_jointly=_nowhere
    )


def _must_go(slate: Slate, symbol: str, other: bool, shown: Marks) -> str:
    wanted = shown.yes.bit_count()
    which = f"the {'other ' * other}{say.times(wanted, symbol) if wanted > 1 else symbol}"
    return f"{which} can now go only {say.places(slate, shown.yes)}"


def _nowhere(slate: Slate, _: tuple[int, ...], shown: list[Marks]) -> str:
    symbols = [slate.read(marks.no)[0] for marks in shown]
    they = "it is" if len(symbols) == 1 else "they are"
    return f"no place is left for {say.every(symbols, 'or')}, so {they} out"


def full_code(slate: Slate, marks: Marks) -> Finding | None:
    """Once the code is full, the other symbols are out. If few are left, they must be in."""
    left = slate.contents.left(marks)
    if left.total > 0 and left.statements.bit_count() - left.total >= slate.length:
        return None
    found = slate.settle(left)
    if found and not (found.yes or (found.no and left.total == 0)):
        return None
    return Finding(found, (), partial(_why_full, slate, left, marks))


def _why_full(slate: Slate, left: Quota, marks: Marks, shown: Marks) -> str:
    size = f"{say.amount(slate.length)} {say.noun(slate, slate.length)}"
    present = "".join(symbol * slate.count(marks, symbol)[0] for symbol in slate.symbols)
    if left.total < 0:
        return f"but a code of {size} cannot hold {say.every(present)}"
    if left.total == 0:
        return f"the code is now full: {say.in_some_order(present)}"
    if shown.made:
        return f"nothing else is left to make up {size}, so {say.state(slate, Marks(shown.yes))}"
    able = say.every("".join(symbol * slate.count(marks, symbol)[1] for symbol in slate.symbols))
    return f"but the code needs {size}, and {f'can have only {able}' if able else 'all are out'}"
