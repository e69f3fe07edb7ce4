"""Explaining a wrong answer: play the game again under each mistake, and see which give it."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.bingo.mistakes.known import MISTAKES, FaultyPlayer, Figures
from parlour.bingo.mistakes.loops import TRYING, SeenWin, marks_of, true_wins
from parlour.bingo.play import Play
from parlour.bingo.rules import unmarked
from parlour.core.jobs import Job
from parlour.core.mistakes import Diagnosis, Mine, Mistake, can_be_explained, judge
from parlour.text.answers import read_halves


class _Astray(NamedTuple):
    turn: int
    board: int
    how: str


def diagnose(play: Play, mine: Mine) -> Job[Diagnosis]:
    halves = read_halves(mine)
    part1, part2 = [play.score(play.winners(turn)[0]) for turn in play.ends or ()] or (None, None)
    judgement = judge(halves, part1, part2)
    if halves % 2 or not can_be_explained(halves, judgement):
        return Diagnosis(judgement, ())
    found: dict[tuple[str, int], Mistake] = {}
    for id_, summary, fix, players in MISTAKES:
        for player in players:
            for part, (turn, board, how) in (yield from _parts_giving(halves // 2, player, play)):
                how = f"On turn {turn}, when {play.call(turn)} is called, {how}."
                mistake = Mistake(id_, part, summary, how, fix, turn, board + 1)
                found.setdefault((id_, part), mistake)
    return Diagnosis(judgement, tuple(found.values()))


def _parts_giving(answer: int, player: FaultyPlayer, play: Play) -> Job[list[tuple[int, _Astray]]]:
    """The parts for which a faulty program gives the answer, and when and how it goes astray."""
    if (faulty := player.misreads(play)) is not play:
        yield from faulty.run()
    wins = (yield from player.loop(faulty)) if player.loop else true_wins(faulty)
    found = []
    for part in player.parts if wins else ():
        turn = wins[0 if part == 1 else -1].turn
        scored = player.of_tied([win for win in wins if win.turn == turn])
        for win in scored:
            yield TRYING
            if player.score(_figures(faulty, win)) != answer:
                continue
            # The true score of another tied board is no evidence of any other mistake.
            if player.of_tied is list or win == scored[0] or not _is_true(play, win, answer, part):
                found.append((part, _astray(play, player, wins, win, part, answer)))
                break
    return found


def _figures(play: Play, win: SeenWin) -> Figures:
    cells, turn = play.boards[win.board], win.turn
    marks = marks_of(play, win.board, win.missed)
    left, before, whole = (unmarked(cells, marks, by) for by in (turn, turn - 1, -1))
    return Figures(
        unmarked=sum(left),
        marked=sum(whole) - sum(left),
        marked_count=len(whole) - len(left),
        latest=sum(before) - sum(left),
        call=play.call(turn),
        next_call=play.call(min(turn + 1, len(play.calls))),
        turn=turn,
    )


def _is_true(play: Play, win: SeenWin, answer: int, part: int) -> bool:
    """Whether the board really ties for that part, and really has that score."""
    is_tied = play.ends is not None and play.wins[win.board] == win.turn == play.ends[part - 1]
    return is_tied and play.score(win.board) == answer


def _astray(
    play: Play, player: FaultyPlayer, wins: list[SeenWin], scored: SeenWin, part: int, answer: int
) -> _Astray:
    """The first turn on which the program and the rules part ways, and how."""
    turn, board = scored.turn, scored.board
    if player.astray:
        how = player.astray
    elif difference := min(_differences(play, wins), key=lambda found: found.turn, default=None):
        ending = f"For part {part} it scores board {board + 1} on turn {turn}"
        return difference._replace(how=f"{difference.how}. {ending}")
    elif play.score(board) == answer:
        how = f"it scores board {board + 1}, not board {play.winners(turn)[0] + 1}"
    else:
        how = f"it scores board {board + 1} as {answer}, not {play.score(board)}"
    return _Astray(turn, board, how)


def _differences(play: Play, wins: list[SeenWin]) -> Iterator[_Astray]:
    for turn, board, missed in wins:
        for skipped in missed & set(play.marks(board)) if missed else ():
            yield _Astray(skipped, board, f"it skips board {board + 1}, which has that number")
        if turn < play.wins[board]:
            yield _Astray(turn, board, f"it takes board {board + 1} for a winner too soon")
    seen = {(turn, board) for turn, board, _ in wins}
    for turn, board, _ in true_wins(play):
        if (turn, board) not in seen:
            yield _Astray(turn, board, f"it misses the win of board {board + 1}")
    for turn, board in sorted(seen):
        if turn > play.wins[board]:
            yield _Astray(turn, board, f"it counts board {board + 1} as a winner again")
