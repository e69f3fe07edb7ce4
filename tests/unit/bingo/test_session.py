import pytest

from generators.bingo import game, written
from parlour.bingo.solver import solving
from parlour.core.jobs import finish
from reference import bingo as reference

CALLS, BOARDS = game(boards=30)
CALLS = CALLS[:70]
ENDS = reference.finishes(CALLS, BOARDS)
SESSION = finish(solving(written(CALLS, BOARDS)))
SOLUTION = SESSION.result


def test_the_finishing_order_ends_with_the_boards_that_never_win():
    rows = SESSION.finishes(start=0, size=12) + SESSION.finishes(start=12, size=100)
    won = sorted((end[0], board, end[1]) for board, end in enumerate(ENDS, 1) if end)
    never = [(None, board, None) for board in SOLUTION.never]
    assert never
    assert [(row.turn, row.board, row.score) for row in rows] == won + never
    for row in rows[: len(won)]:
        assert row.rank == 1 + sum(turn < row.turn for turn, _, _ in won)


@pytest.mark.parametrize("turn", [0, 1, 45, 70])
def test_boards_are_marked_as_of_a_turn_or_of_their_win(turn):
    moment = SESSION.moment(turn=turn, count=30, start=0)
    assert moment.won == sum(end[0] <= turn for end in ENDS if end)
    assert moment.recent[-1:] == CALLS[:turn][-1:]
    for board, rows, end in zip(moment.boards, BOARDS, ENDS, strict=True):
        cells, has_won = [cell for row in rows for cell in row], bool(end and end[0] <= turn)
        called = CALLS[: end[0] if has_won else turn]
        assert board.marked == [place for place, cell in enumerate(cells) if cell in called]
        assert bool(board.winning) == has_won
        for line in board.winning:
            assert {cells[place] for place in line} in reference.lines(rows)
            assert sum(board.unmarked) * called[-1] == end[1]


def test_without_a_start_the_boards_follow_the_winners():
    for win in (SOLUTION.first, SOLUTION.last):
        shown = SESSION.moment(turn=win.turn, count=4).boards
        assert win.boards[0] in [board.finish.board for board in shown]


@pytest.mark.parametrize("most", [1, 9, 70, 120])
def test_the_timeline_covers_every_turn_and_win_once(most):
    stretches = SESSION.timeline(most=most)
    assert len(stretches) <= most
    assert [turn for a, b, _ in stretches for turn in range(a, b + 1)] == list(range(1, 71))
    for first, last, wins in stretches:
        assert wins == sum(first <= end[0] <= last for end in ENDS if end)
