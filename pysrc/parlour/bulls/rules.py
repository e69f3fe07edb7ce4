"""Bulls and its family on one page: Bulls and Cows, Mastermind, lock riddles and word games.

    code      a symbol at each place, such as "1234"; the *secret* is the code to be found
    bull      a symbol of a guess that the secret has at the same place
    cow       one that the secret has at another place; each of its symbols counts once
    clue      a guess with its score
    lie       a clue whose score is wrong
    verdict   the one code that fits the clues, or Ambiguity if several do, or Liar if none does

>>> score("1122", "1234")
Score(bulls=1, cows=1)

A puzzle of two digits, solved by trying all hundred codes:

>>> puzzle = Puzzle(Rules("0123456789", 2), (Clue("12", 1), Clue("34", 1), Clue("15", 0)))
>>> verdict([code for code in map("{:02}".format, range(100)) if puzzle.fits(code)])
'32'

Nine digits make too many codes to try, so `engines` finds the same ones by a shorter way.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

Code = str

AMBIGUITY, LIAR = "Ambiguity", "Liar"


class Score(NamedTuple):
    bulls: int
    cows: int


def score(guess: Code, secret: Code) -> Score:
    bulls = sum(map(str.__eq__, guess, secret))
    shared = (Counter(guess) & Counter(secret)).total()
    return Score(bulls, shared - bulls)


class Clue(NamedTuple):
    """The guess may repeat symbols under any rules, and need not be in the word list."""

    guess: Code
    bulls: int
    cows: int | None = None  # None where the game does not score them, or they are unknown

    def rescored(self, secret: Code) -> "Clue":
        """The clue as this secret would have given it."""
        bulls, cows = score(self.guess, secret)
        return Clue(self.guess, bulls, None if self.cows is None else cows)

    def fits(self, secret: Code) -> bool:
        return self.rescored(secret) == self


@dataclass(frozen=True)
class Rules:
    """What the secret may be."""

    symbols: str  # distinct, and in the case that every code uses; guesses and words have no others
    length: int
    repeats: bool = True
    words: tuple[Code, ...] | None = None  # if given, the secret is one of these

    def can_spell(self, text: str) -> bool:
        return len(text) == self.length and set(text) <= set(self.symbols)

    def allows(self, code: Code) -> bool:
        """Whether a code that the symbols can spell may be the secret."""
        is_listed = self.words is None or code in self.words
        return is_listed and (self.repeats or len(set(code)) == len(code))


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    clues: tuple[Clue, ...]
    lies: int = 0  # exactly this many clues are wrong

    @property
    def has_cows(self) -> bool:
        return any(clue.cows is not None for clue in self.clues)

    def wrong_clues(self, secret: Code) -> tuple[int, ...]:
        """The clues that are lies if this is the secret, numbered from 1."""
        return tuple(number for number, clue in enumerate(self.clues, 1) if not clue.fits(secret))

    def fits(self, code: Code) -> bool:
        return self.rules.allows(code) and len(self.wrong_clues(code)) == self.lies


def verdict(fitting: Sequence[Code]) -> str:
    """Two of the codes that fit are enough to tell."""
    return AMBIGUITY if len(fitting) > 1 else fitting[0] if fitting else LIAR
