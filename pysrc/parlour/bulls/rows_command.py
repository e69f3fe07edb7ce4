"""For the page: the clues as rows, and the text that adding, changing or removing a row gives.

A guess whose score is not understood is a row too, so that the visitor can give its score.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from parlour.bulls.options import LENGTH, REPEATS, SYMBOLS, WORDS
from parlour.bulls.reading import ReadClue, editing, survey
from parlour.bulls.reading.codes import CodeOptions, NoCluesError, folded, spelling
from parlour.bulls.reading.entries import ClueEntry, said
from parlour.bulls.reading.layouts import Layout
from parlour.bulls.reading.stated import StatedRule
from parlour.bulls.rules import Clue
from parlour.core.commands import Command, Session
from parlour.core.errors import InputError
from parlour.core.jobs import Job
from parlour.core.prose import quoted
from parlour.text.characters import with_plain_line_ends


class ClueRow(NamedTuple):
    guess: str
    bulls: int | None  # None while the score is not understood
    cows: int | None
    line: int
    sentence: str | None = None  # its own words, if they are a sentence or are not understood
    reading: str | None = None
    problem: str | None = None  # why they are not understood


@dataclass(frozen=True)
class Rows:
    clues: tuple[ClueRow, ...]
    symbols: str  # empty where nothing shows them yet
    length: int | None
    stated: tuple[StatedRule, ...] = ()


class Edit(NamedTuple):
    text: str
    rows: Rows
    is_rewritten: bool  # the layout had no room for the change, so this is a clue a line


class RowsSession(Session[Rows]):
    def __init__(self, text: str, options: dict[str, Any]) -> None:
        self._text, self._options = text, options
        given = CodeOptions.read(**options)
        try:
            found = survey(text, given)
        except NoCluesError:
            self._layout = Layout("passages", [])
            super().__init__(Rows((), given.symbols or "", None))
            return
        self._layout, symbols = found.layout, found.rules.symbols
        rows = (_row(e, c, symbols) for e, c in zip(found.layout.entries, found.clues, strict=True))
        super().__init__(Rows(tuple(rows), symbols, found.rules.length, found.stated))

    def add(self, guess: str, bulls: int, cows: int | None) -> Edit:
        clue = Clue(self._checked(guess), bulls, cows)
        wanted = [*self.result.clues, ClueRow(*clue, 0)]

        def texts() -> Iterator[str]:
            if self._layout.entries and self._layout.kind != "passages":
                longer = RowsSession(
                    editing.with_last_twice(self._text, self._layout), self._options
                )
                yield from longer._changed(len(wanted) - 1, clue, wanted)
            else:
                line = editing.written(clue, _has_cows(wanted))
                yield editing.with_line(self._text, self._layout, line)

        return self._first_that_reads_as(wanted, texts())

    def change(self, number: int, guess: str | None, bulls: int, cows: int | None) -> Edit:
        """A guess of None stays as it is. The score replaces words that are not understood."""
        wanted = list(self.result.clues)
        old = wanted[number - 1]
        clue = Clue(self._checked(guess or old.guess), bulls, cows)
        if old.problem:  # its score may settle what "nothing is right" means on another line
            wanted = [row._replace(bulls=None) if row.sentence else row for row in wanted]
        wanted[number - 1] = ClueRow(*clue, old.line)
        return self._first_that_reads_as(wanted, self._changed(number - 1, clue, wanted))

    def respell(self, number: int, guess: str) -> Edit:
        """Change a guess, and keep its score."""
        row = self.result.clues[number - 1]
        if row.bulls is None:
            raise InputError(f"Clue {number} has no score yet.", hint="Give that first.")
        return self.change(number, self._checked(guess), row.bulls, row.cows)

    def remove(self, number: int) -> Edit:
        wanted = list(self.result.clues)
        del wanted[number - 1]
        entry = self._layout.entries[number - 1]
        return self._first_that_reads_as(wanted, editing.removed(self._text, self._layout, entry))

    def _checked(self, guess: str) -> str:
        code = "".join(guess.split())
        if not code or any(c.isascii() and not (c.isalnum() or c in "@$%&") for c in code):
            raise InputError(f"{quoted(guess)} is not a guess.", hint="Give just its symbols.")
        return code.lower() if self.result.symbols.islower() else folded(code)

    def _changed(self, index: int, clue: Clue, wanted: list[ClueRow]) -> Iterator[str]:
        guess = None if clue.guess == self.result.clues[index].guess else clue.guess
        entry = self._layout.entries[index]
        return editing.changed(self._text, entry, guess, clue, _has_cows(wanted))

    def _first_that_reads_as(self, wanted: list[ClueRow], texts: Iterable[str]) -> Edit:
        with suppress(InputError):
            for text in texts:
                with suppress(InputError):
                    if _agree(rows := RowsSession(text, self._options).result, wanted):
                        return Edit(text, rows, False)
        stated = dict.fromkeys(rule.words for rule in self.result.stated)
        plain = "".join(f"{line}\n" for line in (*stated, *_plain_lines(wanted)))
        rows = RowsSession(plain, self._options).result
        if not _agree(rows, wanted):
            pairs = zip(rows.clues, wanted, strict=False)
            problems = (
                row.problem for row, meant in pairs if row.problem and meant.bulls is not None
            )
            message = next(problems, "That guess does not go with the others.")
            raise InputError(message, hint="Check its symbols and its score.")
        return Edit(plain, rows, True)


def reading_rows(text: str, **options: Any) -> Job[RowsSession]:
    yield from ()
    return RowsSession(with_plain_line_ends(text), options)


def _row(entry: ClueEntry, clue: ReadClue | InputError, symbols: str) -> ClueRow:
    if isinstance(clue, ReadClue):
        return ClueRow(*clue)
    guess, problem = spelling(entry.guess.code, symbols), clue.message
    return ClueRow(guess, None, None, entry.guess.at.line, said(entry.score), None, problem)


def _agree(rows: Rows, wanted: list[ClueRow]) -> bool:
    """Whether each row has the guess wanted, and its score or else its words."""
    return len(rows.clues) == len(wanted) and all(
        folded(row.guess) == folded(meant.guess)
        and (row.sentence == meant.sentence if meant.bulls is None else row[1:3] == meant[1:3])
        for row, meant in zip(rows.clues, wanted, strict=True)
    )


def _has_cows(rows: list[ClueRow]) -> bool:
    return any(row.cows is not None for row in rows)


def _plain_lines(rows: list[ClueRow]) -> Iterator[str]:
    with_cows = _has_cows(rows)
    for row in rows:
        if row.bulls is None:
            yield f"{row.guess}: {row.sentence}"
        else:
            yield editing.written(Clue(row.guess, row.bulls, row.cows), with_cows)


COMMAND = Command(
    "read the clues as rows to edit", reading_rows, options=(SYMBOLS, LENGTH, REPEATS, WORDS)
)
