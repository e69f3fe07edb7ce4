"""What is worth a warning about a game that could be played."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from parlour.bingo.model import FREE, Boards, Cell
from parlour.bingo.patterns import diagonals
from parlour.bingo.play import Play
from parlour.bingo.turns import winning_turns
from parlour.core.jobs import Job, Progress
from parlour.core.prose import listed, named

_STRAIGHT_LINES = ("rows-columns", "row", "column")
_SHOWN = 6
_BYTES = bytes(range(256))


def notes_on(play: Play) -> Job[list[str]]:
    return [
        *_ties(play),
        *_losers(play),
        *_repeated_calls(play.calls),
        *(yield from _doubled_numbers(play.boards)),
        *(yield from _sooner_by_a_diagonal(play)),
    ]


def _ties(play: Play) -> Iterator[str]:
    if not play.ends:
        return
    first, last = play.ends
    places = {first: "first and last"} if first == last else {first: "first", last: "last"}
    for turn, place in places.items():
        if len(boards := play.winners(turn)) > 1:
            scores = [play.score(board) for board in boards[:_SHOWN]]
            yield (
                f"{_named(boards)} tie for {place}, on turn {turn}"
                + (f", and score {listed(scores)}" if len(boards) <= _SHOWN else "")
                + f". Board {boards[0] + 1} gives the answer, as it is listed first."
            )


def _losers(play: Play) -> Iterator[str]:
    if not play.ends:
        yield f"No board wins: these calls never complete {play.pattern.title}."
    elif play.losers:
        verb = "wins" if len(play.losers) == 1 else "win"
        yield f"{_named(play.losers)} never {verb}. Part 2 scores the last that does."


def _repeated_calls(calls: list[int]) -> Iterator[str]:
    if len(set(calls)) < len(calls):
        repeated = _repeats(calls)
        verb = "is" if len(repeated) == 1 else "are"
        yield f"{named('Number', repeated)} {verb} called more than once. Each call takes a turn."


def _doubled_numbers(boards: Boards) -> Job[list[str]]:
    size, doubled = boards.shape.size, []
    for first, cells in boards.stretches():
        distinct = _distinct_cells(cells, size)
        suspects = [board for board, count in enumerate(distinct, first) if count < size]
        doubled += [board for board in suspects if _repeats(boards[board])]
        yield Progress("Checking the boards", first / len(boards))
    if not doubled:
        return []
    number = _repeats(boards[doubled[0]])[0]
    what = f"has {number} twice" if len(doubled) == 1 else "each have a number twice"
    return [f"{_named(doubled)} {what}. Both cells count."]


def _distinct_cells(cells: Sequence[Cell], size: int) -> list[int]:
    """How many each board has. Striking bytes off a list of them all is quicker than a set."""
    starts = range(0, len(cells), size)
    if not isinstance(cells, bytes):
        return [len(set(cells[at : at + size])) for at in starts]
    every = _BYTES.translate(None, _BYTES.translate(None, cells))
    return [len(every) - len(every.translate(None, cells[at : at + size])) for at in starts]


def _sooner_by_a_diagonal(play: Play) -> Job[list[str]]:
    """Halls count diagonals and the puzzle does not, so real cards may be playing the wrong one."""
    boards, parts = play.boards, diagonals(play.boards.shape)
    if play.pattern.name not in _STRAIGHT_LINES or not parts or not boards.has_free_centre:
        return []
    pattern = play.pattern._replace(parts=parts)
    turns = yield from winning_turns(boards, play.turn_of, pattern)
    centres = boards.at(boards.shape.size // 2)
    sooner = [n for n, turn in enumerate(turns) if turn < play.wins[n] and centres[n] == FREE]
    if not sooner:
        return []
    return [
        f"{_named(sooner)} would have won sooner by a diagonal, as early as turn "
        f"{min(turns[board] for board in sooner)}. The pattern {play.pattern.name} does not count "
        "diagonals; the pattern line does."
    ]


def _repeats(cells: Iterable[Cell]) -> list[int]:
    return [cell for cell, count in Counter(cells).items() if count > 1 and isinstance(cell, int)]


def _named(boards: list[int]) -> str:
    return named("Board", [board + 1 for board in boards], _SHOWN)
