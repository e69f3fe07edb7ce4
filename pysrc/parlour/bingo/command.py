"""`parlour bingo`."""

from parlour.bingo.boards import LETTERS
from parlour.bingo.examples import EXAMPLES
from parlour.bingo.options import PATTERN
from parlour.bingo.report import report
from parlour.bingo.rules import FREE
from parlour.bingo.session import BingoSession
from parlour.bingo.solver import solving
from parlour.core.commands import MINE, Command, Csv, Option

COMMAND = Command(
    "find the first and last bingo board to win",
    solving,
    options=(Option("calls", "text", "NUMBERS", "the calls, if the input has none"), PATTERN, MINE),
    usage=(
        "parlour bingo input.txt",
        "parlour bingo cards.csv --calls 'B7 I16 N42' --pattern line",
    ),
    report=lambda session: report(session.result),
    csv=Csv("each board's finish and score", BingoSession.csv),
    examples=EXAMPLES,
    facts={"LETTERS": LETTERS, "FREE": FREE, "MOST_CELLS_DRAWN": 2500},
)
