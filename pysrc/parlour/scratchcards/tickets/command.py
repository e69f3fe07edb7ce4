"""`parlour tickets`, and the library's `check_tickets`: every ticket's result in every draw."""

from collections.abc import Iterable, Iterator

from parlour.core.commands import Command, Csv, Option, Session
from parlour.core.errors import InputError
from parlour.core.jobs import Job, mapping
from parlour.core.prose import counted, listed, printable
from parlour.scratchcards.tickets.checker import Pool, checking
from parlour.scratchcards.tickets.examples import EXAMPLES
from parlour.scratchcards.tickets.games import GAMES, Numbers
from parlour.scratchcards.tickets.money import Winnings, winnings
from parlour.scratchcards.tickets.outcome import (
    CONFIRM,
    headline,
    money_lines,
    wins_by_draw,
    written,
)
from parlour.scratchcards.tickets.results import (
    Ball,
    DrawResult,
    DrawsResult,
    Outcome,
    TicketsResult,
)
from parlour.scratchcards.tickets.tables import table
from parlour.text.decoding import decode
from parlour.text.source import Text


class Checked(Session[TicketsResult | DrawsResult]):
    def __init__(
        self, result: TicketsResult | DrawsResult, pool: Pool, money: Winnings | None
    ) -> None:
        super().__init__(result)
        self._pool, self._money = pool, money

    def csv(self) -> Iterator[str]:
        return table(self._pool)

    def report(self) -> Iterator[str]:
        return map(printable, self._lines())

    def _lines(self) -> Iterator[str]:
        result, pool = self.result, self._pool
        if pool.tiers or isinstance(result, DrawsResult):
            yield from (result.headline, "")
        if isinstance(result, TicketsResult):
            yield from _ticket_lines(result, pool)
        else:
            yield f"{counted(len(pool.tickets), 'ticket')} in {counted(len(pool.draws), 'draw')}."
            yield from wins_by_draw(pool, result.wins)
        if self._money:
            yield from ("", *money_lines(self._money))
        if pool.tiers:
            yield from ("", CONFIRM)


def run(
    text: Text,
    *,
    draw: str | None = None,
    draws: Text | None = None,
    game: str = "",
    prizes: str | None = None,
    shares: str = "",
    columns: str = "",
) -> Job[Checked]:
    if (draw is None) == (draws is None):
        raise InputError("Give either `draw` or `draws`.", option="draw")
    if shares and prizes is None:
        hint = "Give the amounts."
        raise InputError("There is nothing to share.", hint=hint, option="shares", field="prizes")
    given, option = (draw or "", "draw") if draws is None else (draws, "draws")
    pool = yield from checking(text, game, given, option, columns)
    if draws is None and len(pool.draws) > 1:
        message, hint = "There is more than one draw.", "Put several in a file."
        raise InputError(
            message, line=pool.draws[1].line, column=1, hint=hint, option="draw", field="draws"
        )
    money = None if prizes is None else winnings(pool, pool.wins(), prizes, shares)
    outcome, results = _outcome(pool, money), []
    for index in range(len(pool.draws)):
        results.append((yield from _draw_result(pool, index)))
    if draws is not None:
        return Checked(DrawsResult(tuple(results), **vars(outcome)), pool, money)
    [one] = results
    result = TicketsResult(one.tickets, one.ranking, one.by_matches, one.draw, **vars(outcome))
    return Checked(result, pool, money)


def _outcome(pool: Pool, money: Winnings | None) -> Outcome:
    wins, warnings = pool.wins(), list(pool.warnings)
    if money and money.unpriced:
        warnings.append(f"The total leaves out {listed(money.unpriced, 20)}: no amount was given.")
    return Outcome(
        game=pool.game.name if pool.game else None,
        headline=headline(pool, wins),
        wins=wins,
        total=money.total if money else None,
        payouts=money.payouts if money else (),
        remainder=money.remainder if money else None,
        warnings=tuple(warnings),
    )


def draw_text(draw: str | Iterable[int]) -> str:
    """A draw from a program as it would be typed. A result's `draw` keeps its bonus apart."""
    if isinstance(draw, Numbers):
        return written(draw)
    if isinstance(draw, bytes):
        return decode(draw)
    return draw if isinstance(draw, str) else " ".join(map(str, draw))


def _draw_result(pool: Pool, draw: int) -> Job[DrawResult]:
    scores = pool.scores(draw)
    tickets = yield from mapping(
        lambda index: pool.checked(index, draw, scores[index]), range(len(scores)), "Marking"
    )
    return DrawResult(
        pool.draws[draw].name,
        pool.draws[draw].numbers,
        tuple(tickets),
        tuple(index + 1 for index in pool.ranking(scores)),
        pool.by_matches(scores),
    )


def _ticket_lines(result: TicketsResult, pool: Pool) -> Iterator[str]:
    names = list(map(pool.name, range(len(pool.tickets))))
    width = min(30, max(map(len, names)))
    for index in (number - 1 for number in result.ranking):
        ticket = result.tickets[index]
        score = f"{ticket.matches} + {ticket.bonus}" if result.draw.bonus else ticket.matches
        main = [_marked(ball) for ball in ticket.balls if not ball.is_bonus]
        bonus = [_marked(ball) for ball in ticket.balls if ball.is_bonus]
        balls = " ".join([*main, "+", *bonus] if bonus else main)
        remark = "  wrong size" if index in pool.misfits else "  WIN" if ticket.tier else ""
        yield f"{names[index]:{width}}  {score}  {balls}{remark}"
    yield ""
    yield "[n] is a match" + (", and (n) a bonus." if result.draw.bonus else ".")
    for matches, tickets in reversed(list(enumerate(result.by_matches))):
        if tickets:
            yield f"{counted(matches, 'match', 'matches')}: {counted(tickets, 'ticket')}"


def _marked(ball: Ball) -> str:
    return {"main": "[{}]", "bonus": "({})", None: "{}"}[ball.hit].format(ball.number)


COMMAND = Command(
    "check a pool's lottery tickets against a draw, or several",
    run,
    options=(
        Option("draw", "text", "NUMBERS", "the draw, with any bonus after a +", is_choice=True),
        Option(
            "draws",
            "file",
            "FILE",
            "several draws: one a line, or an operator's results file",
            is_choice=True,
        ),
        Option(
            "game",
            "text",
            "NAME",
            f"{', '.join(each.name for each in GAMES)}, or drums such as 6/49",
        ),
        Option("prizes", "text", "AMOUNTS", "what one line wins in each tier, as in 3=7,0+1=4.50"),
        Option("shares", "text", "MEMBERS", "as in Ann=2,Bo=1; default: the names on the list"),
        Option("columns", "text", "ROLES", "what a sheet's columns are, as in 1=name,8=skip"),
    ),
    usage=(
        "parlour tickets pool.csv --game powerball --draw '7 12 23 40 55 + 9'",
        "parlour tickets pool.csv --game euromillions --draws results.csv --prizes '2=2.50,3=6.10'",
    ),
    report=Checked.report,
    csv=Csv("each ticket's matches", Checked.csv),
    examples=EXAMPLES[:1],
)
