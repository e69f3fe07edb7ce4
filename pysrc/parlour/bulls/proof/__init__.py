"""Why a unique answer is the answer, in steps that a person can follow.

`reasoner` finds arguments by applying `tactics` to a `slate` of ticks and crosses, `editing`
shortens them, and `telling` puts them in words. The shortest is the proof, if it is short enough.
"""

from contextlib import suppress

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.editing import polish
from parlour.bulls.proof.moves import Replayer, weight
from parlour.bulls.proof.reasoner import Reasoner
from parlour.bulls.proof.slate import Slate
from parlour.bulls.proof.telling import Telling, tell
from parlour.bulls.proof.unneeded import find_unneeded, remark_on
from parlour.bulls.proof.words import WordProver
from parlour.bulls.result import Proof, every_step
from parlour.bulls.rules import Code, Puzzle
from parlour.core.jobs import Budget, Job, OverBudgetError

MOST_STEPS = 60  # counting those inside cases
MOST_CITATIONS = 150

# Budgets, in steps of work.
_EDITING = 1_280_000
_UNNEEDED = 3_600_000


def explain(puzzle: Puzzle, answer: Code) -> Job[Proof]:
    """`answer` must be the one code that fits."""
    readable = filter(_is_readable, (yield from _proofs(puzzle, answer)))
    steps, reasoning, _ = min(readable, key=lambda telling: telling.effort, default=Telling())
    cited = {clue for step in every_step(steps) for clue in step.clues}
    finding = find_unneeded(puzzle, answer, cited if steps else None, Budget(_UNNEEDED))
    unneeded, complete = yield from finding
    conclusion = _conclusion(puzzle, answer, is_proved=bool(steps))
    remark = remark_on(puzzle, unneeded, cited, complete)
    return Proof(steps, conclusion, tuple(sorted(unneeded)), remark, reasoning)


def _proofs(puzzle: Puzzle, answer: Code) -> Job[list[Telling]]:
    if puzzle.rules.words is not None:
        return [(yield from WordProver(puzzle, puzzle.rules.words).prove(answer))]
    slate, proofs = Slate(puzzle), []
    with suppress(OverBudgetError):
        arguments = yield from Reasoner(slate, answer).arguments()
        replayer = Replayer(slate, Budget(_EDITING))
        for argument in sorted(arguments, key=weight):
            proofs.append(tell(slate, (yield from polish(replayer, argument))))
    return proofs


def _is_readable(telling: Telling) -> bool:
    steps = list(every_step(telling.steps))
    return len(steps) <= MOST_STEPS and sum(len(step.clues) for step in steps) <= MOST_CITATIONS


def _conclusion(puzzle: Puzzle, answer: Code, is_proved: bool) -> str:
    if not is_proved:
        return (
            f"A full search shows that only {answer} fits, but a proof would be too long to "
            "follow: Parlour found no short one."
        )
    if wrong := puzzle.wrong_clues(answer):
        return f"The code is {answer}, and {say.cite(wrong)} {say.be(wrong)} wrong."
    return f"The code is {answer}."
