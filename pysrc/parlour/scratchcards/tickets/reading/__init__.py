"""Reading tickets and draws, from a sheet or from free text. Every line is accounted for."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.core.errors import InputError
from parlour.core.jobs import Job, Progress
from parlour.core.limits import DRAWS, TICKET_LINE, TICKETS, Limit
from parlour.core.prose import named
from parlour.scratchcards.tickets.games import Lottery
from parlour.scratchcards.tickets.reading.columns import Column, Role, read_choices
from parlour.scratchcards.tickets.reading.header import (
    HEADER_WITHIN,
    find_header,
    is_tabular,
    pass_over_header,
)
from parlour.scratchcards.tickets.reading.lines import Line, read_lines
from parlour.scratchcards.tickets.reading.picks import (
    LOTTERY_SIZE,
    Entry,
    Shape,
    refuse_other_games,
)
from parlour.scratchcards.tickets.reading.sheets import Sheet
from parlour.scratchcards.tickets.reading.vocabulary import DRAW_LABEL, NOBODY, RUN
from parlour.text.kinds import reading
from parlour.text.source import Source, Span, Text
from parlour.text.tables import refuse_cells_of_several_lines

_TOTALS = re.compile(r"\W*(?:grand |sub ?)?totals?\W*(?:\d|$)", re.I)
_MENTIONS_A_DRAW = re.compile(r"winning|draw|result|night", re.I)
# `Winning numbers:`, on the line above them. A plain `Saturday's draw` may be a list's title.
_ANNOUNCEMENT = re.compile(r"(?=.*(?:winning|drawn))(?!.*[\t,;|]\w).*", re.I)
_ONE_NUMBER = re.compile(r"\W*\d\d?\W*|\D*")
_LINES_A_STEP = 50


class Reading(NamedTuple):
    entries: list[Entry]
    warnings: list[str]


class Layout:
    """A text's lines, sorted into its rows and what stands around them."""

    def __init__(
        self, source: Source, shape: Shape, limit: Limit, choices: dict[int, Role]
    ) -> None:
        self.shape = shape
        self.pasted_draws: list[Span] = []
        lines = []
        for line in source.each_line():
            if not line.is_blank:
                TICKET_LINE.check(len(line.text), line)
                lines.append(line)
                limit.check(len(lines) // 2, line)  # before any is read; a name may take a line
        refuse_cells_of_several_lines(lines)
        self.rows = list(self._without_summaries(lines))
        self.titles: list[Span] = []
        self.header: Span | None = None
        self.sheet: Sheet | None = None
        at = find_header(self.rows, shape)
        if at is not None:
            self.header = self.rows[at]
        else:
            at = _count_titles(self.rows)
        body = self.rows[at + bool(self.header) :]
        if body and is_tabular(body, self.header):
            self.sheet = Sheet(self.header, body, shape, choices)
        self._start = at

    def entries(self) -> Iterator[list[Entry]]:
        if self.sheet and self.sheet.is_plain():
            for title in self.rows[: self._start]:
                refuse_other_games(title, self.shape)
                title.source.pass_over(title, "a title")
            return self.sheet.read()
        if self.header:
            pass_over_header(self.header)
        return read_lines([row for row in self.rows if row is not self.header], self.shape)

    def _without_summaries(self, lines: Sequence[Span]) -> Iterator[Span]:
        """Leave out totals, and a draw that was pasted among the tickets."""
        is_announced = False
        for line in lines:
            has_label = self.shape.noun == "ticket" and _is_labelled_a_draw(line)
            has_run = (has_label or is_announced) and RUN.search(line.text)
            last = self.pasted_draws[-1] if self.pasted_draws else None
            ends_a_draw = (
                last and last.line + 1 == line.line and Line(line, self.shape).is_bonus_of(last)
            )
            if _TOTALS.match(line.text):
                line.source.pass_over(line, "a row of totals")
            elif ends_a_draw or (has_run and (has_label or NOBODY.fullmatch(_label(line)))):
                line.source.doubt(line, "the draw", "a ticket")
                self.pasted_draws.append(line)
            else:
                yield line
            is_announced = has_label and not has_run and bool(_ANNOUNCEMENT.fullmatch(line.text))


def read_tickets(text: Text, shape: Shape, columns: str) -> Job[Reading]:
    with reading(text, "tickets") as source:
        layout = Layout(source, shape, TICKETS, read_choices(columns))
        tickets = yield from _gathered(layout, TICKETS, "Reading the tickets")
        if not tickets and layout.pasted_draws:
            hint = "If these are your own numbers, put another name before them."
            raise layout.pasted_draws[0].error("This is a draw, and there are no tickets.", hint)
        if not tickets:
            raise InputError("There are no tickets here.", hint="Write one a line: `Ann: 4 8 15`.")
        return Reading(tickets, source.warnings)


def read_draws(text: Text, game: Lottery | None, option: str) -> Job[Reading]:
    source = Source(text, option=option)
    # Copied from a web page, a draw has each ball on a line of its own.
    if len(source.typed) < 200 and all(map(_ONE_NUMBER.fullmatch, source.typed.split("\n"))):
        source = Source(source.typed.replace("\n", " "), option=option)
    draws = yield from _gathered(
        Layout(source, _draw_shape(game), DRAWS, {}), DRAWS, "Reading the draws"
    )
    if not draws:
        hint = "Give its numbers, such as `4 8 15 16 23 42 + 7`."
        raise InputError("The draw is missing.", hint=hint, option=option)
    seen: dict[object, Entry] = {}
    for draw in draws:
        if len(draw.numbers.main) != len(draws[0].numbers.main):
            raise Span(source.typed_line(draw.line), draw.line, 0, source).error(
                "This draw differs in size from the first.", "Check one game at a time."
            )
        seen.setdefault((draw.name, draw.numbers), draw)
    if repeats := [draw.line for draw in draws if seen[draw.name, draw.numbers] is not draw]:
        source.note(
            f"An earlier draw is given again on {named('line', repeats)}, and counts twice."
        )
    return Reading(draws, source.warnings)


def ticket_shape(game: Lottery | None, draw: Entry | None) -> Shape:
    """What a ticket holds: as the game says, or else as the draw suggests."""
    if game:
        extra = game.bonus.picks if game.bonus else 0
        return Shape("ticket", game, game.main.picks, extra, True, game.main.top)
    if not draw:
        return Shape("ticket")
    main, bonus = draw.numbers
    has_own_drum = draw.drum is not None or not set(bonus).isdisjoint(main)
    # Games of five numbers mostly have a second drum, and games of six mostly do not.
    extra = len(bonus) if has_own_drum or len(main) == LOTTERY_SIZE else 0
    top = 99 if max(main) <= 99 else None
    return Shape("ticket", None, len(main), extra, draw.drum is not None, top)


def look_over(text: Text, shape: Shape, columns: str) -> tuple[tuple[Column, ...], str | None]:
    """A list's columns and any draws pasted in it, which can be known before it is checked."""
    layout = Layout(Source(text), shape, TICKETS, read_choices(columns))
    pasted = "\n".join(line.text.strip(" \t,;|") for line in layout.pasted_draws) or None
    if not (sheet := layout.sheet):
        return (), pasted
    try:
        is_used = sheet.is_plain()
    except InputError:
        is_used = True  # the refusal asks which column is spare
    return tuple(each.column for each in sheet.columns if is_used), pasted


def _draw_shape(game: Lottery | None) -> Shape:
    if not game:
        return Shape("draw")
    extra = game.bonus.picks if game.bonus else game.bonus_drawn
    return Shape("draw", game, game.main.picks, extra, True, game.main.top)


def _count_titles(lines: Sequence[Span]) -> int:
    """The lines above the first run of numbers, unless one of them may be a short ticket."""
    first = next((i for i, line in enumerate(lines[:HEADER_WITHIN]) if RUN.search(line.text)), 0)
    return 0 if any(re.search(r"\d\W+\d", line.text) for line in lines[:first]) else first


def _label(line: Span) -> str:
    return Line(line, Shape("draw")).label


def _is_labelled_a_draw(line: Span) -> bool:
    return bool(_MENTIONS_A_DRAW.search(line.text) and DRAW_LABEL.fullmatch(_label(line)))


def _gathered(layout: Layout, limit: Limit, stage: str) -> Job[list[Entry]]:
    entries: list[Entry] = []
    for count, found in enumerate(layout.entries()):
        entries += found
        limit.check(len(entries), layout.rows[count])
        if count % _LINES_A_STEP == 0:
            yield Progress(stage, count / len(layout.rows))
    return entries
