"""The well-known mistakes, each as a program that differs from a right one in one way."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from parlour.bingo.mistakes import loops, misreadings
from parlour.bingo.mistakes.loops import SeenWin
from parlour.bingo.play import Play
from parlour.bingo.rules import columns, rows
from parlour.core.jobs import Job
from parlour.core.mistakes import KnownMistake


class Figures(NamedTuple):
    """What a program has to hand when it scores a board."""

    unmarked: int  # the sum of those numbers
    marked: int
    marked_count: int
    latest: int  # what the winning call marked
    call: int
    next_call: int
    turn: int


class FaultyPlayer(NamedTuple):
    """A right program, but for the fields that are given."""

    misreads: misreadings.Misreading = lambda play: play
    loop: Callable[[Play], Job[list[SeenWin]]] | None = None
    # Of the boards that win on one turn, a loop ends up with the first or the last.
    of_tied: Callable[[list[SeenWin]], list[SeenWin]] = lambda tied: [tied[0], tied[-1]]
    score: Callable[[Figures], int] = lambda figures: figures.unmarked * figures.call
    parts: tuple[int, ...] = (1, 2)
    astray: str = ""  # what goes wrong, where comparing its wins with the true ones cannot show it


MISTAKES = [
    KnownMistake(
        "diagonals",
        "A diagonal counts as a win.",
        "Check rows and columns only.",
        [
            FaultyPlayer(misreadings.with_diagonals(which))
            for which in (slice(2), slice(1), slice(1, 2))
        ],
    ),
    KnownMistake(
        "rows-only",
        "Columns are never checked.",
        "Check the columns too, and see that the indexes are swapped for them.",
        [FaultyPlayer(misreadings.checking(rows))],
    ),
    KnownMistake(
        "columns-only",
        "Rows are never checked.",
        "Check the rows too.",
        [FaultyPlayer(misreadings.checking(columns))],
    ),
    KnownMistake(
        "row-offset",
        "The board is one flat list, and a row's number is not multiplied by the width.",
        "The cell in a row and a column is at row * width + column.",
        [FaultyPlayer(misreadings.checking(misreadings.overlapping_rows))],
    ),
    KnownMistake(
        "one-tall-board",
        "All the rows are read into one board.",
        "Start a new board at each blank line, with a new list for its rows.",
        [
            FaultyPlayer(
                misreadings.one_tall_board,
                parts=(1,),
                astray="it adds up the unmarked numbers of every board",
            )
        ],
    ),
    KnownMistake(
        "newline-left",
        "The last number of each row keeps its newline, so it equals no call.",
        "Strip each line before you split it, or compare the numbers as integers.",
        [FaultyPlayer(misreadings.newline_left)],
    ),
    KnownMistake(
        "zero-marked",
        "A 0 on a board looks marked before it is called.",
        "Keep the marks apart from the numbers, and do not test a number for truth.",
        [FaultyPlayer(misreadings.zero_marked)],
    ),
    KnownMistake(
        "removed-while-iterating",
        "A winner is removed inside the loop over boards, so the loop skips the next board.",
        "Loop over a copy of the list, or keep a set of the boards that have won.",
        [
            FaultyPlayer(loop=partial(loops.removing, skips_marking=skips), parts=(2,))
            for skips in (True, False)
        ],
    ),
    KnownMistake(
        "one-winner-a-call",
        "Only one winner is taken out on each call, though several boards can win at once.",
        "Mark every board, and then take out all those that have won.",
        [
            FaultyPlayer(loop=loop, parts=(2,))
            for loop in (
                loops.one_winner_a_call,
                partial(loops.one_winner_a_call, keeps_last=True),
                partial(loops.one_winner_a_call, stops_marking=True),
            )
        ],
    ),
    KnownMistake(
        "wins-again",
        "A board that has won stays in play, and wins again.",
        "Take a board out of play as soon as it wins.",
        [
            FaultyPlayer(loop=partial(until, again=again), parts=(2,))
            for until in (loops.to_the_end, loops.counting_wins)
            for again in (loops.at_every_call, loops.at_every_mark, loops.at_every_line)
        ],
    ),
    KnownMistake(
        "last-board-dropped",
        "The last board is never read.",
        "No blank line follows the last board, so add it after the reading loop.",
        [FaultyPlayer(misreadings.without_last_board)],
    ),
    KnownMistake(
        "last-call-missed",
        "The last call is never played.",
        "Let the loop reach the last call, and strip the line end from it.",
        [FaultyPlayer(misreadings.without_last_call)],
    ),
    KnownMistake(
        "call-not-marked",
        "The winning call stays in the sum.",
        "Mark the call before you add up the unmarked numbers.",
        [FaultyPlayer(score=lambda figures: (figures.unmarked + figures.latest) * figures.call)],
    ),
    KnownMistake(
        "marked-summed",
        "The marked numbers are added up.",
        "Add up the numbers that were not called.",
        [FaultyPlayer(score=lambda figures: figures.marked * figures.call)],
    ),
    KnownMistake(
        "marks-in-the-sum",
        "Called numbers are marked as -1, and those marks are added up with the rest.",
        "Leave the marked cells out of the sum.",
        [
            FaultyPlayer(
                score=lambda figures: (figures.unmarked - figures.marked_count) * figures.call
            )
        ],
    ),
    KnownMistake(
        "sum-only",
        "The sum is not multiplied.",
        "Multiply the sum by the call that won.",
        [FaultyPlayer(score=lambda figures: figures.unmarked)],
    ),
    KnownMistake(
        "wrong-multiplier",
        "The sum is multiplied by the next call, or by the turn.",
        "Multiply by the number that was just called.",
        [
            FaultyPlayer(score=lambda figures: figures.unmarked * figures.next_call),
            FaultyPlayer(score=lambda figures: figures.unmarked * figures.turn),
            FaultyPlayer(score=lambda figures: figures.unmarked * (figures.turn - 1)),
        ],
    ),
    KnownMistake(
        "last-scored-early",
        "The last board is scored as soon as it is the only one left.",
        "Go on calling until that board wins.",
        [FaultyPlayer(loop=loops.stopping_at_one_left, of_tied=lambda tied: tied[-1:], parts=(2,))],
    ),
    KnownMistake(
        "other-tied-board",
        "Of the boards that tie, a later one is scored.",
        "Score the tied board that is listed first.",
        [FaultyPlayer(of_tied=list)],
    ),
]
