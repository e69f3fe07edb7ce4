"""Make an argument shorter, by leaving things out and seeing whether it still replays."""

from parlour.bulls.proof.moves import Argument, Replayer, Suppose, flatten, moves_of
from parlour.core.jobs import Job


def prune(replayer: Replayer, argument: Argument, refuting: bool) -> Job[Argument]:
    """Drop each move that the end does not rest on: cases first, and from the last to the first."""
    for cases in (True, False):
        for index in reversed(range(len(argument))):
            if index < len(argument) and bool(argument[index].case) == cases:
                later = moves_of(argument[index + 1 :])
                if rest := replayer.replay(later, argument[index].before, refuting):
                    argument = argument[:index] + rest
                yield from replayer.pause()
    return argument


def polish(replayer: Replayer, argument: Argument, refuting: bool = False) -> Job[Argument]:
    """Prune and shorten the moves, inside cases too, until no more will go."""
    while True:
        size = len(list(flatten(argument)))
        argument = yield from prune(replayer, argument, refuting)
        for index in reversed(range(len(argument))):
            rest = yield from _shorten_first(replayer, argument[index:], refuting)
            argument = argument[:index] + rest
        if len(list(flatten(argument))) == size:
            return argument


def _shorten_first(replayer: Replayer, argument: Argument, refuting: bool) -> Job[Argument]:
    """Polish the first move's case, or let it say nothing of the symbols that do not matter."""
    slate, (move, before, found, _, case) = replayer.slate, argument[0]
    if isinstance(move, Suppose):
        case = yield from polish(replayer, case, refuting=True)
        first = argument[0]._replace(move=move._replace(moves=moves_of(case)), case=case)
        return first, *argument[1:]
    if found.by_symbol and found.marks and slate.in_code:
        for symbol in slate.symbols_in(found.marks.made):
            briefer = move._replace(unsaid=move.unsaid | slate.about(symbol))
            shorter = replayer.replay((briefer, *moves_of(argument[1:])), before, refuting)
            if shorter and shorter[0].move is briefer:
                move, argument = briefer, shorter
            yield from replayer.pause()
    return argument
