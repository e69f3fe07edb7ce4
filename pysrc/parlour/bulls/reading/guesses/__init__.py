"""Finding the guesses in a text of any language: the groups of one length and one alphabet.

Every group of symbols (groups.py) votes for its alphabet and length (voting.py). The groups of the
winning shape are the guesses, unless the words around one show that it is there by chance. A near
miss such as `12O4` is a guess too, so that it is refused and not lost.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest

from parlour.bulls.reading import asides
from parlour.bulls.reading.entries import Guess
from parlour.bulls.reading.guesses.groups import Group, GroupFinder, is_reserved
from parlour.bulls.reading.guesses.voting import has_score, model_guess, opens_with_score
from parlour.bulls.reading.scores import is_score
from parlour.bulls.reading.scores.vocabulary import is_known
from parlour.core.limits import CLUES, PLACES
from parlour.text.source import Span

_MOST_GROUPS_A_CLUE = 20  # a word of the score may have the shape of a guess
_IDLE_END = re.compile(r"(?: [^\W\d]+){0,2}[.!?)]*\s*$")  # two words at most, to the line's end


def find_guesses(lines: list[Span], finder: GroupFinder, length: int | None) -> list[Guess]:
    if not (model := model_guess(lines, finder, length)):
        return []
    length = model.shape.length
    PLACES.check(length, model.guess.at)
    guesses: list[Guess] = []
    is_score_due = False  # the line above ends in a guess
    for line, below in zip_longest(lines, lines[1:]):
        is_its_score = is_score_due and is_score(line, length)
        found = [] if is_its_score else list(_on_line(finder, line, below, model))
        if is_score_due and opens_with_score(line, length):  # 1 bull, 2 cows. Try again!
            found = [guess for guess in found if not guess.is_word]
        for guess in found:
            PLACES.check(len(guess.code), guess.at)
            CLUES.check(len(guesses) + 1, guess.at)
            guesses.append(guess)
        is_score_due = bool(found) and found[-1].is_alone
    return guesses


def _on_line(finder: GroupFinder, line: Span, below: Span | None, model: Group) -> Iterator[Guess]:
    groups = list(finder.groups(line))
    alike = [group for group in groups if group.shape == model.shape]
    CLUES.check(len(alike) // _MOST_GROUPS_A_CLUE, line)  # judging each of them is slow
    alike = [group for group in alike if _is_guess(group, line, below, model)]
    if not alike:
        yield from _near_miss([group for group in groups if group.opens], line, below, model)
        return
    leading = (group.guess for group in alike if group.opens or group.guess.style == "colours")
    last = next((guess for guess in leading if has_score(guess, below)), alike[0].guess)
    yield last
    for guess in (group.guess for group in alike if group.weight):
        gap = guess.at.start - last.rest.start
        # In `RGB BWW` the second group is the score of the first.
        is_its_score = not any(map(str.isalnum, last.rest.text[:gap])) and is_score(guess.at)
        if gap >= 0 and not (is_its_score and len(guess.code) > 2):
            yield (last := guess)


def _is_guess(group: Group, line: Span, below: Span | None, model: Group) -> bool:
    """Whether a group of the right shape is a guess, and not a chance word or number."""
    guess, has_style = group.guess, group.guess.style == model.guess.style
    is_label = guess.is_word and not has_style and asides.is_label(line)
    if is_label or asides.is_mention(line, guess, below):
        return False
    is_scored = has_score(guess, below)
    if guess.style == "colours":
        return bool(group.weight) or (has_style and is_scored)
    if model.opens and not group.opens:
        if _IDLE_END.match(guess.rest.text):
            return bool(group.weight) and is_scored  # Room 101
        is_idle = not (guess.is_alone or asides.speaks_of_score(guess.rest))
        if is_idle and asides.has_score_words(model.guess.rest):
            return is_scored  # Agent 007 needs your help
    if group.weight == 2 or (group.opens and not guess.is_word):
        return True
    if not group.opens:
        return bool(group.weight) and (is_scored or asides.could_be_score(guess.rest))
    if not has_style:
        return is_scored and not is_score(line) and not is_known(guess.code)
    is_shouted = guess.style == "upper" and not line.text.isupper()
    return is_scored or is_shouted or guess.is_alone or asides.could_be_score(guess.rest)


def _near_miss(groups: list[Group], line: Span, below: Span | None, model: Group) -> list[Guess]:
    """The guess that a line opens with, if it has a clue's form but the wrong shape."""
    has_words = any(map(str.isalpha, line.text))
    if asides.is_label(line) or (has_words and is_score(line)):
        return []
    guesses = [
        guess
        for guess, _, _, weight in groups
        if not asides.is_mention(line, guess, below)
        and (weight or guess.style != "colours")
        and not _is_speaker(guess, model.guess)
    ]
    scored = [guess for guess in guesses if has_score(guess, below)]
    near = [guess for guess in guesses if _is_mistyped(guess, model.shape.length)]
    bare = [] if has_words else sorted(guesses, key=lambda guess: not guess.is_alone)[::-1]
    return (scored or near or bare)[:1]


def _is_mistyped(guess: Guess, length: int) -> bool:
    """Whether it has two digits or more, and one symbol at most too few or too many."""
    digits = sum(map(str.isdecimal, guess.code))
    return digits >= 2 and abs(len(guess.code) - length) <= 1 and guess.style != "spaced"


def _is_speaker(guess: Guess, model: Guess) -> bool:
    """Whether a word before a score is a name or a label, as in `leo: 1A2B` and `Pista 2`."""
    is_name = guess.style == "title" or guess.rest.text.startswith((":", ">"))
    is_apart = guess.style not in (model.style, "upper") or is_reserved(guess.code)
    return guess.is_word and is_name and is_apart
