"""The lottery games: their drums, their prize tiers, and what a line matches.

A *ticket* is one set of numbers that was played, so a slip with two *lines* on it is two tickets.
The *main* numbers come from one drum. *Bonus* numbers come from a drum of their own, so that a
ticket picks some too, or from what is left in the main drum.

    Powerball   draw    7 12 23 40 55 + 9
                ticket  7 12 23  1  9 + 26     3 matches and no bonus: tier "3"
    UK Lotto    draw    6 14 22 27 35 41 + 19
                ticket  6 14 22 27 35 19       5 matches and the bonus: tier "5+1"
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from parlour.core.errors import InputError
from parlour.core.prose import listed, quoted

_DRUMS = re.compile(r"(\d\d?)/(\d{1,3})(?:\+(\d\d?)/(\d{1,3}))?")  # 5/50+2/12


class Numbers(NamedTuple):
    main: tuple[int, ...]
    bonus: tuple[int, ...]


@dataclass(frozen=True)
class Drum:
    picks: int
    top: int  # its balls run from 1 to this


@dataclass(frozen=True)
class Lottery:
    name: str
    title: str
    main: Drum
    bonus: Drum | None = None  # a drum of its own
    bonus_ball: str = "bonus"  # what the game calls a bonus number
    tiers: tuple[str, ...] = ()  # best first
    bonus_drawn: int = 0  # how many bonus numbers are drawn from the main drum

    def tier(self, matches: int, bonus: int) -> str | None:
        """A bonus from the main drum may raise a prize, and never takes one away."""
        if bonus and f"{matches}+{bonus}" in self.tiers:
            return f"{matches}+{bonus}"
        return str(matches) if str(matches) in self.tiers else None

    def in_words(self, tier: str) -> str:
        """`3+1` is `3 + Powerball`."""
        matches, _, bonus = tier.partition("+")
        if not bonus:
            return f"{matches} numbers"
        balls = self.bonus_ball
        if self.bonus and self.bonus.picks > 1:
            balls = f"{bonus} {balls}{'' if bonus == '1' else 's'}"
        return f"{balls} only" if matches == "0" else f"{matches} + {balls}"


_ONE_BALL = ("5+1", "5", "4+1", "4", "3+1", "3", "2+1", "1+1", "0+1")
_TWO_STARS = ("5+2", "5+1", "5", "4+2", "4+1", "3+2", "4", "2+2", "3+1", "3", "1+2", "2+1", "2")
_LOTTO = ("6", "5+1", "5", "4", "3", "2")
GAMES = (
    Lottery("powerball", "Powerball", Drum(5, 69), Drum(1, 26), "Powerball", _ONE_BALL),
    Lottery("mega-millions", "Mega Millions", Drum(5, 70), Drum(1, 24), "Mega Ball", _ONE_BALL),
    Lottery("euromillions", "EuroMillions", Drum(5, 50), Drum(2, 12), "Lucky Star", _TWO_STARS),
    Lottery("uk-lotto", "UK Lotto", Drum(6, 59), None, "bonus ball", _LOTTO, bonus_drawn=1),
    Lottery("thunderball", "Thunderball", Drum(5, 39), Drum(1, 14), "Thunderball", _ONE_BALL),
)


def game_named(name: str) -> Lottery | None:
    """One of `GAMES`, or a game with no tiers that is given by its drums. None if it is blank."""
    if not name.strip():
        return None
    plain = re.sub(r"[\s_-]", "", name.lower())
    for game in GAMES:
        if plain == game.name.replace("-", ""):
            return game
    if not (written := _DRUMS.fullmatch(plain)):
        names = listed([game.name for game in GAMES], last="or")
        hint = f"Name {names}, or give the drums, as in `6/49` or `5/50+2/12`."
        raise InputError(f"{quoted(name)} is not a known game.", hint=hint, option="game")
    sizes = [int(size) for size in written.groups() if size]
    drums = list(map(Drum, sizes[::2], sizes[1::2]))
    if not all(0 < drum.picks <= drum.top for drum in drums):
        hint = "`6/49` picks 6 numbers from 1 to 49."
        raise InputError(f"{quoted(name)} cannot be drawn.", hint=hint, option="game")
    return Lottery(plain, plain, drums[0], drums[1] if drums[1:] else None)
