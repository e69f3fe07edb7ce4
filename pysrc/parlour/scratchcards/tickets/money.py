"""Prizes and shares, in whole pennies. No amounts are built in, as operators change them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from parlour.core.errors import InputError
from parlour.core.limits import POOL_MEMBERS
from parlour.core.prose import listed, quoted
from parlour.scratchcards.tickets.checker import Pool
from parlour.scratchcards.tickets.results import Payout

# What stands before an amount: `3+1=`, or `2:3+1=` for the second draw alone.
_TIER = re.compile(r"(?:^|[,;\s])\s*(?:(\d{1,4}) ?: ?)?(\d ?(?:\+ ?\d)?) ?=")
# £1,000.50, 4.5 or 4,50 €. `1.000` is neither a thousand nor one.
_AMOUNT = re.compile(
    r"([$£€]?) ?(\d{1,15}|[1-9]\d{0,2}(?:[, ]\d{3}){1,4})(?:\.(\d\d?)|,(\d\d))? ?([$£€]?)"
)
_COMMA = re.compile(r"[,;](?!\d+\s*(?:[,;]|$))")  # but not the one in `Cy=0,5`
_NO_MEMBER = re.compile(r"[a-z]?|(?:line|ticket|entry)? ?#?\d+", re.I)  # A, Line 2, 10452
_SHARES = re.compile(r"(\d{1,6}(?:[.,]\d{1,4})?) ?%?")  # 2, 0.5 or 25%
_bad_prizes = partial(InputError, option="prizes")
_bad_shares = partial(InputError, option="shares")


@dataclass(frozen=True)
class Winnings:
    currency: str  # the sign typed with the amounts, if any
    total: str
    unpriced: tuple[str, ...]  # tiers that were won, and whose amount is not in the total
    payouts: tuple[Payout, ...]
    remainder: str | None


def winnings(pool: Pool, prizes: str, shares: str) -> Winnings:
    amounts, currency = _read_prizes(prizes, pool)
    members = _read_shares(shares) if shares.strip() else members_of(pool)
    total, unpriced = 0, set()
    for win in pool.wins:
        amount = amounts.get((win.draw, win.tier), amounts.get((None, win.tier)))
        total += win.lines * (amount or 0)
        if amount is None:
            unpriced.add(win.tier)
    if unpriced or not members:
        missing = tuple(tier for tier in pool.tiers if tier in unpriced)
        return Winnings(currency, _money(total), missing, (), None)
    # Shares have four decimals at most, so these are whole numbers.
    parts = {member: int(held * 10_000) for member, held in members.items()}
    whole = sum(parts.values())
    paid = {member: total * part // whole for member, part in parts.items()}
    payouts = tuple(
        Payout(name, f"{held.normalize():f}", _money(paid[name])) for name, held in members.items()
    )
    return Winnings(currency, _money(total), (), payouts, _money(total - sum(paid.values())))


def members_of(pool: Pool) -> dict[str, Decimal]:
    """The names on the list, if all are people's. Each has one share, or what a column gives."""
    if any(_NO_MEMBER.fullmatch(ticket.member or "") for ticket in pool.tickets):
        return {}
    given: dict[str | None, Decimal] = {}
    # A row with two lines gives its shares once.
    for ticket in {ticket.line: ticket for ticket in pool.tickets}.values():
        if ticket.shares:
            given[ticket.member] = given.get(ticket.member, 0) + _share(ticket.shares)
    members = {each.member or "": given.get(each.member, Decimal(1)) for each in pool.tickets}
    return members if any(members.values()) else {}


def _read_prizes(text: str, pool: Pool) -> tuple[dict[tuple[int | None, str], int], str]:
    """Pennies for one line, by draw (None for any) and tier; and the currency's sign."""
    if not pool.tiers:
        message = "Prizes go by tier, and no tiers are known."
        raise _bad_prizes(message, hint="Name the game.", field="game")
    before, *pieces = _TIER.split(text)
    if before.strip():
        raise _bad_prizes(f"{quoted(before)} names no tier.", hint="Write `3=7,0+1=4.50`.")
    amounts, signs = dict[tuple[int | None, str], int](), set[str]()
    for draw, written, money in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        tier = written.replace(" ", "").removesuffix("+0")
        key = (int(draw) if draw else None, tier)
        if tier not in pool.tiers:
            hint = f"Its tiers are {listed(pool.tiers, 20)}."
            raise _bad_prizes(f"{tier} wins nothing in this game.", hint=hint)
        if key in amounts:
            raise _bad_prizes(f"Tier {tier} has two amounts.", hint="Give one.")
        if draw and not 1 <= int(draw) <= len(pool.draws):
            raise _bad_prizes(f"There is no draw {draw}.", hint="Draws count from 1, as given.")
        if not (amount := _AMOUNT.fullmatch(money.strip(" ,;\n"))):
            message = f"{quoted(money.strip())} is not an amount for tier {tier}."
            raise _bad_prizes(message, hint="Write it as `7` or `1,000.50`.")
        pence = (amount[3] or amount[4] or "").ljust(2, "0")
        amounts[key] = int(re.sub(r"\D", "", amount[2]) + pence)
        signs.update(amount[1] + amount[5])
    if len(signs) > 1:
        raise _bad_prizes("The amounts are in different currencies.", hint="Use one.")
    return amounts, "".join(signs)


def _read_shares(text: str) -> dict[str, Decimal]:
    """`Ann=2, Bo, Cy=0.5`, on one line or several; or `12` for so many equal shares."""
    if re.fullmatch(r"\s*\d{1,9}\s*", text):
        POOL_MEMBERS.check(int(text), option="shares")
        text = ",".join(f"Member {number + 1}" for number in range(int(text)))
    members, hint = dict[str, Decimal](), "Write `Ann=2,Bo=1`."
    for piece in filter(str.strip, text.split("\n") if "\n" in text else _COMMA.split(text)):
        name, mark, held = piece.rpartition("=" if "=" in piece else ":")
        name, held = (name, held) if mark else (piece, "1")
        if not name.strip() or name.strip() in members:
            raise _bad_shares(f"{quoted(piece.strip())} needs a name of its own.", hint=hint)
        members[name.strip()] = _share(held)
        POOL_MEMBERS.check(len(members), option="shares")
    if not any(members.values()):
        raise _bad_shares("Nobody has a share.", hint=hint)
    return members


def _share(text: str) -> Decimal:
    if not (written := _SHARES.fullmatch(text.strip())):
        raise _bad_shares(f"{quoted(text)} is not a number of shares.", hint="Write `2` or `0.5`.")
    return Decimal(written[1].replace(",", "."))


def _money(pennies: int) -> str:
    return f"{pennies // 100}.{pennies % 100:02}"
