"""Rules that a text states in English: that no symbol repeats, and which symbols there are."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from parlour.text.source import Span

_SYMBOL = r"(?:digit|number|colou?r|letter|symbol|peg|character)s?"
_TWICE = r"(?:repe[at]\w+|duplicat\w+|doubles|(?:used|appears?|occurs?) (?:twice|more than once))"
_DISTINCT = r"(?:different|distinct|unique|non-?repeating)"
_NO_REPEATS = re.compile(
    rf"\b(?:no|none|without)(?: any| of the)?(?: {_SYMBOL})?(?: in the \w+)?"
    rf"(?: is| are| (?:can|may)(?: be)?)? {_TWICE}"  # no digit is repeated
    rf"|no two {_SYMBOL} (?:are |can be |may be )?(?:the same|alike|equal)"
    rf"|(?:\bnot|n't|cannot|never)(?: be| have| contain)?(?: any)? {_TWICE}"  # digits do not repeat
    rf"|{_TWICE}(?: {_SYMBOL})?(?:(?: is| are)? not allowed|(?: allowed)?: *(?:no|off|false)\b)"
    rf"|{_SYMBOL}(?: (?:in|of) the \w+)?,? (?:(?:are|is|must be)(?: all)?|all) {_DISTINCT}(?! from)"
    rf"|all {_SYMBOL} {_DISTINCT}(?! from)"
    rf"|(?:each|every) {_SYMBOL} [a-z ]{{0,20}}(?<!least )once"  # each digit is used once
    # 4 different digits
    rf"|\b(?<!there are )(?<!chosen from )(?P<count>\w+) {_DISTINCT} {_SYMBOL}",
    re.IGNORECASE,
)
# What makes such a sentence no rule for the secret: `not necessarily`, `your guess`, `if`.
_HEDGE = re.compile(
    r"(?i)not (?:necessarily|all\b|true)|or may not|need not|\?"
    r"|guesses|(?:each|your|a) guess|\bif\b"
)
# `digits from 1 to 6`, `Colours: R, G, B`
_RANGE = re.compile(
    rf"(?i)(?:each {_SYMBOL}|{_SYMBOL}(?<=s))[a-z ,:(]{{1,30}}?(\d) ?(?:-|\.\.|to|and) ?(\d)\b"
)
_PALETTE = re.compile(
    r"\b(?:colou?rs|symbols)(?: are:?|:) *((?:\w+(?:,? and |[, ]+)){2,}\w+)", re.I
)
_SENTENCE = re.compile(r"(?:[^.!?]|\.\.){1,300}[.!?]?")
_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class StatedRule(NamedTuple):
    rule: Literal["no-repeats", "symbols"]
    words: str
    line: int


def states_rule(words: Span) -> bool:
    return any(rule.search(words.text[:300]) for rule in (_NO_REPEATS, _RANGE, _PALETTE))


def lists_palette(before: str) -> bool:
    return bool(re.search(r"(?i)\b(?:colou?rs|symbols)(?: are:?|:)[\w ,]*$", before))


def no_repeats(lines: list[Span], length: int) -> Iterator[Span]:
    """The sentences that forbid repeats. `6 different colours` for four places does not."""
    for sentence in _sentences(lines):
        if (found := _NO_REPEATS.search(sentence.text)) and not _HEDGE.search(sentence.text):
            counts = ("all", "with", "has", str(length), *_COUNTS[length - 2 : length - 1])
            if (found["count"] or "all").lower() in counts:
                yield sentence


def symbol_lists(lines: list[Span]) -> Iterator[tuple[Span, list[str]]]:
    """The sentences that give the symbols, each with those symbols or their names."""
    for sentence in _sentences(lines):
        if found := _RANGE.search(sentence.text):
            yield sentence, [str(n) for n in range(int(found[1]), int(found[2]) + 1)]
        elif found := _PALETTE.search(sentence.text):
            yield sentence, [name for name in re.findall(r"\w+", found[1]) if name != "and"]


def _sentences(lines: list[Span]) -> Iterator[Span]:
    return (sentence.strip() for line in lines for sentence in line.find_all(_SENTENCE))
