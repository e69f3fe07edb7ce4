"""Settling, once for all cases, which parts a program answers and where it prints them.

A slot that holds the right answer on the random cases is that answer: the numbers, 0 apart, are
too large to agree by chance. The hard question is whether some other number is a wrong answer or
only a debugging line. Where that is in doubt it is a debugging line, since a right program is never
to be accused. `_is_attempt` has the reasons that remove the doubt.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import log
from typing import NamedTuple

from parlour.core.cases import Case, Cases
from parlour.core.jobs import Job
from parlour.judge.faults import known_mistakes
from parlour.judge.printed import FEW, Slot, says
from parlour.judge.runs import Program

_BY_CHANCE = 100  # the largest answer that some other number may well agree with
_NEAR = log(4)  # within four times the answer, either way
_FILLER = "(the|day|answer|solution|result|output|score|total|for|to|of|is)"


class Reply(NamedTuple):
    """What a program printed for a case."""

    case: Case
    values: Mapping[Slot, str]
    is_random: bool


class Settled(NamedTuple):
    slots: dict[int, Slot]  # by part
    is_guess: bool = False  # nothing showed which part its one answer is for


def settle(
    replies: Sequence[Reply], cases: Cases, program: Program, wanted: int | None
) -> Job[Settled]:
    random = [reply for reply in replies if reply.is_random]
    has_parts = len(cases.parts) > 1
    if not replies or (has_parts and len(random) < 2):
        return Settled({})  # with so little to go on, only a crash or a limit is held against it
    explained = (yield from _explained(random[:3])) if has_parts else {}
    evidence = _Evidence(replies, cases, explained, has_parts and _names_both_parts(program, cases))
    slots: dict[int, Slot] = {}
    for find in (evidence.shown_right, evidence.labelled, evidence.left_over):
        for part in evidence.parts:
            if slot := find(part, slots):
                slots[part] = slot
    if wanted:
        return Settled({wanted: slots.get(wanted) or evidence.last_unclaimed(wanted, slots)})
    return Settled(slots) if slots else evidence.guess()


def _explained(replies: Sequence[Reply]) -> Job[dict[Slot, int]]:
    """Where the last two values are, if one known mistake gives one each time, with its part."""
    explained: dict[Slot, int] = {}
    for last in (Slot(None, -1), Slot(None, -2)):
        common: set[tuple[str, int]] | None = None
        for case, values, _ in replies:
            value = values.get(last)
            if common != set() and not any(says(value, answer) for answer in case.answers):
                found = {(each.id, each.part) for each in (yield from known_mistakes(case, value))}
                common = found if common is None else common & found
        if common and len(parts := {part for _, part in common}) == 1:
            values = replies[0].values
            same = [slot for slot in values if values[slot] == values.get(last)]
            explained |= dict.fromkeys(same, *parts)
    return explained


def _names_both_parts(program: Program, cases: Cases) -> bool:
    """As `print(points, sum(copies))` does, or names such as part1, p2, ans_2 or solve_part_one."""
    one, two = (words.in_source for words in cases.part_words)
    return program.prints_only(rf"{one}|[a-z][ _]?1\b|part.?one", rf"{two}|[a-z][ _]?2\b|part.?two")


class _Evidence:
    def __init__(
        self, replies: Sequence[Reply], cases: Cases, explained: dict[Slot, int], names_both: bool
    ) -> None:
        self.parts = cases.parts
        self._cases, self._replies = cases, replies
        self._explained, self._names_both = explained, names_both
        self._random = [reply for reply in replies if reply.is_random] or replies
        # A tie goes to the slot that comes first: worded ones, and the last value before the first.
        seen = dict.fromkeys(slot for reply in self._random for slot in reversed([*reply.values]))
        self._slots = sorted(seen, key=lambda slot: (slot.wording is None, abs(slot.nth + 0.9)))

    def shown_right(self, part: int, _: Mapping[int, Slot]) -> Slot | None:
        best = self._best(part, self._slots)
        telling = [reply for reply in self._random if reply.case.answers[part - 1] != "0"]
        right = self._right(best, part, telling) if best else 0
        enough = 2 if best and self._is_rare(best) else max(2, len(telling) / 2)
        return best if right >= enough else None

    def labelled(self, part: int, settled: Mapping[int, Slot]) -> Slot | None:
        """`Part 2: 30` counts even if a debugging line is right, unless it is mislabelled."""
        label = re.compile(rf"({_FILLER} )*part{part}( {_FILLER})*")
        named = [slot for slot in self._slots if label.fullmatch(slot.wording or "")]
        if part in settled:  # a heading may have a count below it, and then the answer
            named = [p for p in named if self._varies(p) and not self._is_figure(p)]
        return self._best(part, [p for p in named if not self._is_taken(p, part, settled)])

    def left_over(self, part: int, settled: Mapping[int, Slot]) -> Slot | None:
        """A value that is wrong nearly always, but is there to be this part's answer."""
        if part in settled or len(self.parts) == 1:
            return None
        free = (slot for slot in self._rare() if not self._is_taken(slot, part, settled))
        other = settled.get(3 - part)
        return next((slot for slot in free if self._is_attempt(slot, part, other)), None)

    def last_unclaimed(self, part: int, settled: Mapping[int, Slot]) -> Slot:
        free = [slot for slot in self._rare() if not self._is_taken(slot, part, settled)]
        likely = [slot for slot in free if not self._is_aside(slot)] or free
        if len(likely) == 2 and likely[0].wording == likely[1].wording:
            return sorted(likely)[part - 1]
        return self._best(part, likely) or Slot(None, -1)

    def guess(self) -> Settled:
        """Nothing that it prints is right or labelled."""
        if len(self.parts) == 1:
            return Settled({1: self._best(1, self._slots) or Slot(None, -1)})
        slots = {part: self.last_unclaimed(part, {}) for part in self.parts}
        if slots[1] != slots[2] and slots[1].wording == slots[2].wording:
            return Settled(slots)
        part = max(self.parts, key=lambda part: self._nearness(slots[part], part))
        return Settled({part: slots[part]}, is_guess=True)

    def _is_attempt(self, slot: Slot, part: int, other: Slot | None) -> bool:
        """`other` is where the other part's answer is, if that is known."""
        is_known_mistake = self._explained.get(slot) == part
        is_only_a_figure = self._is_figure(slot) and not is_known_mistake
        if self._names_both and other and self._is_one_of_two(slot, part):
            return not (is_only_a_figure and self._varies(slot))
        if not self._varies(slot) or self._is_aside(slot):
            return False
        if self._has_words_of(slot, part):
            return not is_only_a_figure
        if self._is_figure(slot):
            return False
        if is_known_mistake or self._surely_right(slot, part):
            return True
        # The last winner but one is sometimes the first, and a slip in a sum stays near the sum.
        is_like_an_answer = self._surely_right(slot, 3 - part) or self._stays_near(slot, part)
        return bool(is_like_an_answer and other and self._is_twin(slot, part, other))

    def _has_words_of(self, slot: Slot, part: int) -> bool:
        """`total cards`, or `ans2`."""
        words = rf"[a-z]{part}\b|{self._cases.part_words[part - 1].in_output}"
        return bool(re.search(words, slot.wording or ""))

    def _is_one_of_two(self, slot: Slot, part: int) -> bool:
        """Whether just two values are printed, and it has this part's turn among them."""
        has_third = any(self._column(Slot(None, 2)))
        has_second = all(self._column(Slot(None, 1)))
        is_in_turn = self._column(slot) == self._column(Slot(None, part - 1))
        return has_second and not has_third and is_in_turn

    def _is_twin(self, slot: Slot, part: int, other: Slot) -> bool:
        """Whether it is worded as the other part's answer is, and in the order of the parts."""
        return any(
            each.wording == slot.wording
            and self._column(each) == self._column(other)
            and (slot.nth > each.nth) == (part == 2)
            for each in self._rare()
        )

    def _stays_near(self, slot: Slot, part: int) -> bool:
        """On the edge cases too, whose answers are of quite another size."""
        real = [reply for reply in self._replies if reply.case.size == self._random[0].case.size]
        return all(_gap(reply, slot, part) <= _NEAR for reply in real)

    def _varies(self, slot: Slot) -> bool:
        return len(set(self._column(slot))) > 1

    def _is_figure(self, slot: Slot) -> bool:
        return all(_number(reply.values.get(slot)) in reply.case.figures for reply in self._random)

    def _rare(self) -> Iterator[Slot]:
        """Each value on the lines that are not printed over and over."""
        return (p for p in self._slots if p.wording is not None and p.nth >= 0 and self._is_rare(p))

    def _is_rare(self, slot: Slot) -> bool:
        return not any(Slot(slot.wording, FEW - 1) in reply.values for reply in self._random)

    def _is_aside(self, slot: Slot) -> bool:
        """Whether it is a step on the way: a count, an index, a call, a factor of an answer."""

        def is_step(value: str | None, case: Case) -> bool:
            number = _number(value)
            is_factor = number and any(float(answer) % number == 0 for answer in case.answers)
            return value is None or 0 <= number <= case.size or bool(is_factor)

        return all(is_step(reply.values.get(slot), reply.case) for reply in self._random)

    def _is_taken(self, slot: Slot, part: int, settled: Mapping[int, Slot]) -> bool:
        """Whether it holds the other part's answer."""
        other = settled.get(3 - part)
        if not other or self._column(other) != self._column(slot):
            return False
        # Two labelled lines that say the same are two answers, and one of them is wrong.
        return not (f"part{3 - part}" in (other.wording or "") and other.wording != slot.wording)

    def _nearness(self, slot: Slot, part: int) -> tuple[int, float]:
        gaps = (_gap(reply, slot, part) for reply in self._random)
        return self._surely_right(slot, part), -sum(gaps)

    def _surely_right(self, slot: Slot, part: int) -> int:
        """How often it is right, where the answer is too large for that to be chance."""
        large = [each for each in self._replies if int(each.case.answers[part - 1]) > _BY_CHANCE]
        return self._right(slot, part, large)

    def _best(self, part: int, slots: Sequence[Slot]) -> Slot | None:
        def merit(slot: Slot) -> tuple[int, int]:
            return self._right(slot, part, self._random), self._right(slot, part, self._replies)

        return max(slots, key=merit, default=None)

    def _right(self, slot: Slot, part: int, replies: Sequence[Reply]) -> int:
        return sum(says(reply.values.get(slot), reply.case.answers[part - 1]) for reply in replies)

    def _column(self, slot: Slot) -> list[str | None]:
        return [reply.values.get(slot) for reply in self._random]


def _gap(reply: Reply, slot: Slot, part: int) -> float:
    """How many times too large or too small the value is, as a logarithm."""
    value, answer = _number(reply.values.get(slot)), int(reply.case.answers[part - 1])
    return abs(log(abs(value) + 1) - log(answer + 1))


def _number(value: str | None) -> float:
    """0 for what is no number, or too large a one."""
    try:
        return min(max(float((value or "").replace(",", "")), -1e300), 1e300)
    except ValueError:
        return 0
