"""The one list of commands and their options. A command's code is imported when first run."""

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Literal, NamedTuple

from parlour.core.commands import Example, Program
from parlour.core.errors import InputError
from parlour.core.jobs import Job
from parlour.core.prose import quoted
from parlour.core.source import Text


class Option(NamedTuple):
    name: str  # the keyword, in the library and the page
    kind: Literal["text", "number", "file", "on", "off"]
    metavar: str
    help: str
    required: bool = False

    @property
    def flag(self) -> str:
        return f"--no-{self.name}" if self.kind == "off" else f"--{self.name}"

    def read(self, value: object) -> object:
        if self.kind in ("on", "off"):
            return bool(value)
        if self.kind != "number":
            return value if isinstance(value, str | bytes) else str(value)
        if not re.fullmatch(r"\d{1,9}", str(value).strip()):
            message = f"{quoted(str(value))} is not a whole number of up to nine digits."
            raise InputError(message, hint=f"Give {self.help}.", option=self.name)
        return int(str(value))


class Command(NamedTuple):
    name: str
    module: str  # holds PROGRAM
    summary: str
    options: tuple[Option, ...] = ()
    usage: tuple[str, ...] = ()  # a command with none is for the page alone
    reads_text: bool = True
    csv: str | None = None  # what --csv prints
    examples_module: str | None = None  # holds EXAMPLES, which only the site's build needs

    @property
    def program(self) -> Program:
        program: Program = import_module(f"parlour.{self.module}").PROGRAM
        return program

    @property
    def examples(self) -> Sequence[Example]:
        module = self.examples_module
        return import_module(f"parlour.{module}").EXAMPLES if module else ()

    def start(self, text: Text, given: Mapping[str, object]) -> Job[Any]:
        """The command's job. An option that is None takes its default."""
        options = {
            option.name: option.read(given[option.name])
            for option in self.options
            if given.get(option.name) is not None
        }
        run = self.program.run
        return run(text, **options) if self.reads_text else run(**options)


_CODE = (
    Option("symbols", "text", "S", "the symbols that a code is made of (default: 0-9)"),
    Option("length", "number", "N", "the number of places, where no clue shows it"),
    Option("repeats", "off", "", "the secret has no symbol twice"),
    Option("words", "file", "FILE", "a list of words, one of which is the secret"),
)
_MINE = Option("mine", "text", "N", "your own answer, to be judged and explained")
_BALLS = Option("balls", "number", "N", "the game: 75, 90, 80 or 30 balls", required=True)
_PATTERN = Option("pattern", "text", "NAME", "what wins: line, row, corners, x, blackout, ...")

_COMMANDS = (
    Command(
        "bulls",
        "bulls.command",
        "find the secret code: Bulls, Bulls and Cows, Mastermind, lock riddles, words",
        (
            *_CODE,
            Option("lies", "number", "N", "the exact number of clues that are wrong"),
            Option("cows", "off", "", "the game scores bulls alone (for advice with no clue yet)"),
            Option("explain", "on", "", "give the steps that lead to a unique answer"),
            Option("next", "on", "", "advise the best next guess"),
            Option("review", "on", "", "show each guess beside the best one there was"),
        ),
        (
            "parlour bulls clues.txt --explain",
            "echo '1122 1 0' | parlour bulls --symbols 123456 --next",
        ),
        examples_module="bulls.examples",
    ),
    Command(
        "scratchcards",
        "scratchcards.command",
        "count the points and copies of a pile of scratchcards",
        (_MINE,),
        ("parlour scratchcards input.txt", "parlour scratchcards input.txt --mine 26"),
        csv="each card's matches, points and copies",
        examples_module="scratchcards.examples",
    ),
    Command(
        "tickets",
        "scratchcards.tickets.command",
        "check a list of lottery tickets against one draw",
        (Option("draw", "text", "NUMBERS", "the draw, with any bonus after a +", required=True),),
        ("parlour tickets pool.csv --draw '4 8 15 16 23 42 + 7'",),
        csv="each ticket's matches",
        examples_module="scratchcards.tickets.examples",
    ),
    Command(
        "bingo",
        "bingo.command",
        "find the first and last bingo board to win",
        (Option("calls", "text", "NUMBERS", "the calls, if the input has none"), _PATTERN, _MINE),
        ("parlour bingo input.txt", "parlour bingo cards.csv --calls 'B7 I16 N42' --pattern line"),
        csv="each board's finish and score",
        examples_module="bingo.examples",
    ),
    Command(
        "bingo-patterns",
        "bingo.patterns_command",
        "list the patterns that fit a board",
        (
            Option("rows", "number", "N", "the board's rows"),
            Option("columns", "number", "N", "the board's columns"),
            Option("blanks", "on", "", "the boards are tickets with blanks"),
        ),
        reads_text=False,
    ),
    Command(
        "bingo-cards",
        "bingo.cards_command",
        "deal numbered bingo cards from a seed",
        (
            _BALLS,
            Option("count", "number", "N", "how many cards, up to 1,000", required=True),
            Option("seed", "text", "TEXT", "the same seed always deals the same cards"),
        ),
        ("parlour bingo-cards --balls 75 --count 30 --seed 'class 4b' --csv",),
        reads_text=False,
        csv="the cards",
    ),
    Command(
        "bingo-odds",
        "bingo.odds_command",
        "work out how long a game of bingo lasts",
        (
            _BALLS,
            _PATTERN._replace(required=True),
            Option("cards", "number", "N", "how many cards are in play (default: 1)"),
        ),
        ("parlour bingo-odds --balls 75 --pattern line --cards 50",),
        reads_text=False,
    ),
    Command(
        "bulls-play",
        "bulls.play",
        "hold a secret and score the guesses",
        (
            Option("deal", "number", "N", "the number that stands for the secret"),
            Option("symbols", "text", "S", "the symbols that a code is made of"),
            Option("length", "number", "N", "the number of places"),
            Option("repeats", "off", "", "the secret has no symbol twice"),
            Option("cows", "off", "", "the game scores bulls alone"),
            Option("resigned", "on", "", "the player has given up"),
        ),
    ),
    Command("bulls-rows", "bulls.rows_command", "read the clues as rows to edit", _CODE),
    Command("bingo-hand", "bingo.hall.hand", "follow a player's own cards"),
    Command("bingo-copied-card", "bingo.hall.copied", "check a card typed into a grid", (_BALLS,)),
    Command("bingo-saved-game", "bingo.hall.saved", "read a hosted game from its file"),
)

COMMANDS = {command.name: command for command in _COMMANDS}
