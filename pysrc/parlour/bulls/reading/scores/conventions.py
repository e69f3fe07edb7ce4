"""Settling each score by how the whole input is written, or refusing to choose."""

import re

from parlour.bulls.reading.entries import ClueEntry, Convention, Feedback, said
from parlour.bulls.reading.scores import too_high
from parlour.core.errors import InputError
from parlour.core.prose import counted, listed, named, quoted
from parlour.text.source import Source

_HINTS = {
    Convention.B_IS_BULL: "B is a bull in 1B2C and a cow in 1A2B. Write both halves, or the words.",
    Convention.SIGNS: 'Leave out the dash for bulls, or write "+0 -2" for cows.',
    Convention.PEGS: 'Write "0 0" for no bulls and no cows.',
    Convention.PLACES: 'Other clues tell of places, so add "and well placed" or "but misplaced".',
    Convention.SLASH_IS_LENGTH: 'Write "3/8 correct" for bulls, or "1 2" for bulls and cows.',
}
_SPELL_IT_OUT = "Write the one that you mean, in those words."


def settle(entries: list[ClueEntry], source: Source) -> list[Feedback | InputError]:
    """Each entry's score, or why it has none. What was assumed is noted."""
    shown = {convention for entry in entries for convention in entry.wording.shows}
    feedbacks = [entry.fault or _meaning(entry, shown) for entry in entries]
    settled = [(e, f) for e, f in zip(entries, feedbacks, strict=True) if isinstance(f, Feedback)]
    has_cows = any(feedback.cows is not None for _, feedback in settled)
    notes: dict[str, list[int]] = {}
    for entry, feedback in settled:
        if note := _assumption(entry, feedback, has_cows, shown):
            notes.setdefault(note, []).append(entry.guess.at.line)
    for note, lines in notes.items():
        source.note(f"{named('Line', sorted(set(lines)))}: {note}")
    return feedbacks


def _meaning(entry: ClueEntry, shown: set[Convention]) -> Feedback | InputError:
    wording, length = entry.wording, len(entry.guess.code)
    called_for = (feedback for convention, feedback in wording.by_convention if convention in shown)
    meant = list(dict.fromkeys(called_for)) or ([wording.usual] if wording.usual else [])
    if len(meant) == 1:
        return meant[0] if meant[0].total <= length else too_high(meant[0], entry.score[0], length)
    hints = (_HINTS[convention] for convention, _ in wording.by_convention if convention in _HINTS)
    readings = [_in_words(feedback, wording.is_sentence) for feedback in meant or wording.meanings]
    if Convention.PEGS in dict(wording.by_convention) and not meant:
        readings = ["no pegs", "a score that was cut off"]
    either = listed(readings, last="or")
    message = f"{quoted(said(entry.score))} is ambiguous: it may mean {either}."
    return entry.score[0].error(message, next(hints, _SPELL_IT_OUT))


def _in_words(feedback: Feedback, is_sentence: bool) -> str:
    if is_sentence:
        return f'"{feedback}"'
    cows = "" if feedback.cows is None else f", {counted(feedback.cows, 'cow')}"
    return f'"{counted(feedback.bulls, "bull")}{cows}"'


def _assumption(
    entry: ClueEntry, feedback: Feedback, has_cows: bool, shown: set[Convention]
) -> str | None:
    if (feedback.cows or 0) > 1 and re.search(r"(?i)\b(?:order|sequence)", said(entry.score)):
        return 'the wrong order was read as "each is misplaced", not as "some may be in place".'
    conventions = dict(entry.wording.by_convention)
    if Convention.SLASH_IS_LENGTH in conventions and Convention.SLASH_IS_COWS not in shown:
        if feedback.cows is None:
            return "the figure after the slash was read as the length, not as cows."
        return "the figure after the slash was read as cows, not as the length."
    if feedback.cows is None and has_cows and not re.search(r"\?|null|None", said(entry.score)):
        return "no cows are given, so they were taken as unknown. Write 0 if there were none."
    if Convention.NAMED_COWS in conventions and feedback.cows == 0:
        return "no cows are given, so they were taken as 0. Write ? if they are unknown."
    return None
