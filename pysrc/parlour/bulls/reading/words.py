"""A list of words, one of which is the secret."""

import re
from collections.abc import Sequence
from itertools import islice

from parlour.bulls.reading.entries import Guess
from parlour.core.errors import InputError
from parlour.core.limits import PLACES, WORDS
from parlour.core.prose import counted, listed, quoted
from parlour.text.source import Source, Text
from parlour.text.wrapping import spaces

_WORD = re.compile(r"""[^\s,;|"\[\](){}]+""")
_SCREEN_ROW = re.compile(r"\b0x([0-9A-Fa-f]{4})[ \t]+(\S+)")  # 0xF4F0 !#SPIES%$(;]
_SCREEN_WIDTH = 12
_MOST_STRANGERS = 6
_TWO_ON_A_LINE = re.compile(r"\w[^\w\n]+\w")


class WordList:
    def __init__(self, words: Text | Sequence[str]) -> None:
        self.source = Source(words if isinstance(words, str | bytes) else "\n".join(words), "words")
        text = _on_screen(self.source.typed) or _below_title(self.source)
        found = islice(_WORD.finditer(text), WORDS.most + 1)
        self.words = [word for match in found if (word := match[0].strip("'.!?"))]
        WORDS.check(len(self.words), option="words")
        if not self.words:
            raise _refusal("The word list is empty.", "Give the words that the secret may be.")

    def only_length(self) -> int:
        """The length of the words, for a puzzle that has no clue yet."""
        lengths = sorted({len(word) for word in self.words if word.isalnum()})
        if len(lengths) != 1 or lengths[0] > PLACES.most:
            message = f"The words do not share one length of up to {PLACES.most} letters."
            raise _refusal(message, "Give a clue, or the length.", field="length")
        return lengths[0]

    def keep(self, kept: list[str], lack: str) -> None:
        """Narrow the list, and say what was left out and what it lacks."""
        if not kept:
            raise _refusal(f"No word in the list has {lack}.", "Is this the list for these clues?")
        if left_out := sorted(set(self.words) - set(kept)):
            names = listed([quoted(word) for word in left_out], most=3)
            self.source.note(f"Left out {counted(len(left_out), 'word')} without {lack}: {names}.")
        self.words = kept

    def warn_of_strangers(self, guesses: list[Guess]) -> None:
        """A guess need not be on the list, but a typo in one gives a confident wrong answer."""
        known = {word.upper() for word in self.words}
        for guess in [g for g in guesses if g.code.upper() not in known][:_MOST_STRANGERS]:
            code = guess.code.upper()
            nearest = max(self.words, key=lambda word: sum(map(str.__eq__, word.upper(), code)))
            stranger = f"Line {guess.at.line}: {quoted(guess.code)} is not on the list."
            guess.at.source.note(f"{stranger} The nearest word is {quoted(nearest)}.")


def take_screen(source: Source) -> WordList | None:
    """The words of a terminal's screen that was pasted with the clues. Its rows are blanked."""
    if not (words := _on_screen(source.typed)):
        return None
    source.typed = _SCREEN_ROW.sub(spaces, source.typed)
    source.note(f"The terminal's screen holds {counted(len(words.split()), 'word')}.")
    return WordList(words)


def _on_screen(text: str) -> str:
    """The words in a terminal's rows. One may run on from a full row to the next address."""
    rows = sorted(row.groups() for row in islice(_SCREEN_ROW.finditer(text), WORDS.most))
    memory = "".join(row.ljust(_SCREEN_WIDTH) for _, row in rows)
    return " ".join(re.findall(r"[A-Z]{3,}", memory)) if len(rows) > 1 else ""


def _below_title(source: Source) -> str:
    """A title ends in a colon, or is a phrase above a column of single words."""
    first, _, rest = source.text.strip().partition("\n")
    lengths = {len(word) for word in _WORD.findall(first)}
    is_phrase = len(lengths) > 1 and not _TWO_ON_A_LINE.search(rest)
    if rest and (first.rstrip().endswith(":") or is_phrase):
        source.pass_over(source.filled_lines()[0], "a title")
        return rest
    return source.text


def _refusal(message: str, hint: str, field: str | None = None) -> InputError:
    return InputError(message, hint=hint, option="words", field=field)
