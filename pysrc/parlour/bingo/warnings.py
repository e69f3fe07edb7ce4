"""What is worth a warning about a game that could be played."""

from collections import Counter
from collections.abc import Iterator, Sequence

from parlour.bingo.boards import LISTED_TICKET, TICKET, Boards
from parlour.bingo.patterns import diagonals
from parlour.bingo.play import Play
from parlour.bingo.rules import FREE, Cell
from parlour.core.jobs import Job
from parlour.core.prose import listed, named

_STRAIGHT_LINES = ("rows-columns", "row", "column")
_SHOWN = 6


def warnings_on(play: Play) -> Job[list[str]]:
    return [
        *_ties(play),
        *_losers(play),
        *_repeated_calls(play.calls),
        *_impossible_calls(play.calls, play.boards),
        *_second_free_spaces(play.boards),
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
    if repeated := _repeats(calls):
        verb = "is" if len(repeated) == 1 else "are"
        yield f"{named('Number', repeated)} {verb} called more than once. Each call takes a turn."


def _impossible_calls(calls: list[int], boards: Boards) -> Iterator[str]:
    """A lost comma joins two calls into one, which then marks nothing."""
    highest = max((cell for cell in boards.values if isinstance(cell, int)), default=0)
    if boards.shape in (TICKET, LISTED_TICKET) and highest <= 90:
        balls, game = range(1, 91), "90-ball tickets"
    elif all(map(boards.is_lettered, range(len(boards)))):
        balls, game = range(1, 76), "75-ball cards"
    else:
        balls, game = range(max(100, 10 ** len(str(highest)))), "these boards"
    strays = [call for call in calls if call not in balls]
    if strays and (balls.start or 2 * len(strays) < len(calls)):
        yield (
            f"{named('Call', strays)} cannot be right for {game}, whose numbers run from "
            f"{balls[0]} to {balls[-1]} at most. Is a comma or a space missing?"
        )


def _second_free_spaces(boards: Boards) -> Iterator[str]:
    if FREE in boards.values and (
        several := [index for index, board in enumerate(boards) if board.count(FREE) > 1]
    ):
        yield f"There is more than one free space on {_named(several).lower()}. Each is marked."


def _doubled_numbers(boards: Boards) -> Job[list[str]]:
    counts, size = list[int](), boards.shape.size  # of the different cells on each board
    for cells, progress in boards.batches("Checking the boards"):
        counts += [len(set(cells[at : at + size])) for at in range(0, len(cells), size)]
        yield progress
    doubled = [n for n, count in enumerate(counts) if count < size and _repeats(boards[n])]
    if not doubled:
        return []
    number = _repeats(boards[doubled[0]])[0]
    what = f"has {number} twice" if len(doubled) == 1 else "each have a number twice"
    return [f"{_named(doubled)} {what}. Both cells count."]


def _sooner_by_a_diagonal(play: Play) -> Job[list[str]]:
    """Halls count diagonals and the puzzle does not, so a card's owner may want `line`."""
    boards, parts = play.boards, diagonals(play.boards.shape)
    if play.pattern.name not in _STRAIGHT_LINES or not parts or not boards.has_free_centre:
        return []
    turns = (yield from Play(play.calls, boards, play.pattern._replace(parts=parts)).run()).wins
    centres = boards.at(boards.shape.size // 2)
    sooner = [n for n, turn in enumerate(turns) if turn < play.wins[n] and centres[n] == FREE]
    if not sooner:
        return []
    return [
        f"{_named(sooner)} would have won sooner by a diagonal, as early as turn "
        f"{min(turns[board] for board in sooner)}. The pattern {play.pattern.name} does not count "
        "diagonals; the pattern line does."
    ]


def _repeats(cells: Sequence[Cell]) -> list[int]:
    return [cell for cell, count in Counter(cells).items() if count > 1 and isinstance(cell, int)]


def _named(boards: list[int]) -> str:
    return named("Board", [board + 1 for board in boards], _SHOWN)
