"""Every group of symbols on a line that could be a guess: `682`, `6 8 2`, `CAT` or `red blue`."""

import re
from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from parlour.bulls.reading.asides import LABEL_WORDS
from parlour.bulls.reading.entries import Guess, Style
from parlour.bulls.reading.scores.vocabulary import is_known
from parlour.core.limits import PLACES
from parlour.core.prose import quoted
from parlour.text.numbers import not_a_number
from parlour.text.source import Span

WORD = re.compile(r"\w+")

_COLOURS = re.compile(
    "red|green|blue|yellow|orange|purple|white|black|pink|brown|gr[ae]y|cyan|magenta|violet|teal",
    re.IGNORECASE,
)
# The start of a guess in colours, which the next colour goes on with: `red, taupe, `
_IN_COLOURS = re.compile(rf"""(?:{_COLOURS.pattern})(?:[ ,/'"-]+[a-z]+)*[ ,/'"-]+$""", re.I)
_IN_NO_SCORE = "🟠🔵🟣🟤🟥🟦🟪🟫"  # so a text that holds one may guess in coloured pegs
_PEGS = _IN_NO_SCORE + "🔴🟡🟢⚫⚪🟧🟨🟩⬛⬜"
_UNSPACED = "\u2e80-\ud7af"  # Chinese, Japanese and Korean, where a word may touch a number
_NAMES = re.compile(r"""[^\W\d_]{3,}+(?:[ \t,/'"-]{1,4}+[^\W\d_]{3,}+\b){1,40}""")  # red, blue
_OPENING = r"""[\s,;|"'=*:>(\[{-]*+"""
# `Clue 1:`, `your guess`, `#3`, `2)`, or a row's number before a longer guess.
_LABEL = re.compile(
    rf"{_OPENING}(?:(?:guess|try|code|in|for)(?= \w \w \w\b)"
    rf"|(?:\d+(?:st|nd|rd|th) +|your +)?(?P<word>{LABEL_WORDS}|in|for)\b\.?"
    r"(?: *#? *(?:\d\d?\b(?![,-]\w\b)[.)]?|[a-z] *[:.)]))?|#\d{1,4}\b[.)]?"
    r"""|(?:\d{1,4}|[a-z]) ?(?:[)\]:]|\.(?!\d\b)| - )|\d{1,3}(?=[\s,;|"]+\w\w| \w))""",
    re.IGNORECASE,
)
# What plainly parts a spaced guess from its score.
_BREAK = re.compile(r"(?:\s*[:=>;|→\])]|\s+-+\s|,\s|\s\s|\t)(?=[\s,;|]*+\S)")


class CodeShape(NamedTuple):
    alphabet: str  # digits, letters, mixed, or the symbols that were given
    length: int


class Group(NamedTuple):
    guess: Guess
    shape: CodeShape
    opens: bool  # only labels stand before it on its line
    weight: int  # 2 if it looks like a guess wherever it stands, 1 if it may be one

    @property
    def habit(self) -> tuple[CodeShape, Style, bool]:
        """What the guesses of one text mostly have in common."""
        return self.shape, self.guess.style, self.opens


_Cut = tuple[str, int, Style, int]  # a group's code, where it ends, its style and its weight


class GroupFinder:
    """It knows the symbols and the words that were given, if any were."""

    def __init__(self, text: str, symbols: str, words: Collection[str]) -> None:
        pegs = _PEGS if not symbols and any(peg in text for peg in _IN_NO_SCORE) else ""
        signs = re.escape(symbols + pegs)
        one = rf"(?:[^\W_{_UNSPACED}]|[{signs}])" if signs else rf"[^\W_{_UNSPACED}]"
        self._symbols, self._words = set(symbols.upper()), {word.upper() for word in words}
        # Single symbols with the same gap between each two, or symbols with no gap.
        self._group = re.compile(
            rf"""(?P<spaced>{one}(?!\) *\w)(?P<gap>[\s,;|"'\[\]()-]{{1,5}}+){one}(?!{one})"""
            rf"(?:(?P=gap){one}(?!{one})){{0,80}})|(?P<joined>{one}++|[{_UNSPACED}]++)(?:\.0\b)?"
        )

    def whole_guess(self, cell: Span) -> Guess:
        """A guess that has a cell or a list's item to itself."""
        group = next(self.groups(cell), None)
        if group and group.opens and not group.guess.rest.text.strip(" \t\"')]}*"):
            PLACES.check(len(group.guess.code), group.guess.at)
            return group.guess
        if any(map(str.isdecimal, cell.text)):
            raise not_a_number(cell)
        raise cell.error(f"{quoted(cell.text)} is not a guess.", "Use digits or letters.")

    def groups(self, line: Span) -> Iterator[Group]:
        """All that could be a guess: after each label at the line's start, and then further on."""
        starts, spare = [0], []
        while len(starts) < 4 and (label := _LABEL.match(line.text, starts[-1])):
            starts.append(label.end())
            spare += [label.end("word")] if label["word"] else []  # `Guess 12` may have no label
        done = 0
        for start in starts + spare:
            found = self._group.search(line.text, start)
            is_numbering = found and start < starts[-1] and "#" in line.text[start : found.start()]
            if found and not is_numbering and (start in starts or found.end() <= starts[-1]):
                yield from self._groups_at(line, found, opens=True)
                done = max(done, found.end() if len(found[0]) > 5 else found.start() + 1)
        # A short match, such as the `1: 6` of `1: 6 8 2`, may hide the start of a longer one.
        while found := self._group.search(line.text, done):
            is_inside_word = line.text[found.start() - 1 : found.start() + 1].isalnum()
            if not (is_inside_word and line.text[found.start() - 1] < _UNSPACED[0]):
                yield from self._groups_at(line, found, opens=False)
            done = found.start() + 1 if found["spaced"] and len(found[0]) < 6 else found.end()

    def _groups_at(self, line: Span, found: re.Match[str], *, opens: bool) -> Iterator[Group]:
        """The longest first. Only the length can tell where the guess ends in `1 2 3 1 0`."""
        start = found.start()
        cuts = _spaced(found, opens) if found["spaced"] else self._joined(line, found, opens)
        for code, end, style, weight in cuts:
            at = line.cut(start, end if style in ("spaced", "colours") else start + len(code))
            guess = Guess(code, at, line.cut(end, end + 500), style)
            yield Group(guess, CodeShape(self._alphabet(code), len(code)), opens, weight)

    def _joined(self, line: Span, found: re.Match[str], opens: bool) -> Iterator[_Cut]:
        """A number or a word. A word may also be the first colour of several."""
        before = line.text[max(0, found.start() - 40) : found.start()]
        if opens or (_COLOURS.fullmatch(found[0]) and not _IN_COLOURS.search(before)):
            yield from self._colours(line, found.start())
        code = found["joined"]
        yield code, found.end(), _style(code), self._weight(code)

    def _colours(self, line: Span, start: int) -> Iterator[_Cut]:
        """Any word may be a colour, unless scores or labels use it."""
        run = _NAMES.match(line.text, start)
        following = line.group(run).find_all(WORD) if run else []
        names = list(takewhile(_could_be_colour, following))
        for size in range(len(names), 1, -1):
            if size < len(names) and _COLOURS.fullmatch(names[size].text):
                continue
            words = [name.text.lower() for name in names[:size]]
            known = sum(bool(_COLOURS.fullmatch(word)) for word in words)
            code = "".join(map(initial, words))
            is_plain = 2 * known >= size or len(set(words)) < size or self._is_of_few_symbols(code)
            end = names[size - 1].start - line.start + len(words[-1])
            yield code, end, "colours", 2 if is_plain and size == len(names) else int(is_plain)

    def _alphabet(self, code: str) -> str:
        if self._symbols:
            return "given" if self._symbols.issuperset(code.upper()) else "mixed"
        return "digits" if code.isdecimal() else "mixed" if re.search(r"\d", code) else "letters"

    def _is_of_few_symbols(self, code: str) -> bool:
        """Any word fits a whole alphabet, but few fit `RGBYOP`."""
        return len(self._symbols) <= 16 and len(code) > 2 and self._alphabet(code) == "given"

    def _weight(self, code: str) -> int:
        if code.isdecimal():
            return min(2, len(code) - 1)
        if len(code) < 3 or is_reserved(code):
            return 0
        if code.upper() in self._words or self._is_of_few_symbols(code):
            return 2
        return int(code.isalpha() and code.isupper())


def initial(colour: str) -> str:
    return "K" if colour.lower() == "black" else colour[0].upper()[0]


def is_reserved(word: str) -> bool:
    """Whether scores or labels use a word."""
    return is_known(word) or word.lower() in LABEL_WORDS.split("|")


def _style(code: str) -> Style:
    if code.isdecimal():
        return "digits"
    return "upper" if code.isupper() else "lower" if code.islower() else "title"


def _could_be_colour(name: Span) -> bool:
    return not is_reserved(name.text) or bool(_COLOURS.fullmatch(name.text))


def _spaced(found: re.Match[str], opens: bool) -> Iterator[_Cut]:
    step = len(found["gap"]) + 1
    code, parting = found[0][::step], _BREAK.match(found.string, found.end())
    is_whole = len(code) > 2 and parting and not found["gap"].startswith(parting[0])
    for size in [len(code)] if is_whole else range(len(code), 0, -1):
        weight = 2 if size == len(code) > 2 else int(not opens and size > 2)
        yield code[:size], found.start() + 1 + (size - 1) * step, "spaced", weight
