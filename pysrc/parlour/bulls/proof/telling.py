"""From an argument to the steps that a person reads."""

from itertools import groupby
from typing import NamedTuple

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.moves import Argument, Played, Suppose
from parlour.bulls.proof.slate import Marks, Slate, union
from parlour.bulls.result import Case, Known, Reasoning, Step

LONGEST = 200  # characters in a step that has another joined to it


class Telling(NamedTuple):
    steps: tuple[Step, ...]
    reasoning: tuple[Reasoning, ...]  # of each step


def tell(slate: Slate, argument: Argument) -> Telling:
    """Like moves in a row make one step, and a move that needs no clue joins the step before."""
    steps: list[Step] = []
    reasoning = []
    for _, alike in groupby(argument, key=lambda played: played.finding.say_jointly or object()):
        step = _step(slate, run := tuple(alike))
        if steps and _follows_on(steps[-1], step):
            steps[-1] = Step(f"{steps[-1].text} {step.text}", steps[-1].clues, step.known)
        else:
            steps.append(step)
            reasoning.append(_reasoning(run[-1]))
    return Telling(tuple(steps), tuple(reasoning))


def _reasoning(played: Played) -> Reasoning:
    clues = len(played.finding.clues)
    if played.case:
        return "case"
    if played.finding.is_shortlist:
        return "shortlist"
    return "comparison" if clues > 1 else "one clue" if clues else "elimination"


def _follows_on(last: Step, step: Step) -> bool:
    return not (step.clues or step.case or last.case) and len(last.text) + len(step.text) <= LONGEST


def _step(slate: Slate, run: Argument) -> Step:
    move, before, finding, after, argument = run[-1]
    clues = tuple(sorted({clue for played in run for clue in played.finding.clues}))
    shown = [played.finding.marks or Marks() for played in run]
    if finding.say_jointly and len(run) > 1 and len(clues) != 1:
        text = finding.say_jointly(slate, clues, shown)
    else:
        text = finding.say(union(shown))
    if finding.marks and after is None:
        text += f". But {_clash(slate, before, finding.marks)}"
    text = f"{text[0].upper()}{text[1:]}."
    if recalled := say.crossed_off(slate, before, finding.recalls):
        text = f"We know that {recalled}. {text}"
    case = None
    if isinstance(move, Suppose):
        supposed = f"Suppose {say.state(slate, move.supposed)}."
        case = Case(supposed, _known(slate, argument[0].before), tell(slate, argument).steps)
    return Step(text, clues, after and _known(slate, after), case)


def _clash(slate: Slate, before: Marks, new: Marks) -> str:
    """Marks that are each possible can still put a symbol in too many places."""
    yes, no = slate.mark(before, new)
    symbol = next(slate.symbols_in(yes & no))
    _, most = slate.count(Marks(no=before.no | new.no), symbol)
    if not slate.puzzle.rules.repeats:
        return f"{symbol} cannot repeat"
    return f"the code has at most {say.times(most, symbol)}"


def _known(slate: Slate, marks: Marks) -> Known:
    return Known(
        places=tuple(slate.options(marks, place) for place in range(slate.length)),
        counts={symbol: slate.count(marks, symbol) for symbol in slate.symbols},
        right=slate.clues_in(marks.no & ~slate.start.no),
        wrong=slate.clues_in(marks.yes),
    )
