"""Reason as a player would: apply the simplest tactic that shows anything, again and again.

When none does, every supposition is followed as far as the tactics go. Of those that end badly, the
one that teaches most for the least reading becomes a case. If none does, cases go inside a case.
"""

from collections.abc import Iterator
from contextlib import suppress

from parlour.bulls.proof.editing import prune
from parlour.bulls.proof.moves import (
    Apply,
    Argument,
    Played,
    Replayer,
    Suppose,
    cited,
    flatten,
    moves_of,
    weight,
)
from parlour.bulls.proof.slate import Finding, Marks, Slate, bits, first
from parlour.bulls.proof.tactics import Ladder
from parlour.bulls.rules import Code
from parlour.core.jobs import Budget, Job, OverBudgetError

_STEPS, _STEPS_A_LOOK = 6_400_000, 8

DEEPEST = 2  # cases within cases
MOST_CASES = 16
MOST_WEIGHED = 12  # refutations that are pruned and compared, the shortest first
MOST_OPENINGS = 6  # first cases that are each followed to a whole proof
MOST_TO_NEST = 10**9  # with more combinations open, nested cases are not worth trying
MOST_NESTED = 3  # suppositions tried with cases inside them


class Reasoner:
    def __init__(self, slate: Slate, answer: Code) -> None:
        self.slate, self.budget = slate, Budget(_STEPS)
        self.ladder, self.replayer = Ladder(slate), Replayer(slate, self.budget)
        clues = enumerate(slate.puzzle.clues, 1)
        lies = sum(slate.lie(n) for n, clue in clues if slate.lies.total and not clue.fits(answer))
        self.truth = slate.cells_of(answer) | slate.copies_of(answer) | lies
        self._simplest: dict[Marks, Played | None] = {}

    def arguments(self) -> Job[list[Argument]]:
        """Whole proofs, each with a different first case, for as long as they come cheaply."""
        opening, marks = yield from self._deduce(self.slate.start, refuting=False)
        if marks is None or self.slate.solved(marks):
            return [opening]
        arguments = []
        with suppress(OverBudgetError):
            for case in (yield from self._cases(marks, depth=0))[:MOST_OPENINGS]:
                rest = (yield from self._argue(case.after, depth=0)) if case.after else None
                if rest is None:
                    break
                arguments.append((*opening, case, *rest))
                if self.budget.spent > _STEPS // 4:
                    break
        return arguments

    def doubt_left(self, may_compare: bool) -> Job[int]:
        """How far from the code the tactics stop, without a case. 0 means that they reach it."""
        argument, end = yield from self._deduce(self.slate.start, refuting=False)
        for played in () if may_compare else argument:
            if len(played.finding.clues) > 1 or played.finding.is_shortlist:
                return self._doubt(played.before)
        return self._doubt(end or self.slate.start)

    def _argue(self, marks: Marks, depth: int) -> Job[Argument | None]:
        """Reason on to the code or, inside a case, to a dead end."""
        argument: Argument = ()
        while sum(bool(played.case) for played in flatten(argument)) <= MOST_CASES >> depth:
            moves, end = yield from self._deduce(marks, refuting=depth > 0)
            argument += moves
            if end is None or (not depth and self.slate.solved(end)):
                return argument
            cases = yield from self._cases(end, depth)
            if not cases:
                return None
            argument += (cases[0],)
            if cases[0].after is None:
                return argument
            marks = cases[0].after
        return None

    def _deduce(self, marks: Marks, refuting: bool) -> Job[tuple[Argument, Marks | None]]:
        """Go as far as the tactics go without a case."""
        argument = []
        while refuting or not self.slate.solved(marks):
            if marks not in self._simplest:
                self._simplest[marks] = self._find_simplest(marks)
                yield from self.replayer.pause()
            if (played := self._simplest[marks]) is None:
                break
            argument.append(played)
            if played.after is None:
                return tuple(argument), None
            marks = played.after
        return tuple(argument), marks

    def _find_simplest(self, marks: Marks) -> Played | None:
        for tactics, cost in self.ladder.rungs:
            tried = [(tactic, tactic(marks)) for tactic in tactics(marks)]
            looks = 2 + len(self.slate.in_place) // 2 + cost * len(tried)
            self.budget.spent += _STEPS_A_LOOK * looks
            if found := [(tactic, finding) for tactic, finding in tried if finding]:
                tactic, finding = min(found, key=lambda pair: _appeal(pair[1]))
                return self.replayer.record(Apply(tactic), marks, finding)
        return None

    def _cases(self, marks: Marks, depth: int) -> Job[list[Played]]:
        """The cases that can be made here, the most promising first."""
        refuted, stuck = [], []
        for supposed in self._suppositions(marks, depth):
            argument, end = yield from self._deduce(self.slate.mark(marks, supposed), refuting=True)
            if end is None:
                refuted.append((supposed, argument))
            else:
                stuck.append((supposed, end))
        if depth + 1 < DEEPEST and self.slate.combinations(marks) <= MOST_TO_NEST:
            refuted += yield from self._nested(marks, stuck, [s for s, _ in refuted], depth)
        prospects = []
        for supposed, argument in refuted:
            promise = yield from self._promise(
                self.replayer.close(supposed, marks, argument), depth
            )
            prospects.append((promise, supposed, argument))
        prospects.sort(key=lambda prospect: prospect[0], reverse=True)
        cases = []
        for _, supposed, argument in prospects[:MOST_WEIGHED]:
            pruned = yield from prune(self.replayer, argument, refuting=True)
            case = self._widened(marks, supposed, pruned) or self.replayer.close(
                supposed, marks, pruned
            )
            if case:
                cases.append(((yield from self._promise(case, depth)), case))
        return [case for _, case in sorted(cases, key=lambda pair: -pair[0])]

    def _nested(
        self, marks: Marks, stuck: list[tuple[Marks, Marks]], refuted: list[Marks], depth: int
    ) -> Job[list[tuple[Marks, Argument]]]:
        """Refute one supposition with cases inside it, where plain cases show nothing.

        Where they speak only of places, one case about what is in the code may replace several.
        """
        contents = self.slate.contents.statements
        if any(supposed.made & contents for supposed in refuted):
            return []
        stuck = [
            (supposed, end) for supposed, end in stuck if supposed.made & contents or not refuted
        ]
        stuck.sort(key=lambda pair: self._doubt(pair[1]))
        for supposed, _ in stuck[:MOST_NESTED]:
            if argument := (yield from self._argue(self.slate.mark(marks, supposed), depth + 1)):
                return [(supposed, argument)]
        return []

    def _suppositions(self, marks: Marks, depth: int) -> Iterator[Marks]:
        """Those that may fail. Outside all cases, that is those which are false of the answer."""
        slate = self.slate
        counted = sum(first(copies & ~marks.made, 1) for copies in slate.copies.values())
        statements = (counted if slate.in_code else 0, slate.all_cells, slate.lies.statements)
        for bit in (bit for kind in statements for bit in bits(kind & ~marks.made)):
            if depth or not bit & self.truth:
                yield Marks(yes=bit)
            if depth or bit & self.truth:
                yield Marks(no=bit)

    def _widened(self, marks: Marks, supposed: Marks, case: Argument) -> Played | None:
        """What refutes "clue 1 is the wrong one" clears every clue that it does not cite."""
        trusted = sum(map(self.slate.lie, cited(case))) & ~marks.made
        if not supposed.yes & self.slate.lies.statements or trusted.bit_count() < 2:
            return None
        return self.replayer.play(Suppose(Marks(no=trusted), moves_of(case)), marks)

    def _promise(self, case: Played | None, depth: int) -> Job[float]:
        """How much doubt a case clears, with all that follows from it, for its length."""
        if case is None or case.after is None:
            return 0.0
        argument, end = yield from self._deduce(case.after, refuting=depth > 0)
        cleared = self._doubt(case.before) - (0 if end is None else self._doubt(end))
        return cleared / (weight((case,)) + weight(argument) / 4)

    def _doubt(self, marks: Marks) -> int:
        """A rough measure of what is left to find out, in eighths of a bit."""
        slate = self.slate
        if slate.solved(marks):
            return 0
        unknown = slate.contents.left(marks).total if slate.in_code else 0
        suspects = (slate.lies.statements & ~marks.made).bit_count()
        return (slate.combinations(marks) ** 8).bit_length() + 8 * unknown + 24 * suspects + 16


def _appeal(finding: Finding) -> tuple[bool, int, int, int]:
    """On one rung: a dead end first, then the fewest clues, then whatever shows most."""
    yes, no = finding.marks or Marks()
    return finding.marks is not None, len(finding.clues), -yes.bit_count(), -no.bit_count()
