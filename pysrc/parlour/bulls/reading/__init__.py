"""From pasted clues and options to a puzzle.

    Crack the lock! No digit is repeated.
    682  Two are correct, one of them in place
    614  0A1B

1. layouts/ tells a program's lists, a table and running text apart. In the first two, each guess
   and each score has a cell of its own.
2. In running text, guesses/ finds the guesses first, here 682 and 614: the groups of symbols that
   share a length and an alphabet. That needs no English. The text up to the next guess is the
   score, less any words that cannot be data (asides.py). Those are quoted in a warning.
3. scores/ reads each score, in a notation or as a sentence, to all that it can mean. A guess with
   its score is an entry (entries.py). The other entries then settle a score such as `2B`.
4. codes.py settles what a code may be: from the options, a word list (words.py), the rules that the
   text states (stated.py) and the guesses.

`read` refuses a score that is not understood. `survey` keeps it as a row for the page to ask about,
and editing.py writes the visitor's answer back into the text.
"""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.bulls.reading.arguments import read_lists
from parlour.bulls.reading.codes import CodeOptions, folded, rules_of, spelling
from parlour.bulls.reading.entries import ClueEntry, Feedback, said
from parlour.bulls.reading.guesses.groups import GroupFinder
from parlour.bulls.reading.layouts import Layout, find_clues
from parlour.bulls.reading.scores.conventions import settle
from parlour.bulls.reading.scores.vocabulary import UNKNOWN, kinds_of
from parlour.bulls.reading.stated import StatedRule
from parlour.bulls.reading.words import WordList, take_screen
from parlour.bulls.rules import Clue, Puzzle, Rules
from parlour.core.errors import InputError
from parlour.core.limits import CLUE_TEXT, CLUES
from parlour.core.prose import counted, listed
from parlour.text.kinds import reading
from parlour.text.source import Source, Text

__all__ = ["ReadClue", "Reading", "StatedRule", "read", "read_lists", "survey"]


class ReadClue(NamedTuple):
    guess: str
    bulls: int
    cows: int | None
    line: int
    sentence: str | None = None  # a riddle's own words
    reading: str | None = None  # what they were taken to mean


class Survey(NamedTuple):
    """All that a text holds, even where some of its scores are not understood."""

    rules: Rules
    stated: tuple[StatedRule, ...]
    layout: Layout  # where each clue stands in the text
    clues: list[ReadClue | InputError]  # an error says why that score is not understood
    words: WordList | None
    source: Source


class Reading(NamedTuple):
    puzzle: Puzzle
    clues: tuple[ReadClue, ...]
    stated: tuple[StatedRule, ...]
    warnings: tuple[str, ...]
    typed_words: dict[str, str]  # the list's words as they were typed, by their folded form
    source: Source

    def as_typed(self, code: str) -> str:
        """Codes are solved in one case, but a word is given back in its own."""
        return self.typed_words.get(folded(code), code)


def read(
    text: Text,
    *,
    symbols: str | None = None,
    length: int | None = None,
    repeats: bool = True,
    words: Text | Sequence[str] | None = None,
    lies: int = 0,
) -> Reading:
    found = survey(text, CodeOptions.read(symbols, length, repeats, words), strict=True)
    clues = tuple(clue for clue in found.clues if isinstance(clue, ReadClue))
    if not 0 <= lies <= len(clues):
        message = f"{lies} of {counted(len(clues), 'clue')} cannot be wrong."
        raise InputError(message, hint="Give fewer lies, or more clues.", option="lies")
    puzzle = Puzzle(found.rules, tuple(Clue(*clue[:3]) for clue in clues), lies)
    warnings = found.source.warnings + (found.words.source.warnings if found.words else [])
    typed_words = {folded(word): word for word in found.words.words} if found.words else {}
    return Reading(puzzle, clues, found.stated, tuple(warnings), typed_words, found.source)


def survey(text: Text, options: CodeOptions, *, strict: bool = False) -> Survey:
    """If `strict`, the first score that is not understood is refused."""
    with reading(text, "bulls") as source:
        CLUE_TEXT.check(source.size)
        screen = take_screen(source)
        options = options._replace(words=options.words or screen)
        words = options.words.words if options.words else ()
        finder = GroupFinder(source.typed, options.symbols or "", words)
        layout = find_clues(source, finder, options.length)
        entries = layout.entries
        CLUES.check(len(entries))
        if strict:
            _refuse_unread_scores(entries)
        feedbacks = settle(entries, source)
        rules, stated = rules_of(entries, source, options)
        if strict and (unsettled := [f for f in feedbacks if isinstance(f, InputError)]):
            raise unsettled[0]
    clues = [
        _clue(entry, feedback, rules) for entry, feedback in zip(entries, feedbacks, strict=True)
    ]
    return Survey(rules, stated, layout, clues, options.words, source)


def _refuse_unread_scores(entries: list[ClueEntry]) -> None:
    """An unknown word may be in another language, so its refusal also says how to go on."""
    for entry in entries:
        if not (fault := entry.fault):
            continue
        is_word = fault.quote and fault.quote.token.isalpha() and len(said(entry.score)) > 1
        if is_word and any(UNKNOWN in kinds_of(part) for part in entry.score):
            found = f"The guesses found are {listed([each.guess.code for each in entries], 12)}."
            fault.hint = f"Sentences are read in English. {found} {fault.hint}"
        raise fault


def _clue(entry: ClueEntry, feedback: Feedback | InputError, rules: Rules) -> ReadClue | InputError:
    if isinstance(feedback, InputError):
        return feedback
    words = (said(entry.score), str(feedback)) if entry.wording.is_sentence else (None, None)
    guess = spelling(entry.guess.code, rules.symbols)
    return ReadClue(guess, *feedback, entry.guess.at.line, *words)
