"""The outcome in words: the headline, and a summary for the group's chat."""

from collections.abc import Iterator

from parlour.core.prose import counted, listed
from parlour.scratchcards.tickets.checker import Pool, Score
from parlour.scratchcards.tickets.games import Numbers
from parlour.scratchcards.tickets.money import Winnings

CONFIRM = "Confirm with the lottery's operator before you pay out or throw a ticket away."
_MOST_DRAWS, _MOST_MEMBERS = 10, 100  # in a summary, which must fit in a message


def headline(pool: Pool) -> str:
    """`2 winning lines: Canteen, 3 + Powerball`, which names the best of them."""
    if not (best := pool.best):
        return f"No line has the draw's {counted(pool.size, 'main number')}"
    about = f"{pool.name(best.ticket)}, {score_in_words(pool, best.score)}"
    if pool.wins:
        return f"{counted(sum(win.lines for win in pool.wins), 'winning line')}: {about}"
    if pool.tiers:
        return "No wins this time"
    if best.score == (0, 0):
        return "No matches this time"
    equals = sum(tally[best.score] for tally in pool.tallies) - 1
    return f"Best line: {about}" + (f", and {equals:,} more like it" if equals else "")


def score_in_words(pool: Pool, score: Score) -> str:
    if pool.game and (tier := pool.tier(score)):
        return pool.game.in_words(tier)
    matches, bonus = score
    return counted(matches, "match", "matches") + (f" + {bonus} bonus" if bonus else "")


def written(numbers: Numbers) -> str:
    return " + ".join(" ".join(map(str, part)) for part in numbers if part)


def summary(pool: Pool, money: Winnings | None) -> Iterator[str]:
    checked = counted(len(pool.tickets), "line")
    against = counted(len(pool.draws), "draw") if pool.draws[1:] else _drawn(pool, 0)
    yield f"{pool.game.title if pool.game else 'Lottery'}: {checked} checked against {against}"
    yield headline(pool)
    yield from wins_by_draw(pool, _MOST_DRAWS)
    if money:
        yield from money_lines(money, _MOST_MEMBERS)
    yield CONFIRM


def _drawn(pool: Pool, draw: int) -> str:
    """A draw's numbers, after its date if it has one."""
    entry = pool.draws[draw]
    label = pool.draw_name(draw) if pool.draws[1:] else entry.name
    return f"{label}: {written(entry.numbers)}" if label else written(entry.numbers)


def wins_by_draw(pool: Pool, most: int | None = None) -> Iterator[str]:
    """The winners' names in each tier, for each draw that has any."""
    draws = sorted({win.draw - 1 for win in pool.wins})
    for draw in draws[:most]:
        if pool.draws[1:]:
            yield _drawn(pool, draw)
        scores = pool.scores(draw)
        tiers = {score: pool.tier(score) for score in set(scores)}
        winners = [index for index, score in enumerate(scores) if tiers[score]]
        for tier in pool.tiers:
            if its := [index for index in winners if tiers[scores[index]] == tier]:
                names = listed(list(map(pool.name, its)), 10)
                yield f"- {score_in_words(pool, scores[its[0]])}: {names}"
    if most and len(draws) > most:
        yield f"There are wins in {counted(len(draws) - most, 'more draw')}."


def money_lines(money: Winnings, most: int | None = None) -> Iterator[str]:
    sign = money.currency
    if money.unpriced:
        yield f"So far: {sign}{money.total}, with no amount yet for {listed(money.unpriced, 20)}"
        return
    yield f"Total: {sign}{money.total}"
    for payout in money.payouts[:most]:
        shares = "" if payout.shares == "1" else f" ({payout.shares} shares)"
        yield f"- {payout.member}{shares}: {sign}{payout.amount}"
    if most and len(money.payouts) > most:
        yield f"- and {counted(len(money.payouts) - most, 'more member')}"
    if money.remainder not in (None, "0.00"):
        yield f"Left over: {sign}{money.remainder}"
