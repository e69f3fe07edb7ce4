"""Make a proof shorter and easier to follow, by trying changes and keeping those that replay."""

from parlour.bulls.proof.moves import Apply, Argument, Replayer, Suppose, flatten, moves_of
from parlour.core.jobs import Job


def prune(replayer: Replayer, argument: Argument, refuting: bool) -> Job[Argument]:
    """Drop each move that the end does not rest on: cases first, and from the last to the first."""
    for cases in (True, False):
        for index in reversed(range(len(argument))):
            if index < len(argument) and bool(argument[index].case) == cases:
                rest = replayer.replay(
                    moves_of(argument[index + 1 :]), argument[index].before, refuting
                )
                argument = argument[:index] + rest if rest else argument
                yield from replayer.pause()
    return argument


def polish(replayer: Replayer, argument: Argument, refuting: bool = False) -> Job[Argument]:
    """Prune all that can go, inside cases too, and draw each conclusion where it is used."""
    argument = yield from _pare(replayer, argument, refuting)
    if replayer.slate.in_code:  # with bulls alone, crosses are simplest made all at once
        argument = yield from _postpone(replayer, argument, refuting)
        argument = yield from _pare(replayer, argument, refuting)
    return argument


def _pare(replayer: Replayer, argument: Argument, refuting: bool) -> Job[Argument]:
    while True:
        size = len(list(flatten(argument)))
        argument = yield from prune(replayer, argument, refuting)
        for index in reversed(range(len(argument))):
            if index < len(argument):
                argument = argument[:index] + (
                    yield from _trim(replayer, argument[index:], refuting)
                )
        if len(list(flatten(argument))) == size:
            return argument


def _trim(replayer: Replayer, argument: Argument, refuting: bool) -> Job[Argument]:
    """Shorten the first move: its case, or the symbols that it speaks of."""
    slate, (move, before, found, _, case) = replayer.slate, argument[0]
    if isinstance(move, Suppose):
        case = yield from polish(replayer, case, refuting=True)
        return (
            argument[0]._replace(move=move._replace(moves=moves_of(case)), case=case),
            *argument[1:],
        )
    if found.by_symbol and found.marks and slate.in_code:
        for symbol in slate.symbols_in(found.marks.made):
            briefer = move._replace(unsaid=move.unsaid | slate.about(symbol))
            shorter = replayer.replay((briefer, *moves_of(argument[1:])), before, refuting)
            if shorter and shorter[0].move is briefer:
                move, argument = briefer, shorter
            yield from replayer.pause()
    return argument


def _postpone(replayer: Replayer, argument: Argument, refuting: bool) -> Job[Argument]:
    """Cross a symbol off a place just before that matters, but never later than the next case."""
    slate = replayer.slate
    for index in reversed(range(len(argument))):
        if index >= len(argument):
            continue
        move, before, found, after, _ = argument[index]
        if not (isinstance(move, Apply) and found.by_symbol and found.marks and after):
            continue
        if found.marks.yes or found.marks.no & ~slate.all_cells:
            continue
        rest = moves_of(argument[index + 1 :])
        parts = [move._replace(unsaid=~slate.about(s)) for s in slate.symbols_in(found.marks.no)]
        while parts:
            part, latest = parts.pop(), 0
            while latest < len(rest) and isinstance(rest[latest], Apply):
                moves = (*parts, *rest[: latest + 1], part, *rest[latest + 1 :])
                if len(replayer.replay(moves, before, refuting) or ()) != len(moves):
                    break
                latest += 1
                yield from replayer.pause()
            rest = (*rest[:latest], part, *rest[latest:])
        if postponed := replayer.replay(rest, before, refuting):
            argument = argument[:index] + postponed
    return argument
