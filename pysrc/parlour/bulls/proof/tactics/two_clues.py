"""Tactics that set two clues side by side."""

from collections.abc import Sequence

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.slate import Finding, Marks, Quota, Slate


def stayed_put(slate: Slate, pair: Sequence[Quota], marks: Marks) -> Finding | None:
    """One clue has nothing misplaced and one nothing in place: what they have alike is out."""
    placed, moved = (quota.clue for quota in pair)
    alike = pair[0].statements & pair[1].statements
    out = [symbol for symbol in slate.symbols_in(alike) if slate.count(marks, symbol)[0] == 0]
    guess = slate.guess(placed)
    no = sum(slate.copies[symbol] for symbol in out if guess.count(symbol) == 1) & ~marks.no
    if not no:
        return None

    def sentence(shown: Marks) -> str:
        cells = alike & sum(slate.cells[symbol] for symbol in slate.symbols_in(shown.no))
        each = "it" if cells.bit_count() == 1 else "either" if cells.bit_count() == 2 else "any"
        same = say.every(
            f"{s} {say.places(slate, cells & slate.cells[s])}" for s in slate.symbols_in(cells)
        )
        return (
            f"{say.cite((placed, moved))} both put {same}. "
            f"If {each} were in the code, clue {placed} would have it in place "
            f"and clue {moved} misplaced, so {say.state(slate, shown)}"
        )

    return Finding(Marks(no=no), (placed, moved), sentence, by_symbol=True)


def same_score(slate: Slate, pair: Sequence[Quota], marks: Marks) -> Finding | None:
    """Two guesses that differ in one place and score alike are both wrong there."""
    one, other = pair
    mine, theirs = one.left(marks), other.left(marks)
    differing = mine.statements ^ theirs.statements
    if mine.total != theirs.total or (mine.statements & differing).bit_count() != 1:
        return None
    if differing.bit_count() != 2 or differing & ~slate.place_of(differing):
        return None

    def sentence(_: Marks) -> str:
        settled = one.statements ^ other.statements ^ differing
        alike = "still need" if settled & marks.yes else "have"
        aside = ", leaving aside what is settled," if settled else ""
        neither = " nor ".join(slate.symbols_in(differing))
        return (
            f"{say.cite((one.clue, other.clue))} {alike} the same number in place and{aside} "
            f"differ only in {say.the_places(slate, differing)}, "
            f"so neither {neither} is {say.places(slate, differing)}"
        )

    recalls = one.statements ^ other.statements
    return Finding(Marks(no=differing), (one.clue, other.clue), sentence, recalls=recalls)


def difference(slate: Slate, pair: Sequence[Quota], marks: Marks) -> Finding | None:
    """One clue can outscore another only by what it has that the other lacks."""
    high, low = pair
    more, less = high.left(marks), low.left(marks)
    gains, losses = more.statements & ~less.statements, less.statements & ~more.statements
    lead = more.total - less.total
    if lead < gains.bit_count() or not (lead or losses):
        return None

    def sentence(shown: Marks) -> str:
        explain = _lead_in_place if high.statements & slate.all_cells else _lead_in_code
        why = explain(slate, high, low, marks)
        if not shown.made:
            return f"{why}. That is impossible"
        taken = sum(place for place in slate.places if place & gains)
        return f"{why}. So {say.state(slate, Marks(shown.yes, shown.no & ~taken))}"

    recalls = high.statements & ~low.statements if gains else high.statements
    found = Marks(gains, losses) if lead == gains.bit_count() else None
    return Finding(found, (high.clue, low.clue), sentence, recalls=recalls)


def _lead_in_code(slate: Slate, high: Quota, low: Quota, marks: Marks) -> str:
    more, less = high.left(marks), low.left(marks)
    gains, lead = more.statements & ~less.statements, more.total - less.total
    if not gains and not lead:
        return f"{say.needs(slate, high, marks)}, and that completes clue {low.clue} as well"
    if (high.statements ^ low.statements) & marks.yes or not gains:
        return f"{say.needs(slate, high, marks)}, but {say.needs(slate, low, marks, 'allows only')}"
    able = say.every(say.copies(slate, gains, slate.guess(high.clue)))
    return (
        f"clue {high.clue} has {say.amount(lead)} more right than clue {low.clue}, "
        f"and only {able} can make the difference"
    )


def _lead_in_place(slate: Slate, high: Quota, low: Quota, marks: Marks) -> str:
    more, less = high.left(marks), low.left(marks)
    gains, lead = more.statements & ~less.statements, more.total - less.total
    needed, extra = say.amount(more.total), say.amount(lead)
    if not gains:
        where = say.the_places(slate, more.statements)
        room = f"only {say.amount(less.total)}" if lead else "no more"
        return (
            f"clue {high.clue} must get {needed} from {where}. "
            f"Clue {low.clue} is the same there, and has room for {room}"
        )
    ahead = f"has {extra} more in place than clue {low.clue}"
    if (high.statements ^ low.statements) & marks.yes:
        ahead = f"still needs {needed} in place, {extra} more than clue {low.clue}"
    return f"clue {high.clue} {ahead}, and can gain on it only in {say.the_places(slate, gains)}"
