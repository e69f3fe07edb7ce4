"""From a run of numbers and marks, such as `7 12 23 40 55 PB 9`, to the tickets in it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from parlour.core.errors import InputError
from parlour.core.prose import counted
from parlour.scratchcards.tickets.games import Drum, Lottery, Numbers
from parlour.scratchcards.tickets.reading.vocabulary import ASIDES, MARK, games_in, own_drum
from parlour.text.numbers import not_a_number, number
from parlour.text.source import Span

LOTTERY_SIZE = 5  # with fewer main numbers, a run's length says little about what it is

_ENDS = r"""\s,;|/&"'\[\](){}"""
_PIECE = re.compile(
    rf"(?P<number>(?<!\s-)\d++(?:\.0{{0,2}}(?!\d))?(?=[{_ENDS}.!-]|{MARK}|$)(?!\.\d))"
    rf"|(?P<mark>{MARK})"
    r"|\b(?:and|the|is|was|are|were|with|of|a)\b(?=.*\d)"
    rf"|(?P<word>(?:(?<=\s)-(?=\d)|[^{_ENDS}:=.!+-])[^{_ENDS}]*)",
    re.I,
)
# The 1 and the 2 in `LS1 3 LS2 9` only count the stars.
_COUNTED_MARKS = re.compile(rf"({MARK} ?)1([ :=]+\d+\W+{MARK} ?)2(?=[ :=]+\d)", re.I)
_BARE = re.compile(r"[\d\s,;|+-]*")
_SPACED = re.compile(r"[\d ]*")
_DECIMAL = re.compile(r"(?<![\d.])\d+\.\d\d(?![\d.])")
_SERIAL = re.compile(r"\b(?:\d+-)*\d{5,}(?:-\d+)*\b")
_BRACKETS = re.compile(r"\((?=[^()]*[^\W\d])(?=[^()]*\d)[^()]*\)")  # (paid 2 weeks)
_MARK_OR_RUN = re.compile(rf"{MARK}|\d\W+\d+\W+\d", re.I)


class Shape(NamedTuple):
    """What a ticket or a draw is expected to hold."""

    noun: str  # "ticket" or "draw"
    game: Lottery | None = None
    size: int = 0  # main numbers; 0 if that is not known
    extra: int = 0  # bonus numbers, which need no mark
    needs_extra: bool = False  # if not, bonus numbers with no mark are a doubtful reading
    top: int | None = None  # no ball is higher

    @property
    def counts(self) -> set[int]:
        """How many numbers a whole one may have."""
        return {self.size + self.extra} | (set() if self.needs_extra else {self.size})


class Entry(NamedTuple):
    """A ticket or a draw, as read."""

    name: str | None
    numbers: Numbers
    line: int
    drum: str | None = None  # the ball that its mark or heading names
    member: str | None = None  # whose it is: its name, less any serial
    shares: str = ""  # its cell in a column of shares


@dataclass
class Picks:
    """Numbers as they were written, before it is known whether they make a ticket."""

    place: Span
    main: list[Span] = field(default_factory=list)
    bonus: list[Span] = field(default_factory=list)
    mark: Span | None = None


class Run(NamedTuple):
    """The numbers in a piece of text, what stands between them, and the words at either end."""

    place: Span
    numbers: list[Span]
    marks: dict[int, Span]  # by the index of the number that follows
    strays: list[Span]

    @property
    def unmarked(self) -> int:
        return min(self.marks, default=len(self.numbers))

    def gap(self, index: int) -> str:
        """What stands before that number, apart from spaces."""
        before, start = self.numbers[index - 1], self.place.start
        text = self.place.text[
            before.start + len(before.text) - start : self.numbers[index].start - start
        ]
        return " - " if " -" in text else text.replace(" ", "")

    def breaks(self) -> set[int]:
        """The numbers that are set apart from the one before in another way than most are."""
        if _SPACED.fullmatch(self.place.text):
            return set()
        gaps = {i: self.gap(i) for i in range(1, len(self.numbers)) if i not in self.marks}
        usual = Counter(reversed(gaps.values())).most_common(1)
        return {index for index, gap in gaps.items() if gap != usual[0][0]}


def find_asides(span: Span, shape: Shape) -> tuple[Span, list[tuple[Span, str]]]:
    """The text with spaces for its dates, prices and the like, and what each of those is."""
    found: list[tuple[Span, str]] = []

    def blank(kind: str, form: re.Pattern[str], keep: re.Pattern[str] | None = None) -> None:
        nonlocal span
        for aside in list(form.finditer(span.text)):
            if not (keep and keep.search(aside[0])):
                found.append((span.group(aside), kind))
                text = span.text[: aside.start()] + " " * len(aside[0]) + span.text[aside.end() :]
                span = span._replace(text=text)

    if not _BARE.fullmatch(span.text) or "-" in span.text:
        if "(" in span.text:
            blank("a remark", _BRACKETS, keep=_MARK_OR_RUN)
        for kind, form in ASIDES.items():
            blank(kind, form)
        # A spreadsheet may write every ball as 41.00, but one such number alone is money.
        if "." in span.text and len(_DECIMAL.findall(span.text)) < min(shape.size or 3, 3):
            blank("a price", _DECIMAL)
    if shape.top:
        blank("a serial", _SERIAL)
    return span, found


def scan(span: Span) -> Run:
    """The run in a text that has no name and no asides. A word among the numbers is refused."""
    if not _BARE.fullmatch(span.text):
        span = span._replace(text=_COUNTED_MARKS.sub(r"\1 \2 ", span.text))
    run = Run(span, [], {}, [])
    for piece in _PIECE.finditer(span.text):
        if piece.lastgroup == "word":
            run.strays.append(span.group(piece))
        elif piece.lastgroup == "mark":
            mark = span.group(piece)
            if len(run.numbers) not in run.marks or mark.text != "+":
                run.marks[len(run.numbers)] = mark
        elif piece.lastgroup == "number":
            run.numbers.append(span.group(piece))
    for word in run.strays:
        is_among = run.numbers and run.numbers[0].start < word.start < run.numbers[-1].start
        if is_among or any(map(str.isdecimal, word.text)):
            raise _stray(word, run)
    return run


def split(run: Run, shape: Shape) -> list[Picks]:
    """One set of picks, or several where whole ones stand apart: `1 2 3 / 4 5 6`."""
    total, first = len(run.numbers), run.unmarked
    if total in run.marks and first:
        raise run.marks[total].error("No bonus number follows this.", "Add it, or drop the mark.")
    if shape.size and total >= 2 * shape.size:
        breaks = run.breaks()
        for width in sorted(shape.counts, reverse=True):
            starts = range(0, total, width)
            marked = all(index % width >= shape.size for index in run.marks)
            if total % width == 0 and total > width and marked and breaks >= set(starts[1:]):
                return [_picks(run, at, at + shape.size, at + width) for at in starts]
    if first < total or total <= 3:
        return [_picks(run, 0, first, total)]
    breaks = run.breaks()
    _refuse_bonus_first(run, breaks, shape)
    apart = _set_apart(run, breaks)
    if not shape.size:
        return [_picks(run, 0, apart, total)]
    if apart == shape.size < total and total not in shape.counts and not shape.game:
        run.place.source.doubt(run.numbers[apart], "ending in some other number", "a ball")
        return [_picks(run, 0, apart, apart)]
    return [_picks(run, 0, total, total)]


def fit(picks: Picks, shape: Shape, name: str, member: str, shares: str = "") -> Entry:
    """The entry that the picks make. With a game, they must be just what it has."""
    main, bonus, noun = picks.main, picks.bonus, shape.noun
    if not main:
        hint = "Write them as `4 8 15 16 23 42`."
        raise picks.place.end().error(f"This {noun} has no numbers.", hint)
    if not bonus and shape.extra and len(main) == shape.size + shape.extra:
        main, bonus = main[: shape.size], main[shape.size :]
        if not shape.needs_extra:
            other = counted(shape.size + shape.extra, "main number")
            main[0].source.doubt(picks.place, "ending in the bonus", other)
    if shape.size >= LOTTERY_SIZE and len(main) in {2 * count for count in shape.counts}:
        raise main[len(main) // 2].error(
            f"There are numbers for two {noun}s here.", "Put each on its own line, or a / between."
        )
    numbers = Numbers(_distinct(main, noun), _distinct(bonus, noun))
    if shape.game:
        _check_game(Picks(picks.place, main, bonus, picks.mark), numbers, shape, shape.game)
    drum = own_drum(picks.mark.text) if picks.mark else None
    return Entry(name or None, numbers, picks.place.line, drum, member or None, shares)


def refuse_other_games(words: Span, shape: Shape) -> None:
    """Another game's numbers may fit these drums, and seem to win."""
    if not (shape.game and shape.game.tiers and (named := games_in(words.text))):
        return
    if named.isdisjoint(games_in(shape.game.title)):
        raise words.strip().error(
            f"This names another game, and the game is {shape.game.title}.",
            "Keep each game in a list of its own.",
        )


def _picks(run: Run, start: int, bonus: int, end: int) -> Picks:
    mark = run.marks.get(bonus) if bonus < end else None
    return Picks(run.place, run.numbers[start:bonus], run.numbers[bonus:end], mark)


def _set_apart(run: Run, breaks: set[int]) -> int:
    """Where the main numbers end in `6 14 22 27 35 41 (19)` or `7 12 23 40 55 | 9`."""
    total = len(run.numbers)
    apart = min((at for at in breaks if re.search(r"[-|/(\[\t]", run.gap(at))), default=total)
    return apart if apart >= max(LOTTERY_SIZE, total - 2) else total


def _refuse_bonus_first(run: Run, breaks: set[int], shape: Shape) -> None:
    total = len(run.numbers)
    may_be_whole = total == shape.size + shape.extra if shape.size else total > LOTTERY_SIZE
    if may_be_whole and breaks == {shape.extra if shape.size else 1}:
        raise run.numbers[0].error(
            "This stands apart from the numbers after it, so it may not be a main number.",
            "Write the main numbers first, then a + and the bonus.",
        )


def _stray(word: Span, run: Run) -> InputError:
    if word.text.endswith(":") and run.numbers and run.numbers[0].start < word.start:
        return word.error("Another ticket seems to start here.", "Put each on its own line.")
    return not_a_number(word)


def _distinct(tokens: list[Span], noun: str) -> tuple[int, ...]:
    seen: dict[int, None] = {}
    for token in tokens:
        if (value := number(token)) in seen:
            raise token.error(
                f"This {noun} has {value} twice.",
                "Mend one of them. A bonus number from its own drum goes after a +.",
            )
        seen[value] = None
    return tuple(seen)


def _check_game(picks: Picks, numbers: Numbers, shape: Shape, game: Lottery) -> None:
    named = own_drum(picks.mark.text) if picks.mark else None
    if picks.mark and named and game.tiers and named != game.bonus_ball:
        raise picks.mark.error(f"{game.title} has no {named}.", "Is this the right game?")
    # A game that is given by one drum may or may not draw bonus numbers from it.
    is_open = shape.noun == "draw" and not game.bonus and not game.tiers
    if len(picks.main) != shape.size or (len(picks.bonus) != shape.extra and not is_open):
        has = " + ".join(str(len(part)) for part in numbers if part)
        needs = f"{shape.size} + {shape.extra}" if shape.extra else shape.size
        ball = f", with the {game.bonus_ball}{'s' * (shape.extra > 1)} last" if shape.extra else ""
        raise picks.place.strip().error(
            f"This {shape.noun} has {has} number{'s' * (has != '1')}.",
            f"A {shape.noun} in {game.title} has {needs}{ball}.",
        )
    _check_drum(picks.main, numbers.main, game.main, "main number", shape)
    _check_drum(picks.bonus, numbers.bonus, game.bonus or game.main, game.bonus_ball, shape)
    if not game.bonus:
        _distinct(picks.main + picks.bonus, shape.noun)


def _check_drum(
    tokens: list[Span], values: tuple[int, ...], drum: Drum, ball: str, shape: Shape
) -> None:
    for token, value in zip(tokens, values, strict=True):
        if not 1 <= value <= drum.top:
            older = " Leave out draws made under older rules." * (shape.noun == "draw")
            raise token.error(
                f"A {ball} runs from 1 to {drum.top} in this game, and this is {value}.",
                f"Mend it, or choose another game.{older}",
            )
