"""Judging a program: try it on every case, settle where its answers are, and shrink a failure.

Only a case that could be a real input can accuse a program. Where real inputs have one size, a few
small cases come last, to learn whether the program manages any other.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import inf

from parlour.core.cases import Case, Cases
from parlour.core.errors import InputError
from parlour.core.jobs import Job, Progress
from parlour.core.limits import JUDGED_PIECES
from parlour.core.prose import counted
from parlour.judge.attempts import Attempt, Attempts, Setting
from parlour.judge.faults import Fault, Marker, same_on_every_case
from parlour.judge.plan import DEFAULT_SEED, Planned, real_cases, small_cases
from parlour.judge.printed import describe
from parlour.judge.result import Failure, Result, Verdict
from parlour.judge.runs import Program
from parlour.judge.settling import Reply, Settled, settle
from parlour.judge.shrinking import Shrinker

_SECONDS = 15  # of the program's own, after which it is spared most of the cases that are left
_FEWEST = {"edge": 1, "random": 3}
_LONGEST_LIMIT = 600  # seconds


def judging(
    program: Program,
    cases: Cases,
    setting: Setting,
    *,
    input: str | bytes | None = None,
    part: int | None = None,
    seed: str = DEFAULT_SEED,
    time_limit: float | str | None = None,
) -> Job[Result]:
    if part not in (None, *cases.parts):
        hint = "Give 1 or 2." if 2 in cases.parts else "This puzzle has only one."
        raise InputError(f"There is no part {part}.", hint=hint, option="part")
    seconds = cases.seconds * setting.slowness if time_limit is None else _seconds(time_limit)
    own, warnings = (None, ()) if input is None else (yield from _own_case(cases, input))

    trial = Trial(Attempts(program, cases, setting, seconds), seed)
    yield from trial.try_all(own)
    yield from trial.settle(part)
    verdict, failure = yield from trial.conclude()
    if not failure and not part:
        trial.remarks += trial.unanswered(setting.part_option)
    return Result(
        verdict,
        len(trial.tried),
        failure,
        tuple(sorted(trial.settled.slots)),
        tuple(trial.reading(verdict)),
        tuple(trial.remarks),
        seed,
        seconds,
        tuple(warnings),
    )


def _seconds(given: float | str) -> float:
    text = str(given).strip().removesuffix("s")
    if re.fullmatch(r"\d*\.?\d+ ?", text) and 0 < float(text) <= _LONGEST_LIMIT:
        return float(text)
    message = f"The time limit must be above 0 and at most {_LONGEST_LIMIT} seconds."
    raise InputError(message, hint="Give a number such as 2 or 0.5.", option="time-limit")


def _own_case(cases: Cases, text: str | bytes) -> Job[tuple[Case, Sequence[str]]]:
    try:
        own, warnings = yield from cases.read(text)
        JUDGED_PIECES.check(own.size)
    except InputError as error:
        error.option = "input"
        raise
    return own, warnings


class Trial:
    def __init__(self, attempts: Attempts, seed: str) -> None:
        self._attempts, self._cases, self._seed = attempts, attempts.cases, seed
        self.tried: list[tuple[Planned, Attempt]] = []
        self.settled = Settled({})
        self.remarks: list[str] = []

    def try_all(self, own: Case | None) -> Job[None]:
        attempts = self._attempts
        if own and own.size in self._cases.sizes:
            attempts.size = own.size
        else:
            yield from attempts.adopt_size(self._seed)
        first = [Planned("own", "your input", own)] if own else []
        yield from self._try(chain(first, real_cases(self._cases, self._seed, attempts.size)))
        attempts.hurries_small_cases = True
        yield from self._try(small_cases(self._cases, self._seed))

    def _try(self, plan: Iterable[Planned]) -> Job[None]:
        is_spared = False
        for planned in plan:
            has_had_enough = len(self._of_kind(planned.kind)) >= _FEWEST.get(planned.kind, inf)
            if has_had_enough and self._attempts.spent > _SECONDS:
                is_spared = True
                continue
            progress = Progress(f"Trying case {len(self.tried) + 1}")
            attempt = yield from self._attempts.attempt(planned.case, progress)
            self.tried.append((planned, attempt))
            if attempt.is_stuck and (planned.kind == "small" or self._could_accuse(attempt)):
                break
        if is_spared:
            self.remarks.append("It is slow, so some of the cases were left out.")

    def _of_kind(self, kind: str) -> list[Attempt]:
        return [attempt for planned, attempt in self.tried if planned.kind == kind]

    def _could_accuse(self, attempt: Attempt) -> bool:
        case = attempt.case
        is_excused = case.broken_promise() or (case.is_heavy and attempt.is_stuck)
        return self._attempts.is_real(case) and not is_excused

    def settle(self, wanted: int | None) -> Job[None]:
        replies = [
            Reply(attempt.case, attempt.values, planned.kind == "random")
            for planned, attempt in self.tried
            if attempt.values or attempt.run.ending == "finished"
        ]
        self.settled = yield from settle(replies, self._cases, self._attempts.program, wanted)

    def unanswered(self, part_option: str) -> Iterator[str]:
        for part in self._cases.parts:
            if self.settled.slots and part not in self.settled.slots:
                yield (
                    f"No answer to part {part} was found in what it prints. If it is meant to give "
                    f"one, {part_option.format(part)} insists on it."
                )

    def reading(self, verdict: Verdict) -> Iterator[str]:
        slots, parts = self.settled.slots, self._cases.parts
        if self._attempts.program.driver and self._cases.contest_class:
            yield f"It was called through its class {self._cases.contest_class.name}."
            return
        typical = max((attempt.values for _, attempt in self.tried), key=len)
        for part in parts if slots and typical else ():
            name = f"Part {part}" if len(parts) > 1 else "The answer"
            if part in slots:
                yield f"{name} is read from {describe(slots[part], typical)}."
            elif verdict != "crash":
                yield f"{name} was not judged."
        if self.settled.is_guess and typical:
            yield "Which part it answers is a guess, since it is so seldom right."

    def conclude(self) -> Job[tuple[Verdict, Failure | None]]:
        marker, size = Marker(self._attempts, self.settled.slots), self._attempts.size
        manages_small = not any(map(marker.faults, self._of_kind("small")))
        for planned, attempt in self.tried:
            if planned.kind == "small" or not (faults := marker.faults(attempt)):
                continue
            # The visitor's own input may be small, if the program manages other small ones.
            is_fair = manages_small and attempt.case.size < size
            if self._could_accuse(attempt) or (is_fair and not attempt.case.broken_promise()):
                failure = yield from self._failure(planned, attempt, marker, faults[0])
                return faults[0].verdict, failure
            self.remarks.append(self._excuse(planned, attempt, marker.summary(attempt, faults[0])))
        if not manages_small:
            self.remarks.append(
                f"It assumes the real size of {counted(size, self._cases.piece)}, and fails on "
                "small inputs. That does no harm on a real one."
            )
        return "accepted", None

    def _excuse(self, planned: Planned, attempt: Attempt, summary: str) -> str:
        case = attempt.case
        if case.is_heavy and attempt.is_stuck:
            return (
                f"It did not get through {planned.about} within the limits. The puzzle sets none, "
                "so that is not held against it."
            )
        why = case.broken_promise() or f"it has {counted(case.size, self._cases.piece)}"
        return f"It fails on {planned.about}, but that is unlike a real input: {why}. {summary}"

    def _failure(
        self, planned: Planned, first: Attempt, marker: Marker, fault: Fault
    ) -> Job[Failure]:
        attempts, size = self._attempts, self._attempts.size
        tried = [attempt for _, attempt in self.tried]
        self.remarks += same_on_every_case(tried, attempts.program.name)
        alike = [attempt for attempt in tried if fault in marker.faults(attempt)]
        # An answer of 0 hides the working, so a small case with one is a last resort.
        cases = [attempt.case for attempt in alike]
        start = min(cases, key=lambda case: (case.size == size, "0" in case.answers, case.size))
        if planned.kind == "own" and not first.is_stuck:
            start = planned.case

        shrinker = Shrinker(attempts, marker, fault)
        if not (case := (yield from shrinker.small(start, self._of_kind("small")))):
            case, core = yield from shrinker.among_filler(planned.case)
            filler = f" The last {size - core} {self._cases.piece}s are filler." * (core < size)
            self.remarks.append(f"It seems to assume the real size, so the case keeps it.{filler}")
        shown = yield from attempts.attempt(case, Progress("Explaining the failure"))
        real = next((each for each in self._of_kind("random") if each in alike), first)
        return (yield from marker.failure(shown, real, fault, planned.about))
