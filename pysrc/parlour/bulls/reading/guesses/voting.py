"""Which shape the guesses have. Every group votes for its own, the more so if a score follows."""

import re
from collections import Counter
from itertools import pairwise, zip_longest

from parlour.bulls.reading.asides import could_be_score, is_label
from parlour.bulls.reading.entries import Guess
from parlour.bulls.reading.guesses.groups import CodeShape, Group, GroupFinder, is_reserved
from parlour.bulls.reading.scores import is_score
from parlour.core.prose import quoted
from parlour.text.source import Span

VOTING_LINES = 25  # from each end of the text

_SCORED = 3  # points for the first group on a line that a score follows
_VOTES_A_POINT = 8
_AFTER_SCORE = re.compile(r"(?<=\w)(?:[.!] |\s+\(|\s\s)")  # where a remark may start
_WORDED_SCORE = re.compile(r"\s*(?:\d ?)?(?:[a-z]{3}|[ABC]\d|[+;])", re.IGNORECASE)  # `1 bull`


def model_guess(lines: list[Span], finder: GroupFinder, length: int | None) -> Group | None:
    """A guess that is written as most are. A length that was given outweighs any vote."""
    ballots = _ballots(lines, finder)
    votes = Counter[CodeShape]()
    for group, worth in ballots:
        votes[group.shape] += worth
    if not (shapes := +votes):
        return None
    shape = max(shapes, key=lambda shape: (shape.length == length, votes[shape], shape.length))
    scored = (group for group, worth in ballots if worth >= _SCORED * _VOTES_A_POINT)
    tied = [group.guess for group in scored if votes[group.shape] == votes[shape]]
    for one, other in pairwise(() if length else tied):
        _refuse_overlap(one, other)
    habits = Counter[tuple[CodeShape, str, bool]]()
    for group, worth in ballots:
        habits[group.habit] += worth * (group.shape == shape)
    return next(group for group, _ in ballots if group.habit == habits.most_common(1)[0][0])


def has_score(guess: Guess, below: Span | None) -> bool:
    """Whether a score follows on the guess's line or, if nothing does, on the line below."""
    if not guess.is_alone:
        return opens_with_score(guess.rest, len(guess.code))
    if not below or (
        guess.style == "spaced" and len(guess.code) < 3 and not _WORDED_SCORE.match(below.text)
    ):
        return False  # `1 0` above `2 1` is a clue, and not a guess above its score
    return opens_with_score(below, len(guess.code))


def opens_with_score(words: Span, length: int) -> bool:
    """Whether the words are a score, perhaps with a remark after it."""
    ends = [end.start() for end in _AFTER_SCORE.finditer(words.text[:200])]
    if words.start == 0:  # `1. 682` is the next clue
        ends = [end for end in ends if not words.text[:end].strip().isdecimal()]
    return is_score(words, length) or any(is_score(words.cut(0, end), length) for end in ends[:2])


def _ballots(lines: list[Span], finder: GroupFinder) -> list[tuple[Group, int]]:
    ballots: dict[str | Span, tuple[Group, int]] = {}
    pairs = list(zip_longest(lines, lines[1:]))
    for line, below in pairs[:VOTING_LINES] + pairs[VOTING_LINES:][-VOTING_LINES:]:
        groups = [g for g in finder.groups(line.cut(0, 2000)) if g.opens or g.weight]
        scored = [group.guess for group in groups if has_score(group.guess, below)]
        scored = [g for g in scored if g.is_alone or is_score(g.rest, len(g.code))] or scored
        for group in groups:
            # A word that comes again and again is a label, so it votes once.
            voter = group.guess.code if group.guess.is_word else group.guess.at
            ballots[voter] = group, round(_VOTES_A_POINT * _points(group, scored, line))
    return list(ballots.values())


def _points(group: Group, scored: list[Guess], line: Span) -> float:
    """How much it looks like a guess. `scored` are the groups on its line that a score follows."""
    guess = group.guess
    if guess.style == "colours":
        return group.weight * (2.5 if guess in scored else 1)
    points: float = group.weight
    if guess in scored and guess.at.start == scored[0].at.start:
        points += _SCORED
    elif scored and group.opens and guess.style == "spaced" and guess.at.start > scored[0].at.start:
        return 0  # the end of a guess whose first symbol could be a row's number
    elif group.opens and len(guess.code) > 1:
        points += 0.5 * (could_be_score(guess.rest) or guess.code[:3].isdecimal())
    if guess.is_word and (is_score(line) or is_label(line) or is_reserved(guess.code)):
        return points / (16 if guess.style == "title" else 4)
    return points / 4 if group.shape.alphabet == "mixed" else points


def _refuse_overlap(one: Guess, other: Guess) -> None:
    """`1 2 3 4 1 2` has four places and cows, or five places and none."""
    overlap = one.at.line == other.at.line and other.at.start < one.rest.start
    if overlap and not one.is_alone and one.style == other.style in ("spaced", "colours"):
        both = [
            f"the guess {g.code} with the score {quoted(g.rest.text.strip())}" for g in (one, other)
        ]
        hint = "Put a colon after each guess, or give the length."
        message = f"This is ambiguous: it may be {both[0]}, or {both[1]}."
        raise one.at.error(message, hint, field="length")
