"""The tactic that reads how many of a clue's symbols are misplaced: its cows."""

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.slate import Finding, Marks, Quota, Slate, first


def misplaced(slate: Slate, in_code: Quota, marks: Marks) -> Finding | None:
    """Once a clue's cows are all found, its other symbols are in place or not there at all."""
    clue = in_code.clue
    guess, cells = slate.guess(clue), slate.in_place[clue]
    cows = in_code.total - cells.total
    present, able = in_code.statements & marks.yes, cells.statements & ~marks.no
    if present.bit_count() < cows:
        return None
    surplus = {  # copies known to be in the code, less the places where they could be bulls
        symbol: (present & slate.copies[symbol]).bit_count()
        - (able & slate.cells[symbol]).bit_count()
        for symbol in guess
    }
    astray = sum(first(slate.copies[symbol], extra) for symbol, extra in surplus.items())
    if astray.bit_count() < cows:
        return None
    yes = no = 0
    for symbol, extra in surplus.items():
        own, copies = able & slate.cells[symbol], slate.copies[symbol]
        most = own.bit_count() + max(extra, 0)
        yes |= own if extra >= 0 else 0
        if most < guess.count(symbol):  # one more copy anywhere would be a cow
            no |= copies ^ first(copies, most)
            no |= slate.cells[symbol] ^ own if extra <= 0 else 0
    found = Marks(yes & ~marks.yes, no & ~marks.no) if astray.bit_count() == cows else None
    if found and not found.made:
        return None

    def sentence(shown: Marks) -> str:
        named = say.every(say.held(slate, astray, guess))
        total = f"{say.amount(cows, 'nothing')} misplaced"
        if found is None:
            return f"but clue {clue} has {'only ' * (cows > 0)}{total}, and {named} would be"
        has = f"already has its {total}, {named}" if cows else f"has {total}"
        reasons = (_unmoved(slate, s, cells, marks, shown) for s in slate.symbols_in(shown.made))
        return ". ".join([f"clue {clue} {has}", *reasons])

    return Finding(found, (clue,), sentence, by_symbol=True)


def _unmoved(slate: Slate, symbol: str, quota: Quota, marks: Marks, shown: Marks) -> str:
    """What follows for one symbol of a guess that has no more misplaced."""
    cells, copies = quota.statements & slate.cells[symbol], slate.copies[symbol]
    own, fewest = cells & ~marks.no, slate.count(marks, symbol)[0]
    crossed = f"{symbol} is not {say.places(slate, cells ^ own, 'or')}"
    no_more = say.state(slate, Marks(no=shown.no & copies))
    if shown.yes & cells:
        present = say.state(slate, Marks(yes=first(copies, min(fewest, cells.bit_count()))))
        given = f"{present} and {crossed}" if cells != own else present
        ending = f", and {no_more}" if no_more else ""
        it = "it" if given == f"{symbol} is in the code" else symbol
        return f"As {given}, {it} must be {say.places(slate, own)}{ending}"
    if not own and not fewest:
        return f"As {crossed}, it is out"
    if fewest > own.bit_count():
        return f"As {crossed}, {no_more}"
    return f"As {crossed}, it can be nowhere but {say.places(slate, own, 'or')}"
