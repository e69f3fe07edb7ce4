"""Clues as they were written, before the whole input settles what each score means."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from parlour.core.errors import InputError
from parlour.text.source import Span


class Feedback(NamedTuple):
    """A score whose cows may be unknown."""

    bulls: int
    cows: int | None

    def __str__(self) -> str:
        return f"{self.bulls} in place" + ("" if self.cows is None else f", {self.cows} misplaced")

    @property
    def total(self) -> int:
        return self.bulls + (self.cows or 0)


class Convention(Enum):
    """A way of writing scores. One line may show it, and so settle what another means."""

    B_IS_BULL = auto()  # 1B2C, 1b 2w
    B_IS_COW = auto()  # 1A2B
    SIGNS = auto()  # +1 -2
    PEGS = auto()  # BWW.
    NAMED_COWS = auto()  # cows have a name or a sign, so a line that leaves them out has none
    PLACES = auto()  # right symbols are told apart by place, so "2 correct" says too little
    CORRECT_IS_BULL = auto()  # 1 correct, 2 misplaced
    SLASH_IS_COWS = auto()  # 1/2
    SLASH_IS_LENGTH = auto()  # 3/8


WITH_COWS = (Convention.PLACES, Convention.NAMED_COWS)  # what any score with cows shows


class Wording(NamedTuple):
    """A score as it was written: all that it can mean, and the conventions that it shows."""

    usual: Feedback | None  # unless a convention says otherwise
    # Under None stands a meaning that no convention ever shows.
    by_convention: tuple[tuple[Convention | None, Feedback], ...] = ()
    shows: tuple[Convention, ...] = ()
    is_sentence: bool = False

    @property
    def meanings(self) -> list[Feedback]:
        feedbacks = [self.usual, *(feedback for _, feedback in self.by_convention)]
        return list(dict.fromkeys(filter(None, feedbacks)))


# How a guess is written: `1234`, `1 2 3 4`, `red blue`, or as a word in one of three cases.
Style = Literal["digits", "spaced", "colours", "upper", "lower", "title"]


class Guess(NamedTuple):
    code: str  # without the gaps between its symbols
    at: Span
    rest: Span  # of its line
    style: Style

    @property
    def is_word(self) -> bool:
        return self.code.isalpha() and self.style not in ("spaced", "colours")

    @property
    def is_alone(self) -> bool:
        """Whether only marks follow it on its line. Two dots or more may be pegs."""
        rest = self.rest.text
        return not rest.removeprefix("?").strip(" \t,;:|=>\"')]}*.-→") and ".." not in rest


class ClueEntry(NamedTuple):
    guess: Guess
    score: tuple[Span, ...]  # its lines, or its cells
    wording: Wording
    fault: InputError | None = None  # why the score is not understood
    extents: tuple[tuple[Span, Span], ...] = ()  # in lists: the ends of its item in each


def said(score: tuple[Span, ...]) -> str:
    return " ".join(part.text for part in score)
