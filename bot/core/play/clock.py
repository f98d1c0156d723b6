"""Game time and the story's date. Time moves only when the narrator says so, or on a rest."""

import re
from datetime import date
from functools import cache, partial

from pydantic import Field

from bot.core import limits
from bot.core.play.decisions import SheetChange, affect, may_change
from bot.core.play.games import GAMES, Happening, Span, game_of
from bot.core.play.interactive import Interactive
from bot.core.state import Context, Document, Sheet
from bot.core.ui import File, Markup, Named, Reply, T, Text, bold, exactly, is_called, join, plain, refuse, spaced
from bot.i18n import Language
from bot.words import count_of, fold, plain_signs

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
UNITS = {"years": 12 * MONTH, "months": MONTH, "weeks": WEEK, "days": DAY, "hours": HOUR, "minutes": 1}
TOLD = 40  # happenings in a reply. With more, it says how each character ends up, and a file has the rest.


def duration(minutes: int) -> Text:
    return spaced(*_in_units(minutes))


def _in_units(minutes: int) -> list[Text]:
    parts: list[Text] = []
    for unit, size in UNITS.items():
        if minutes >= size and (unit != "weeks" or minutes % WEEK == 0):
            parts.append(T(f"time-{unit}", n=minutes // size))
            minutes %= size
    return parts or [T("time-minutes", n=0)]


def read_duration(typed: str) -> int:
    """Return the minutes in `8h`, `3 días`, `una semana y 2 días`, `hora y media` or `1h30m`."""
    if len(typed) > limits.WHAT:
        raise refuse("time-unreadable", typed=typed[:100])
    if re.search(r"\d[.,]\d|-\s*\d", plain_signs(typed)):
        raise refuse("time-whole", typed=typed[:100])
    words = [word for word in re.findall(r"\d+|[^\d\s]+", fold(typed)) if not is_called(word, T("time-and"))]
    units = [Named(size, T(f"time-unit-{unit}")) for unit, size in UNITS.items()]
    words, minutes = _without_half(words, units)
    for amount, name in zip(words[::2], [*words[1::2], ""], strict=False):
        count = int(amount[:12]) if amount.isdecimal() else count_of(amount)
        if count is None or (unit := exactly(name, units)) is None:
            raise refuse("time-unreadable", typed=typed[:100])
        if name == "m" and len(words) == 2:
            raise refuse("time-minutes-or-months", n=count)
        minutes += count * unit.value
    if not 0 < minutes <= limits.SKIP_MINUTES:
        raise refuse("time-range", most=duration(limits.SKIP_MINUTES))
    return minutes


def _without_half(words: list[str], units: list[Named[int]]) -> tuple[list[str], int]:
    """Take the half out of `media hora` or `2 días y medio`. Return the other words, and the half's minutes."""
    halves = [place for place, word in enumerate(words) if is_called(word, T("time-half"))]
    if not halves:
        return words, 0
    before, after = words[: halves[0]], words[halves[0] + 1 :]
    if before[-1:] == ["a"]:
        before.pop()
    unit = exactly((after or before or [""])[-1], units)
    is_alone = not before and all(count_of(word) == 1 for word in after[:-1])
    if unit is None or unit.value == 1 or (after and not is_alone):
        return words, 0
    if len(before) == 1:
        before.insert(0, "1")
    return before, unit.value // 2


def time_warnings(ctx: Context, span: Span) -> list[Text]:
    """Return what the narrator should know before this much time passes."""
    warnings = []
    for sheet in ctx.all(Sheet):
        if clock := game_of(sheet).clock:
            warnings.append(clock.warning(sheet, span))
    warnings += [matter.before_time(ctx) for matter in ctx.all(Interactive)]
    return list(dict.fromkeys(filter(None, warnings)))


def pass_time(ctx: Context, span: Span) -> list["TimePasses"]:
    """Move the table's clock, and tell every timed effect in the order it happened.

    With no GM, other players' sheets wait for their owners to accept the time. Those offers are returned.
    """
    ctx.open_table()
    ctx.table.minutes += span.minutes
    for matter in ctx.all(Interactive):
        matter.time_passes(ctx)
    running = [sheet for sheet in ctx.all(Sheet) if _is_running(sheet)]
    _advance(ctx, [sheet for sheet in running if may_change(ctx, sheet)], span)
    offers = []
    for sheet in running:
        if not may_change(ctx, sheet):
            offers.append(_offer(ctx, sheet, span))
    if ctx.first(StoryDate):
        ctx.tell(story_date(ctx))
    return offers


def _offer(ctx: Context, sheet: Sheet, span: Span) -> "TimePasses":
    """Ask a sheet's owner to accept the time. It adds up in one question for calm days, and one for the others."""
    waiting = (each for each in ctx.all(TimePasses) if each.sheet == sheet.id and each.calm == span.calm)
    offer = next(waiting, TimePasses(minutes=0, calm=span.calm))
    offer.minutes += span.minutes
    affect(ctx, sheet, offer)
    return offer


def _is_running(sheet: Sheet) -> bool:
    clock = game_of(sheet).clock
    return clock is not None and clock.running(sheet)


def _advance(ctx: Context, sheets: list[Sheet], span: Span) -> None:
    happenings: list[Happening] = []
    for game in GAMES.values():
        own = [sheet for sheet in sheets if game.id == sheet.GAME]
        if game.clock and own:
            happenings += game.clock.advance(ctx, own, span)
    happenings.sort(key=lambda each: each.minute)
    if len(happenings) <= TOLD:
        for minute, sheet, text in happenings:
            ctx.tell(join([spaced(Markup("⏱"), duration(minute)), bold(sheet.name), text], " · "))
        return
    for sheet in sheets:
        ctx.tell(join([bold(sheet.name), *game_of(sheet).summary(sheet)[1:]], " · "))
    ctx.tell(T("time-in-file", n=len(happenings)))
    ctx.post(Reply(files=[_chronicle(happenings, ctx.table.language)]))


def _chronicle(happenings: list[Happening], language: Language) -> File:
    said = cache(partial(plain, language=language))  # years of weekly rolls are the same few lines, over and over
    lines = []
    for minute, sheet, text in happenings:
        when = " ".join(map(said, _in_units(minute)))
        lines.append(f"{when} · {sheet.name} · {said(text)}\n")
    return File(said(T("time-in-file.name")), "".join(lines).encode())


class TimePasses(SheetChange):
    """Game time that waits for a sheet's owner to accept it, at a table with no GM."""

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


class StoryDate(Document):
    """The date in the story, which follows the table's clock. A table has one at most."""

    KIND = "table.date"

    origin: int = Field(ge=-(2**41), le=2**41)  # minutes from day 0, with the table's clock at zero
    calendar: bool  # whether days are those of our calendar, or just counted


def story_date(ctx: Context) -> Text:
    """Return the story's date and time, or "" at a table that has set none."""
    stored = ctx.first(StoryDate)
    if stored is None:
        return ""
    hours, minute = divmod(stored.origin + ctx.table.minutes, 60)
    number, hour = divmod(hours, 24)
    day = T("story-date.counted", day=str(number))
    if stored.calendar and 1 <= number <= date.max.toordinal():
        when = date.fromordinal(number)
        day = T("story-date.named", day=when.day, month=T(f"month-{when.month}"), year=str(when.year))
    return spaced(Markup("📅"), join([day, Markup(f"{hour:02}:{minute:02}")]))
