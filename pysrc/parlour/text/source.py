"""Pasted text, cleaned once for every parser, in pieces that remember where they came from.

A parser may work on `Source.text` with plain string methods while all is well, and turn to
spans only when it needs positions.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from parlour.core.errors import InputError, Quote
from parlour.core.limits import INPUT_BYTES, LINE_LENGTH, LINES
from parlour.core.prose import listed, named, printable, quoted
from parlour.text.characters import typed_index, with_plain_characters, with_plain_line_ends
from parlour.text.decoding import decode
from parlour.text.wrapping import FENCE, RULE, spaces, unwrap

Text = str | bytes

_QUOTE_REACH = 36  # characters shown on each side of a token
_STRIDE = 4096  # characters in which line ends are counted at once
_LINE = re.compile(r"^.*", re.MULTILINE)
_WEB_PAGE = re.compile(r"<(?:!doctype|html|head|body|\?xml)\b", re.IGNORECASE)


class Span(NamedTuple):
    """A line, a cell or a token."""

    text: str
    line: int
    start: int
    source: "Source"

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing, as a spreadsheet's empty row of commas does."""
        return not self.text.strip(" \t,;|\"'[]")

    def cut(self, start: int, end: int | None = None) -> "Span":
        return Span(self.text[start:end], self.line, self.start + start, self.source)

    def between(self, start: int, end: int) -> "Span":
        """The part of this span between two columns of its line."""
        return self.cut(start - self.start, end - self.start)

    def strip(self, chars: str | None = None) -> "Span":
        start = len(self.text) - len(self.text.lstrip(chars))
        return Span(self.text.strip(chars), self.line, self.start + start, self.source)

    def group(self, match: re.Match[str], group: int | str = 0) -> "Span":
        """The part of this span that a match in its text covers."""
        return self.cut(*match.span(group))

    def find_all(self, pattern: re.Pattern[str]) -> list["Span"]:
        return [self.group(match) for match in pattern.finditer(self.text)]

    def without(self, pattern: re.Pattern[str]) -> "Span":
        """With spaces for each match, so that all else keeps its column."""
        return self._replace(text=pattern.sub(spaces, self.text))

    def end(self) -> "Span":
        """The place just past this span, where something is missing."""
        return self.cut(len(self.text.rstrip()), 0)

    @property
    def columns(self) -> tuple[int, int]:
        """Where it starts and ends in its line as typed, from 0."""
        typed = self.source.typed_line(self.line)
        start = typed_index(typed, self.start)
        end = typed_index(typed, self.start + len(self.text) - 1) + 1 if self.text else start
        return start, end

    def error(self, message: str, hint: str | None = None, field: str | None = None) -> InputError:
        typed, (start, end) = self.source.typed_line(self.line), self.columns
        return InputError(
            message,
            line=self.line,
            column=start + 1,
            hint=hint,
            quote=_quote(typed, start, end),
            option=self.source.option,
            field=field,
        )


class Source:
    """One input: the main one, or the text of an `option`. It is cleaned when first read."""

    def __init__(self, text: Text, option: str | None = None) -> None:
        self.option = option
        try:
            self.typed = with_plain_line_ends(_plain_text(text))
        except InputError as error:
            error.option = option
            raise
        self._passed_over: dict[str, dict[int, str]] = {}  # by what the lines were read as
        self._notes: list[str] = []

    @property
    def size(self) -> int:
        """How many characters were typed, leaving out white space."""
        return len(self.typed) - sum(map(self.typed.count, " \t\n"))

    @cached_property
    def _unwrapped(self) -> tuple[str, dict[int, int]]:
        return unwrap(with_plain_characters(self.typed), self._pass_over)

    @property
    def text(self) -> str:
        """Without comments, fences and rules, and with two blank lines in a row at most."""
        return self._unwrapped[0]

    @cached_property
    def lines(self) -> list[Span]:
        LINES.check(self.text.count("\n"), option=self.option)
        return list(self.each_line())

    def each_line(self, start: int = 0, end: int = INPUT_BYTES.most) -> Iterator[Span]:
        """The lines in a stretch of `text` one by one, for a reader that needs only a few."""
        numbers, above = self._unwrapped[1], self.text.count("\n", 0, start)
        last_gap = max((index for index in numbers if index <= above), default=0)
        number = numbers.get(last_gap, 0) + above - last_gap
        for index, line in enumerate(_LINE.finditer(self.text, start, end), above + 1):
            number = numbers.get(index, number + 1)
            LINE_LENGTH.check(line.end() - line.start(), option=self.option)
            yield Span(line[0], number, 0, self)

    def filled_lines(self) -> list[Span]:
        return [line for line in self.lines if not line.is_blank]

    @cached_property
    def _lines_above(self) -> list[int]:
        """How many lines end before each stride of the typed text, to find any line quickly."""
        starts = range(0, len(self.typed), _STRIDE)
        return [0, *accumulate(self.typed.count("\n", start, start + _STRIDE) for start in starts)]

    def line_start(self, number: int) -> int:
        """Where a line starts in the text as typed."""
        stride = max(0, bisect_left(self._lines_above, number - 1) - 1)
        start = stride * _STRIDE
        for _ in range(number - 1 - self._lines_above[stride]):
            start = self.typed.find("\n", start) + 1 or start
        return start

    def typed_line(self, number: int) -> str:
        line = _LINE.match(self.typed, self.line_start(number))
        return line[0] if line else ""

    def pass_over(self, words: Span, read_as: str) -> None:
        """Report words that were not read as data. The warning quotes them."""
        self._pass_over(words.line, words.text, read_as)

    def doubt(self, words: Span, read_as: str, other: str) -> None:
        """Report a reading that the answer rests on, and the other one that it may have."""
        self.pass_over(words, f"{read_as}, not as {other}")

    def note(self, sentence: str) -> None:
        self._notes.append(sentence)

    def named(self, noun: str, items: Sequence[object]) -> str:
        """`Lines 1 and 2`, or in an option's text `Line 1 of the calls`."""
        return named(noun, items) + (f" of the {self.option}" if self.option else "")

    @property
    def warnings(self) -> list[str]:
        """All that was passed over, doubted or noted, as sentences."""
        sentences = []
        for kind, lines in self._passed_over.items():
            quotes = "" if kind in (FENCE, RULE) else f": {listed(list(lines.values()))}"
            stop = "" if quotes.endswith(('."', '!"', '?"')) else "."
            sentences.append(f"{self.named('Line', list(lines))} read as {kind}{quotes}{stop}")
        return sentences + list(dict.fromkeys(self._notes))

    def _pass_over(self, number: int, words: str, read_as: str) -> None:
        self._passed_over.setdefault(read_as, {}).setdefault(number, quoted(words.strip(), 60))


def _plain_text(given: Text) -> str:
    text = decode(given) if isinstance(given, bytes) else given
    INPUT_BYTES.check(len(text))
    start = text[:400].lstrip()
    if _WEB_PAGE.match(start) or start.startswith("Puzzle inputs differ by user"):
        hint = "Log in, open the input in your browser, and copy the text that it shows."
        raise InputError("This is a web page, not the puzzle's input.", hint=hint)
    if start.startswith("{\\rtf") or (isinstance(given, bytes) and "\0" in text):
        hint = "Copy the text out of it and paste that."
        raise InputError("This is rich text or a damaged file, not plain text.", hint=hint)
    return text.removeprefix("ï»¿")  # a byte order mark, read in the wrong encoding


def _quote(typed: str, start: int, end: int) -> Quote:
    end = min(end, start + 2 * _QUOTE_REACH)
    left, right = max(0, start - _QUOTE_REACH), end + _QUOTE_REACH
    return Quote(
        ("…" if left else "") + printable(typed[left:start]),
        printable(typed[start:end]),
        printable(typed[end:right]) + ("…" if right < len(typed) else ""),
    )
