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
_LAST_NUMBER = re.compile(r"(?<!\S)[(#]?(\d{1,4})[.):] [\s(\[]{0,9}$")  # the `2) ` of `1 bull 2) `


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


def without_leads(parts: list[Span], follow_guesses: list[bool]) -> list[Span]:
    """The text before each guess on its line, less the label and the words that bring it in.

    A part that follows another guess on that line also holds that guess's score.
    """
    forms = {re.sub(r"\d+", "0", part.text.strip()) for part in parts}
    # The same may stand before every guess, as `P1` or `[2/10]` may.
    is_labelled = len(parts) > 1 == len(forms) and bool(re.search(r"[^\W\d]|0/0", forms.pop()))
    parts = list(map(_without_label, parts))
    numbers = [_LAST_NUMBER.search(part.text) for part in parts]
    are_numbered = {int(found[1]) for found in numbers if found} == {*range(1, len(parts) + 1)}
    for index, (part, found) in enumerate(zip(parts, numbers, strict=True)):
        if not follow_guesses[index]:
            is_lead = _pass_over_lead(part, index + 1, is_labelled)
            parts[index] = part.cut(0, 0) if is_lead else part
        elif are_numbered and found:
            part.source.doubt(part.group(found), "numbering its clues", "giving more of a score")
            parts[index] = part.cut(0, found.start())
    return parts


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
        if number == 1 or not bare[0].isalpha() or _goes_on_with_score(part):
            return False
    part.source.pass_over(part, "leading up to a guess")
    return True


def _goes_on_with_score(words: Span) -> bool:
    is_english_score = UNKNOWN not in kinds_of(words) and asides.speaks_of_score(words)
    has_count = asides.figures_in(words) and re.search(r"[:=] *\d", words.text)
    return bool(is_english_score or has_count) or asides.makes_claim(words)
