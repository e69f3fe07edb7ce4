"""An argument is a series of moves, each of which names a tactic and not what it showed.

So it can be replayed with any move left out, and that is how a proof is pruned: a move goes if the
rest still reach the end. Sentences come from the last replay, so none leans on a pruned move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.bulls.proof import phrases as say
from parlour.bulls.proof.slate import Finding, Marks, Slate, Tactic
from parlour.core.jobs import Budget, Job, Progress

_STEPS_A_MOVE = 64


class Apply(NamedTuple):
    tactic: Tactic
    unsaid: int = 0  # statements that it leaves unmarked, since nothing rests on them


class Suppose(NamedTuple):
    """One statement taken as true or as false, or some clues taken as right, and then refuted."""

    supposed: Marks
    moves: "Moves"


Moves = tuple[Apply | Suppose, ...]


class Played(NamedTuple):
    move: Apply | Suppose
    before: Marks
    finding: Finding
    after: Marks | None  # None at a dead end
    case: "tuple[Played, ...]" = ()


Argument = tuple[Played, ...]


def moves_of(argument: Argument) -> Moves:
    return tuple(played.move for played in argument)


def flatten(argument: Argument) -> Iterator[Played]:
    for played in argument:
        yield played
        yield from flatten(played.case)


class Replayer:
    """Plays moves out on a slate."""

    def __init__(self, slate: Slate, budget: Budget) -> None:
        self.slate, self.budget = slate, budget

    def pause(self) -> Job[None]:
        """Give up here if the budget is spent, and report progress if it is due."""
        if self.budget.spend():
            yield Progress("Looking for the reasons")

    def record(
        self, move: Apply | Suppose, marks: Marks, found: Finding, case: Argument = ()
    ) -> Played:
        """The move with the marks that it leaves. Marks that clash are a dead end."""
        after = found.marks and self.slate.mark(marks, found.marks)
        clash = after and after.yes & after.no
        return Played(move, marks, found, None if clash else after, case)

    def play(self, move: Apply | Suppose, marks: Marks) -> Played | None:
        """One move, unless it shows nothing here."""
        self.budget.spent += _STEPS_A_MOVE
        if isinstance(move, Suppose):
            return self._play_case(move, marks)
        found = move.tactic(marks)
        if found and found.marks and move.unsaid:
            said = Marks(found.marks.yes & ~move.unsaid, found.marks.no & ~move.unsaid)
            found = found._replace(marks=said) if said.made else None
        return found and self.record(move, marks, found)

    def replay(self, moves: Moves, marks: Marks, refuting: bool) -> Argument | None:
        """The moves that still show something, if they reach a dead end or the code as wanted."""
        argument = []
        for move in moves:
            if played := self.play(move, marks):
                argument.append(played)
                if played.after is None or (not refuting and self.slate.solved(played.after)):
                    return tuple(argument)
                marks = played.after
        return None

    def close(self, supposed: Marks, marks: Marks, case: Argument) -> Played | None:
        """The move that draws the lesson from a refuted supposition."""
        lesson = Marks(supposed.no, supposed.yes)
        if supposed.made.bit_count() > 1:  # clues that cannot all be right hold the last lie
            suspects, unfound, _ = self.slate.lies.left(marks)
            lesson = Marks(no=suspects & ~supposed.no)
            if unfound != 1 or not lesson.no:
                return None
        found = Finding(lesson, (), lambda shown: self._lesson(supposed, shown))
        return self.record(Suppose(supposed, moves_of(case)), marks, found, case)

    def _lesson(self, supposed: Marks, shown: Marks) -> str:
        if supposed.made.bit_count() == 1:
            return f"so {say.state(self.slate, shown)}"
        last = "last " * (self.slate.lies.total > 1)
        cleared = say.state(self.slate, shown)
        return f"so the {last}wrong clue is one of those, and {cleared}"

    def _play_case(self, move: Suppose, marks: Marks) -> Played | None:
        if move.supposed.made & marks.made:
            return None
        case = self.replay(move.moves, self.slate.mark(marks, move.supposed), refuting=True)
        return self.close(move.supposed, marks, case) if case else None
