"""Giving a program one case after another, in the manner that it expects."""

import re
from typing import NamedTuple

from parlour.core.cases import Case, Cases
from parlour.core.jobs import Job, Progress
from parlour.judge.plan import random_case
from parlour.judge.printed import Slot, says, values_by_slot
from parlour.judge.runs import Order, Program, Run, Runner

_MOST_LINES, _MOST_COLUMNS = 24, 200  # of what a program printed, that are kept to be shown
_OUT_OF_MEMORY = re.compile(r"^MemoryError|std::bad_alloc|OutOfMemoryError", re.MULTILINE)


class Setting(NamedTuple):
    """What differs between the terminal and the page."""

    runner: Runner
    import_hint: str  # what to do about a module that is missing
    slowness: float = 1  # against a native Python
    part_option: str = "--part {}"  # how to ask for one part


class Attempt(NamedTuple):
    case: Case
    run: Run
    values: dict[Slot, str]
    seconds: float  # that it was allowed

    @property
    def is_stuck(self) -> bool:
        return self.run.ending not in ("finished", "crash")

    def has_printed(self, answer: str) -> bool:
        return any(says(value, answer) for value in self.values.values())


class Attempts:
    def __init__(self, program: Program, cases: Cases, setting: Setting, seconds: float) -> None:
        self.program, self.cases, self.slowness = program, cases, setting.slowness
        self.size = cases.size  # of a real input, as far as this program is concerned
        self.seconds = seconds
        self.spent = 0.0  # by the program, in a native Python's seconds
        self.hurries_small_cases = False  # once it is known how long the real ones take
        self._setting = setting
        self._with_path = False
        self._slowest = 0.0
        self._made: dict[str, Attempt] = {}

    def is_real(self, case: Case) -> bool:
        return not self.cases.sizes or case.size == self.size

    def attempt(self, case: Case, progress: Progress) -> Job[Attempt]:
        yield progress
        if (text := case.text()) not in self._made:
            is_first = not self._made
            self._made[text] = first = yield from self._run(case, progress)
            has_answered = first.values and first.run.ending == "finished"
            if is_first and self.program.name and not (has_answered or first.is_stuck):
                self._made[text] = yield from self._with_argument(first, progress)
        return self._made[text]

    def adopt_size(self, seed: str) -> Job[None]:
        """Real inputs differ a little in size, and a program may have its own written into it."""
        numbers = map(int, re.findall(r"\b\d{3}\b", self.program.source))
        named = {size for n in numbers for size in (n, n - 1, n + 1) if size in self.cases.sizes}
        best = -1, self.size
        for size in [self.size, *sorted(named - {self.size})[:6]] if named - {self.size} else ():
            self.size = size
            case = random_case(self.cases, seed, size)
            tried = yield from self.attempt(case, Progress("Finding the size that it expects"))
            right = sum(map(tried.has_printed, tried.case.answers))
            merit = right + (tried.run.ending == "finished")
            best = (merit, size) if merit > best[0] else best
            if tried.is_stuck or merit > len(tried.case.answers):
                break
        self.size = best[1]

    def _with_argument(self, without: Attempt, progress: Progress) -> Job[Attempt]:
        """It printed no answer. Perhaps it wants its input's path as an argument."""
        self._with_path = True
        tried = yield from self._run(without.case, progress)
        said = without.run.output + without.run.errors
        self._with_path = len(tried.values) > len(without.values) or bool(
            re.search(r"argv\[1\]|usage", said, re.IGNORECASE)
        )
        return tried if self._with_path else without

    def _run(self, case: Case, progress: Progress) -> Job[Attempt]:
        seconds = self.seconds
        if self.hurries_small_cases and not self.is_real(case):
            # Nothing here can accuse it, so there is no need to wait the whole time.
            seconds = min(seconds, round(self.slowness + 3 * self._slowest))
        order = Order(case.text(), seconds, self._with_path, progress.stage)
        run = yield from self._setting.runner(order)
        self.program.check_it_could_run(run, self._setting.import_hint)
        self.spent += run.seconds / self.slowness
        if run.ending == "finished":
            self._slowest = max(self._slowest, run.seconds)
        elif run.ending == "crash" and _OUT_OF_MEMORY.search(run.errors):
            run = run._replace(ending="memory-limit")
        # Some programs log their answers, which go to standard error.
        printed = {"finished": run.output or run.errors, "crash": run.output}.get(run.ending, "")
        values = values_by_slot(printed, self.cases.words)
        run = run._replace(output=_cut(run.output), errors=_cut(run.errors))
        return Attempt(case, run, values, seconds)


def _cut(text: str) -> str:
    """The start and the end."""
    half = _MOST_LINES // 2
    lines = text.rstrip().split("\n", half)
    rest = lines.pop().rsplit("\n", half) if len(lines) > half else []
    if len(rest) > half:
        rest[0] = "…"
    cut = (f"{line[:_MOST_COLUMNS]}…" if line[_MOST_COLUMNS:] else line for line in lines + rest)
    return "\n".join(line.rstrip("\r") for line in cut)
