"""What stands before a guess in running text: the number of clues, a clue's number or a label."""

import re

from parlour.bulls.reading import asides
from parlour.bulls.reading.guesses import find_guesses
from parlour.bulls.reading.guesses.groups import GroupFinder
from parlour.bulls.reading.guesses.voting import VOTING_LINES, model_guess
from parlour.bulls.reading.scores import is_score
from parlour.bulls.reading.scores.vocabulary import UNKNOWN, kinds_of
from parlour.text.source import Span

_COUNT = re.compile(r"\s*([1-9]\d{0,3})(?:[ \t]+([1-9]\d{0,3}))?[\s,;]*")  # `6` or `4 6`
_NUMBERED_GUESS = re.compile(rf"(?i)^\W*((?:{asides.LABEL_WORDS}) )?(\d{{1,4}})(?= \w \w\b)")
# What leads up to a guess: `2nd guess:`, `Clue 3: Code`, `, and then I tried`.
_LEAD = re.compile(
    rf"(?i)(?:\b(?:(?:\d+(?:st|nd|rd|th) |your |my |the )?(?:{asides.LABEL_WORDS})\b\W{{0,3}}"
    r"(?:\d{1,4}|(?:one|two|three|four|five|six|seven|eight|nine|ten|[a-z])(?=[:.)]))?"
    r"|and|then|next|finally|while|for|in|with|first|second|third|fourth|fifth|sixth|last"
    r"""|(?:I|you|we|s?he) (?:then )?(?:tried|tries|guessed|entered))(?!\w)[\s.,:;)|=>?-]*+){1,4}"""
    r"""["'(\[{]*$"""
)
_LINE_NUMBER = re.compile(r"(?i)\W*(?:(?:\d{1,4}|[a-z]) ?(?:[)\]:.]| - )|#\d+)\W*")  # `2)` or `b.`
_LAST_NUMBER = re.compile(
    r"(?<!\S)[(#]?(\d{1,4})([.):]) [\s(\[]{0,9}$"
)  # the `2) ` of `1 bull 2) `


def promised_count(lines: list[Span], finder: GroupFinder, length: int | None) -> Span | None:
    """The number of clues as contests give it: `6`, or `4 6` for six clues of four places."""
    top = next((n for n, line in enumerate(lines) if not re.search(r"[^\W\d]", line.text)), 0)
    count = _count(lines[top], lines[top + 1 :], finder) if lines[top + 1 :] else None
    guesses = find_guesses(lines[: top + 9], finder, length) if count and top else []
    # Below a word that is a guess, the figure is its score.
    return None if count and any(guess.at.line < count.line for guess in guesses) else count


def _count(line: Span, below: list[Span], finder: GroupFinder) -> Span | None:
    if not (found := _COUNT.fullmatch(line.text)):
        return None
    model = model_guess(below[:VOTING_LINES], finder, None)
    first, length = line.group(found, 1), model.shape.length if model else 0
    if found[2] is None:
        is_guess = length in (0, len(first.text)) or is_score(below[0], len(first.text))
        return first if int(first.text) == len(below) or not is_guess else None
    if length == len(first.text):
        return None
    if length == int(first.text):
        return line.group(found, 2)
    return first if (int(first.text), int(found[2])) == (len(below), length) else None


def without_numbering(lines: list[Span]) -> list[Span]:
    """In `Guess 1 6 8 2`, the 1 numbers the clue if the lines below count on from it."""
    found = {line: first for line in lines if (first := _NUMBERED_GUESS.match(line.text))}
    has_labels = all(first[1] for first in found.values())
    counts_up = all(int(first[2]) == number for number, first in enumerate(found.values(), 1))
    if not counts_up or (len(found) < 3 and not has_labels):
        return lines
    is_numbered = has_labels and len(found) > 1
    readings = "starting with the clue's number", "starting with the guess"
    for line in found:
        line.source.doubt(line, *(readings if is_numbered else readings[::-1]))
    return [line.without(_NUMBERED_GUESS) for line in lines] if is_numbered else lines


def remove_leads(passages: list[list[Span]]) -> None:
    """From the end of each passage, take the label and the words that bring in the next guess."""
    parts = [passage[-1] for passage in passages]
    forms = {re.sub(r"\d+", "0", part.text.strip()) for part in parts}
    # The same may stand before every guess, as `P1` or `[2/10]` may.
    is_labelled = len(parts) > 1 == len(forms) and bool(re.search(r"[^\W\d]|0/0", forms.pop()))
    parts = list(map(_without_label, parts))
    numbers = _clue_numbers(parts)
    for number, (passage, part) in enumerate(zip(passages, parts, strict=True), 1):
        opens_line = len(passage) > 1 or number == 1  # if not, it also holds the score before
        if opens_line and _pass_over_lead(part, number, is_labelled):
            part = part.cut(0, 0)
        elif not opens_line and numbers:
            found = numbers[number - 1]
            part.source.doubt(part.group(found), "numbering its clues", "giving more of a score")
            part = part.cut(0, found.start())
        passage[-1] = part


def _clue_numbers(parts: list[Span]) -> list[re.Match[str]]:
    """The number that ends each part, if all have their own in one style, from the lowest on."""
    found = [number for part in parts if (number := _LAST_NUMBER.search(part.text))]
    values, marks = [int(number[1]) for number in found], {number[2] for number in found}
    are_all_numbered = len(set(values)) == len(parts) and len(marks) == 1
    return found if are_all_numbered and values[0] == min(values) else []


def _without_label(part: Span) -> Span:
    label = _LEAD.search(part.text, max(0, len(part.text) - 80))
    return part.cut(0, label.start()) if label else part


def _pass_over_lead(part: Span, number: int, is_labelled: bool) -> bool:
    """Whether the words that open a guess's line can go. If not, they end the sentence above."""
    bare = part.text.strip(" \t,;|\"'([{*-")
    if bare in (str(number), str(number - 1)):
        part.source.pass_over(part, "starting with the clue's number")
        return True
    if _LINE_NUMBER.fullmatch(part.text) or not any(map(str.isalnum, bare)):
        return True
    if not is_labelled or asides.has_score_words(part) or is_score(part):
        if not asides.has_word(bare):
            raise part.strip().error("This is not understood before a guess.", "Remove it.")
        is_english_score = UNKNOWN not in kinds_of(part) and asides.speaks_of_score(part)
        goes_on = is_english_score or asides.could_be_data(part, is_numbered=True)
        if goes_on or number == 1 or not bare[0].isalpha():
            return False
    part.source.pass_over(part, "leading up to a guess")
    return True
