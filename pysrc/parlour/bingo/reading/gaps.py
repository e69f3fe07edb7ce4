"""What an empty cell means: a ticket's blank, a free centre, or only a table's margin."""

from collections.abc import Sequence

from parlour.bingo.boards import CARD, PER_ROW, TICKET, misplaced
from parlour.bingo.reading.cells import BoardRow
from parlour.bingo.rules import BLANK, FREE, Cell


def fill_gaps(rows: list[BoardRow]) -> None:
    """Give rows the cells that were left empty. A column that is always empty is a margin."""
    if not any(_has_gaps(row.columns) for row in rows):
        return
    used = sorted(set().union(*(row.columns for row in rows)))
    rank = {column: index for index, column in enumerate(used)}
    gapped = [row for row in rows if _has_gaps([rank[column] for column in row.columns])]
    usual = sum(len(row.cells) == PER_ROW for row in rows)
    if gapped and PER_ROW + 1 < len(used) <= TICKET.columns and 2 * usual > len(rows):
        # With no margin to its left, an unused column of a ticket keeps its place.
        rank = rank if used[-1] >= TICKET.columns else {column: column for column in used}
        for row in rows:
            _fill_ticket_row(row, [rank[column] for column in row.columns])
    else:
        for row in gapped:
            _fill_middle(row, [rank[column] for column in row.columns])


def fill_centres(grid: list[BoardRow]) -> None:
    """Among spaces an empty centre leaves no trace, but a 75-ball card's columns show it."""
    for middle in range(2, len(grid) - 2, CARD.rows):
        if len(grid[middle].cells) == CARD.columns - 1:
            card = [cell for row in grid[middle - 2 : middle + 3] for cell in row.cells]
            card.insert(CARD.size // 2, FREE)
            if len(card) == CARD.size and not misplaced(card):
                grid[middle].cells.insert(2, FREE)
                grid[middle].line.source.note("An empty centre was read as a free space.")


def _has_gaps(columns: Sequence[int]) -> bool:
    return bool(columns) and columns[-1] - columns[0] >= len(columns)


def _fill_ticket_row(row: BoardRow, columns: list[int]) -> None:
    if (count := sum(isinstance(cell, int) for cell in row.cells)) != PER_ROW:
        message = f"A ticket's row has {PER_ROW} numbers, but this one has {count}."
        raise row.line.strip().error(message, "Check it against the ticket.")
    by_column: dict[int, Cell] = dict(zip(columns, row.cells, strict=True))
    row.cells[:] = [by_column.get(column, BLANK) for column in range(TICKET.columns)]


def _fill_middle(row: BoardRow, columns: list[int]) -> None:
    """One gap in the middle of a row is a blank for now. It may prove to be a free centre."""
    before = next(n for n, column in enumerate(columns) if column != columns[0] + n)
    if before * 2 != len(columns) or columns[-1] - columns[0] != len(columns):
        hint = "Write a number, FREE, or _ for a blank."
        raise row.token(before).error("There is an empty cell before this one.", hint)
    row.cells.insert(before, BLANK)
