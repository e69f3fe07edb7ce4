"""Boards that stand side by side are cut apart, and numbered from left to right."""

import re
from itertools import accumulate, groupby, pairwise

from parlour.bingo.boards import CARD, PER_ROW, TICKET
from parlour.bingo.reading.blocks import Block
from parlour.bingo.reading.cells import separator_in, width_of, words_on
from parlour.text.source import Span

_NAME = re.compile(r"(?:board|card|ticket) ?#?\d+|[^\s,;:|]+(?: [^\s,;:|]+)*", re.IGNORECASE)
_WIDEST = 1000  # cells; no screen or sheet shows more across
_RULING = re.compile(r"[|\t;]")

_Stacks = tuple[int, list[list[Span]]]  # a board's width, and the lines of each stack of boards


def parted(block: Block) -> list[Block]:
    """A block for each board in this one, or just this one."""
    lines, height = block.lines, len(block.lines)
    if block.is_calls or height < 2 or (count := width_of(lines[0])) > _WIDEST:
        return [block]
    # Each board is square or a ticket, and more may stand below them with no gap.
    ticket_widths = [] if height % TICKET.rows else [TICKET.columns, PER_ROW]
    heights = dict.fromkeys(ticket_widths, TICKET.rows)  # of a board, by its width
    heights |= {side: side for side in range(min(height, _WIDEST), 1, -1) if height % side == 0}
    widths = [width for width in heights if 2 * min(width, PER_ROW) <= count]
    if not widths:
        return [block]
    names = block.above[-1].find_all(_NAME) if block.above else []
    width, stacks = _at_empty_columns(lines, widths) or _at_wide_gaps(block, widths, len(names))
    if not stacks:
        return [block]
    lines[0].source.doubt(lines[0], "the top of boards side by side", "one wide board")
    blocks = [
        Block(stack[top : top + heights[width]], gap=block.gap, has_letters=block.has_letters)
        for top in range(0, height, heights[width])
        for stack in stacks
    ]
    if len(names) == len(stacks):
        for each, name in zip(blocks, names, strict=False):
            each.above = [name]
    for title in block.above[: -1 if blocks[0].above else None]:
        title.source.pass_over(title, "a title")
    return blocks


def _at_empty_columns(lines: list[Span], widths: list[int]) -> _Stacks | None:
    if not (separator := separator_in(lines[0])):
        return None
    table = [line.text.split(separator) for line in lines]
    used = sorted({column for row in table for column, text in enumerate(row) if text.strip(' "')})
    runs = [[c for _, c in run] for _, run in groupby(enumerate(used), lambda at: at[1] - at[0])]
    if len(runs) < 2 or len(set(map(len, runs))) > 1 or len(runs[0]) not in widths:
        return None

    def cut(line: Span, row: list[str], run: list[int]) -> Span:
        starts = list(accumulate((len(text) + 1 for text in row), initial=0))
        return line.cut(starts[min(run[0], len(row))], starts[min(run[-1] + 1, len(row))] - 1)

    rows = list(zip(lines, table, strict=True))
    return len(runs[0]), [[cut(*row, run) for row in rows] for run in runs]


def _at_wide_gaps(block: Block, widths: list[int], names: int) -> _Stacks:
    """Boards part at gaps that stand out, or where each has its own name or B I N G O above."""
    rows = [(line, words_on(line)) for line in block.lines]
    count, height = len(rows[0][1]), len(rows)
    gaps = [[_gap(line, *pair) for pair in pairwise(words)] for line, words in rows]
    # In a single board, all the gaps are equal by one of the three measures.
    is_even = any(len({gap[n] for row in gaps for gap in row}) == 1 for n in range(3))
    if any(len(words) != count for _, words in rows) or (is_even and count == height):
        return 0, []
    is_headed = count == names * height or (block.has_letters and height == CARD.rows)
    for width in (width for width in widths if count % width == 0 and width < count):
        if all(_stand_out(row, width) for row in gaps) or (is_headed and width == height):
            return width, [
                [_cut(line, words[start], words[start + width - 1]) for line, words in rows]
                for start in range(0, count, width)
            ]
    return 0, []


def _gap(line: Span, left: Span, right: Span) -> tuple[int, int, int]:
    """Three measures of a gap: alone, and with the word before or after it for aligned columns."""
    gap = _cut(line, left.end(), right.cut(0, 0)).text
    size = len(gap) + 8 * len(_RULING.findall(gap))  # a bar or a tab outweighs some spaces
    return size, size + len(left.text), size + len(right.text)


def _stand_out(gaps: list[tuple[int, int, int]], width: int) -> bool:
    """Whether the gap after each `width` words is wider than the others, by any one measure."""
    between = gaps[width - 1 :: width]
    inside = [gap for place, gap in enumerate(gaps, 1) if place % width]
    is_wider = (min(g[n] for g in between) > max(g[n] for g in inside) for n in range(3))
    return min(between)[0] > 1 and any(is_wider)


def _cut(line: Span, first: Span, last: Span) -> Span:
    return line.cut(first.start - line.start, last.start + len(last.text) - line.start)
