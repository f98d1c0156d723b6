"""Game time. It moves only when the narrator says so, or on a rest."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from bot.core import limits
from bot.core.play.decisions import Effect, affect, may_change, pending
from bot.core.play.games import Clock, Span, game_of
from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.ui.names import Named, exactly
from bot.core.ui.refusal import refuse
from bot.core.ui.text import Joined, Markup, T, Text, bold, change, join, spaced
from bot.words import fold, plain_signs

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
UNITS = {"years": 12 * MONTH, "months": MONTH, "weeks": WEEK, "days": DAY, "hours": HOUR, "minutes": 1}

S = TypeVar("S", bound=Sheet)


@dataclass(frozen=True, kw_only=True)
class SteppedClock(Clock[S]):
    """For effects that roll dice or depend on other sheets.

    The whole table moves together from one event to the next, so `advance` never gets a span that runs past one,
    and the dice fall in the same order however the time is cut.
    """

    next_event: Callable[[S, bool], int | None]  # minutes until it, given whether the days are calm


class Drift(Joined):
    """A figure that time moves step by step. A run of steps is told as one change."""


def drift(label: Text, before: int, after: int) -> Drift:
    return Drift(change(label, before, after).parts, " ")


def duration(minutes: int) -> Text:
    parts = []
    for unit, size in UNITS.items():
        if minutes >= size and (unit != "weeks" or minutes % WEEK == 0):
            parts.append(T(f"time-{unit}", n=minutes // size))
            minutes %= size
    return spaced(*parts) if parts else T("time-minutes", n=0)


def read_duration(typed: str) -> int:
    """Minutes in `8h`, `3 días`, `una semana y 2 días` or `1h30m`."""
    if re.search(r"\d[.,]\d|-\s*\d", plain_signs(typed)):
        raise refuse("time-whole", typed=typed[:100])
    words = [word for word in re.findall(r"\d+|[^\d\s]+", fold(typed)) if not exactly(word, [Named(0, T("time-and"))])]
    units = [Named(size, T(f"time-unit-{unit}")) for unit, size in UNITS.items()]
    counts = [Named(n, T(f"time-count-{n}")) for n in range(1, 13)]
    minutes = 0
    for amount, name in zip(words[::2], [*words[1::2], ""], strict=False):
        count = Named(int(amount[:12]), "") if amount.isdecimal() else exactly(amount, counts)
        if count is None or (unit := exactly(name, units)) is None:
            raise refuse("time-unreadable", typed=typed[:100])
        if name == "m" and len(words) == 2:
            raise refuse("time-minutes-or-months", n=count.value)
        minutes += count.value * unit.value
    if not 0 < minutes <= limits.SKIP_MINUTES:
        raise refuse("time-range", most=duration(limits.SKIP_MINUTES))
    return minutes


def warnings(ctx: Context, span: Span) -> list[Text]:
    found = (clock.warning(sheet, span) for sheet in ctx.all(Sheet) if (clock := game_of(sheet).clock))
    undecided = (
        T("time-undecided", name=sheet.name, what=decision.prompt(ctx).title)
        for decision in pending(ctx)
        if decision.BEFORE_TIME and (sheet := ctx.find(Sheet, decision.sheet))
    )
    return [*filter(None, found), *undecided]


def pass_time(ctx: Context, span: Span) -> None:
    """Move the table's clock, and tell every timed effect in the order it happened."""
    ctx.open_table()
    ctx.table.minutes += span.minutes
    running = [sheet for sheet in ctx.all(Sheet) if (clock := game_of(sheet).clock) and clock.running(sheet)]
    _advance(ctx, [sheet for sheet in running if may_change(ctx, sheet)], span)
    for sheet in running:
        if not may_change(ctx, sheet):
            affect(ctx, sheet, TimePasses(minutes=span.minutes, calm=span.calm))


def _happenings(ctx: Context, sheets: list[Sheet], span: Span) -> Iterator[tuple[int, Sheet, Text]]:
    clocks = [(sheet, clock) for sheet in sheets if (clock := game_of(sheet).clock)]
    now = 0
    while now < span.minutes:
        events = (clock.next_event(sheet, span.calm) for sheet, clock in clocks if isinstance(clock, SteppedClock))
        step = Span(min([span.minutes - now, *filter(None, events)]), span.calm)
        for sheet, clock in clocks:
            yield from ((now + minute, sheet, text) for minute, text in clock.advance(ctx, sheet, step))
        now += step.minutes


def _advance(ctx: Context, sheets: list[Sheet], span: Span) -> None:
    lines: list[Text] = []
    runs: dict[tuple[str, Text], tuple[int, Drift]] = {}  # by sheet and figure: its line, and the run so far
    for minute, sheet, text in sorted(_happenings(ctx, sheets, span), key=lambda each: each[0]):
        if isinstance(text, Drift):
            label, before, arrow, after = text.parts
            place, run = runs.get((sheet.id, label), (0, None))
            if run and run.parts[-1] == bold(before):
                lines[place], text = "", Drift((label, run.parts[1], arrow, after), " ")
            runs[sheet.id, label] = len(lines), text
        lines.append(join([spaced(Markup("⏱"), duration(minute)), bold(sheet.name), text], " · "))
    ctx.tell(*filter(None, lines))


class TimePasses(Effect):
    KIND = "time.passes"

    minutes: int
    calm: bool

    def describe(self, ctx: Context) -> Text:
        sheet = ctx.get(Sheet, self.sheet)
        clock = game_of(sheet).clock
        warning = clock.warning(sheet, Span(self.minutes, self.calm)) if clock else None
        return join([T("time-passes", span=duration(self.minutes)), warning or ""], "\n")

    def apply(self, ctx: Context) -> None:
        ctx.tell(T("time-passes", span=duration(self.minutes)))
        _advance(ctx, [ctx.get(Sheet, self.sheet)], Span(self.minutes, self.calm))
