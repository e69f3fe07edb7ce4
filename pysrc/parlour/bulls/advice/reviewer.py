"""A game, guess by guess, beside the best guess there was."""

from dataclasses import replace

from parlour.bulls.advice.adviser import weigh
from parlour.bulls.advice.position import count_quickly, scores_cows
from parlour.bulls.engines import Solver
from parlour.bulls.result import Choice, Review, Turn
from parlour.bulls.rules import Clue, Puzzle
from parlour.core.errors import InputError
from parlour.core.jobs import Job, Progress


def review(puzzle: Puzzle, *, cows: bool | None = None) -> Job[Review]:
    if puzzle.lies:
        message = "A game with wrong scores cannot be reviewed."
        raise InputError(message, hint="Mend the wrong clues first.", option="lies")
    cows, turns = scores_cows(puzzle, cows), list[Turn]()
    for played, clue in enumerate(puzzle.clues):
        yield Progress("Reviewing the game", played / len(puzzle.clues))
        if turns and turns[-1].left == 0:
            break
        if turns and turns[-1].before == 1:
            turns.append(_after_the_end(turns[-1], clue))
        else:
            turns.append((yield from _turn(puzzle, played, cows)))
    return Review(tuple(turns))


def _turn(puzzle: Puzzle, played: int, cows: bool) -> Job[Turn]:
    advice, appraise = yield from weigh(replace(puzzle, clues=puzzle.clues[:played]), cows)
    choice = appraise(puzzle.clues[played].guess)
    as_good = replace(choice, guess=advice.guess) == advice.best
    after = replace(puzzle, clues=puzzle.clues[: played + 1])
    left = yield from count_quickly(after)
    if left is None and len(few := (yield from Solver(after).some_codes(2))) < 2:
        left = len(few)
    return Turn(played + 1, advice.count, choice, advice.best, advice.source, as_good, left)


def _after_the_end(last: Turn, clue: Clue) -> Turn:
    """The secret is known by now, so there is nothing to search for."""
    wins = clue.guess == last.best.guess
    played, left = Choice(clue.guess, 1.0, 1, wins), int(clue.fits(last.best.guess))
    return replace(last, clue=last.clue + 1, played=played, as_good=wins, left=left)
