"""Finding what may be answers among all that a program prints.

    value     a number, None, or one of the puzzle's own words
    wording   the words of a line: `Total: 13 points` has the wording `total points`
    slot      a value's index among those on lines of one wording, or among them all

>>> slots = values_by_slot("Read 6 cards\\nPart One: 13 (2 ms)\\n30", ())
>>> slots[Slot("part1", 0)], slots[Slot("", 0)], slots[Slot(None, -1)]
('13', '30', '30')
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

FEW = 6  # how far from either end a slot may be
_MOST_LINES = 20_000  # that are read at each end, beside those that name a part

_NOISE = re.compile(
    r"""\x1b\[[\d;]*[a-z]  # a colour
    | \bday[ _]?0?4\b | \b(aoc|advent\ of\ code)\W{0,3}20\d\d\b  # a title
    | \b\d+:\d\d:\d\d[\d.,]*  # 0:00:01.5
    | (?<![\w.])\d+(\.\d+)?\ ?([nµμum]?s|(nano|micro|milli)?sec(ond)?s?)\b  # 12 ms
    | (?<![\w.])\d+\.\d{3,}(e-\d+)?(?![\de])  # 0.0123, which can only be a time
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Part 1, part_two, P2, Part B, Second star, or "Answer 1:"
_PART = re.compile(
    r"""(?<![a-z]) (?: part[ _\#-]?(1|2|one|two|ii|i|a|b) | pt?([12])
    | (first|second)\ (?:part|star)
    | (?:answer|solution|star|puzzle|task)[ _\#]?([12])(?=\ ?[:=]) ) (?![a-z\d])""",
    re.VERBOSE | re.IGNORECASE,
)
# 13, -13, 13.5, 1,234,567 or 1.2e+07, but not the 64 of int64
_NUMBER = (
    r"(?<![\w-])-(?=\d)\d+(?:\.\d+)?|(?<!\w)(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e\+\d+)?"
)


class Slot(NamedTuple):
    wording: str | None
    nth: int  # from 0, or back from -1


def values_by_slot(output: str, words: Sequence[str]) -> dict[Slot, str]:
    value = re.compile(rf"{_NUMBER}|\b(?:{'|'.join(['None', *words])})\b", re.IGNORECASE)
    groups: dict[str | None, list[str]] = {}
    heading = ""
    for line in _lines(output):
        values = value.findall(line)
        wording = " ".join(re.findall(r"[^\W\d_][^\W_]*", value.sub(" ", line).lower()))
        if values:
            for key in (wording or heading, None):
                groups.setdefault(key, []).extend(values)
        if values or wording:  # a line may head the bare answer below it
            heading = wording if not values and "part" in wording else ""
    return {
        Slot(wording, nth): values[nth]
        for wording, values in groups.items()
        for nth in range(-FEW, FEW)
        if -len(values) <= nth < len(values)
    }


def _lines(output: str) -> Iterator[str]:
    """Without times, titles and colours, and with each part's label as `part1` or `part2`."""
    lines = output.splitlines()
    middle = slice(_MOST_LINES, -_MOST_LINES)
    lines[middle] = [line for line in lines[middle] if "part" in line.lower()]
    for line in lines:
        line, labels = _PART.subn(_label, _NOISE.sub(" ", line))
        yield from re.split(r"(?= part[12] )", line) if labels > 1 else [line]


def _label(found: re.Match[str]) -> str:
    name = found[found.lastindex or 0].lower()
    return " part1 " if name in ("1", "one", "first", "i", "a") else " part2 "


def says(value: str | None, answer: str) -> bool:
    """`1,234` and `1234.0` say 1234. `7` does not say 007."""
    return value is not None and re.sub(r",|\.0+$", "", value) == answer


def describe(slot: Slot, values: Mapping[Slot, str]) -> str:
    """Where a slot is, in words. `values` are those of a typical run."""
    is_alone = Slot(slot.wording, 1) not in values
    ordinals = ("first", "second", "third", "fourth", "fifth", "sixth")
    which = ordinals[slot.nth] if slot.nth >= 0 else f"{ordinals[~slot.nth]} last"
    which = "only" if is_alone and slot in values else which.removeprefix("first ")
    if slot.wording is None:
        return f"the {which} value that it prints"
    if not slot.wording:
        return f"the {which} value that it prints without words"
    wording = re.sub(r"part(\d)", r"part \1", slot.wording)[:60]
    return f'the {"" if is_alone else f"{which} "}value with the words "{wording}"'
