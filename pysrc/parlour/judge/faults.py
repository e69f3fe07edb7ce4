"""What is wrong with one attempt, once it is settled where the answers are."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.core.cases import Case
from parlour.core.errors import InputError
from parlour.core.jobs import Job
from parlour.core.mistakes import Mistake
from parlour.core.prose import printable
from parlour.judge.attempts import Attempt, Attempts
from parlour.judge.printed import Slot, says
from parlour.judge.result import Failure, Verdict
from parlour.judge.runs import MOST_OUTPUT, Run


class Fault(NamedTuple):
    """A kind of failure. Shrinking keeps to one, so that it does not wander to another bug."""

    verdict: Verdict
    part: int | None = None
    sign: object = None  # a crash's line and error, or whether any answer was printed


class Marker:
    def __init__(self, attempts: Attempts, slots: dict[int, Slot]) -> None:
        self._program, self._cases, self._slots = attempts.program, attempts.cases, slots

    def faults(self, attempt: Attempt) -> list[Fault]:
        run = attempt.run
        if run.ending == "crash":
            error = re.findall(r"^\w*", _last_error(run))
            return [Fault("crash", sign=(self._program.line_of_crash(run), error))]
        if attempt.is_stuck:
            return [Fault("memory-limit" if run.ending == "memory-limit" else "time-limit")]
        return [
            Fault("wrong-answer", part, slot in attempt.values)
            for part, slot in sorted(self._slots.items())
            if not says(attempt.values.get(slot), attempt.case.answers[part - 1])
        ]

    def failure(self, shown: Attempt, real: Attempt, fault: Fault, origin: str) -> Job[Failure]:
        """`real` fails in the same way as `shown`, and has the real size."""
        case, part = shown.case, self._part(shown, fault)
        mistakes = yield from self._mistakes(shown, fault)
        if mistakes and self._cases.sizes:
            # Small answers agree by chance, so a mistake must explain the real case too.
            ids = {mistake.id for mistake in (yield from self._mistakes(real, fault))}
            mistakes = [mistake for mistake in mistakes if mistake.id in ids]
        return Failure(
            input=case.text(),
            part=part,
            expected=case.answers[part - 1],
            got=self._got(shown, fault),
            size=case.size,
            summary=self.summary(shown, fault),
            origin=origin,
            working=tuple(case.working()),
            output=shown.run.output,
            errors=shown.run.errors,
            line=self._program.line_of_crash(shown.run),
            mistakes=tuple(mistakes),
        )

    def summary(self, attempt: Attempt, fault: Fault) -> str:
        part, got = self._part(attempt, fault), self._got(attempt, fault)
        for_part = f" for part {part}" if len(self._cases.parts) > 1 else ""
        gave, right = printable(got[:40]) if got else "no answer", attempt.case.answers[part - 1]
        return {
            "finished": f"It gives {gave}{for_part}, and the right answer is {right}.",
            "crash": self._crash(attempt.run),
            "time-limit": f"It was still running after {attempt.seconds:g} s.",
            "memory-limit": f"It ran out of memory. The limit is {self._cases.megabytes} MB.",
            "output-limit": f"It was still printing after {MOST_OUTPUT >> 20} MB, and was cut off.",
        }[attempt.run.ending]

    def _crash(self, run: Run) -> str:
        if not (line := self._program.line_of_crash(run)):
            return "It ends with an error."
        return f"It ends with an error on line {line}: {printable(_last_error(run)).rstrip('.')}."

    def _part(self, attempt: Attempt, fault: Fault) -> int:
        """That of a wrong answer, or else the first that it did not get to print."""
        parts, answers = [*sorted(self._slots), *self._cases.parts], attempt.case.answers
        missing = (part for part in parts if not attempt.has_printed(answers[part - 1]))
        return fault.part or next(missing, parts[0])

    def _got(self, attempt: Attempt, fault: Fault) -> str | None:
        return attempt.values.get(self._slots[fault.part]) if fault.part else None

    def _mistakes(self, attempt: Attempt, fault: Fault) -> Job[list[Mistake]]:
        found = yield from known_mistakes(attempt.case, self._got(attempt, fault))
        return [mistake for mistake in found if mistake.part == fault.part]


def _last_error(run: Run) -> str:
    return run.errors.rpartition("\n")[2]


def known_mistakes(case: Case, answer: str | None) -> Job[Sequence[Mistake]]:
    try:
        return (yield from case.mistakes(answer)) if answer else ()
    except InputError:
        return ()


def same_on_every_case(tried: Sequence[Attempt], program_name: str) -> Iterator[str]:
    """Advice for a program that does the same whatever the case."""
    runs = [attempt.run for attempt in tried]
    if len(runs) > 1 and all(_last_error(run).startswith("AssertionError") for run in runs):
        yield "An assert fails on every case. If it holds your own input's answer, take it out."
    is_lost = all(re.search("(?i)no such file|not ?found", run.errors) for run in runs)
    is_same = all(attempt.values == tried[0].values for attempt in tried)
    if is_lost or (is_same and all(run.ending == "finished" for run in runs)):
        how = (
            "standard input, or any file that is not named as an example or a test"
            if program_name.endswith(".py")
            else "standard input, input.txt, or the path that replaces {} in a command"
        )
        yield (
            "Its output never changes, so it seems that it is not reading the case. "
            f"Have it read {how}, and print the answer."
        )
