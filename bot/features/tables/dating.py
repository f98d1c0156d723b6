"""`/table date`."""

import re
from datetime import date

from bot.core.play import DAY, HOUR, StoryDate, story_date
from bot.core.state import Context
from bot.core.ui import Card, Named, Refusal, Reply, T, exactly, is_called, notice, refuse
from bot.features.tables.table_setup import require_table
from bot.words import fold

MORNING = 8 * HOUR  # for a date given with no time
_HALF_DAY = r"\s*(?P<half>[ap])\.?\s?m\b\.?"
_TIME = re.compile(
    rf"(?<![0-9])(?P<hour>[0-9]{{1,2}})(?=:[0-9]{{2}}(?![0-9])|\s*[ap]\.?\s?m\b)"
    rf"(?::(?P<minute>[0-9]{{2}}))?(?:{_HALF_DAY})?",
    re.IGNORECASE,
)
_WORD = re.compile(r"([0-9]+)(?:st|nd|rd|th|(?:ro|\W?[oº])\b)?|([^\W0-9]+)")


def set_date(ctx: Context, typed: str | None) -> Reply:
    """Set, show or remove the story's date. This moves no time, so nothing heals or wears off."""
    require_table(ctx)
    if not typed:
        return notice(story_date(ctx) or T("story-date.none"))
    ctx.require_narrator()
    earlier = ctx.first(StoryDate)
    if earlier:
        ctx.remove(earlier)
    if is_called(typed, T("timer-off")):
        return Reply([Card(T("story-date"), [T("story-date.none")])])
    if earlier and _TIME.fullmatch(typed.strip()):
        day, calendar = (earlier.origin + ctx.table.minutes) // DAY, earlier.calendar
    else:
        day, calendar = _read_day(ctx, typed)
    ctx.add(StoryDate(origin=day * DAY + _read_time(typed) - ctx.table.minutes, calendar=calendar))
    return Reply([Card(T("story-date"), [story_date(ctx), T("story-date.moves")])])


def _unreadable(typed: str) -> Refusal:
    return refuse("story-date.unreadable", typed=typed[:100])


def _read_time(typed: str) -> int:
    found = _TIME.search(typed)
    if found is None:
        return MORNING
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if found["half"] and hour <= 12:
        hour %= 12
        if found["half"].lower() == "p":
            hour += 12
    if hour > 23 or minute > 59:
        raise refuse("story-date.impossible", typed=typed[:100])
    return hour * HOUR + minute


def _read_day(ctx: Context, typed: str) -> tuple[int, bool]:
    """Return the number of the day typed, and whether it is a day of the calendar or a plain count."""
    numbers: list[int] = []
    months: list[int] = []
    counted = False
    for digits, word in _WORD.findall(fold(_TIME.sub(" ", typed, count=1))):
        month = exactly(word, [Named(n, T(f"month-{n}")) for n in range(1, 13)])
        if digits and len(digits) <= 4:
            numbers.append(int(digits))
        elif month:
            months.append(month.value)
        elif is_called(word, T("story-date-day")):
            counted = True
        elif not is_called(word, T("story-date-link"), T("story-date-weekday")):
            raise _unreadable(typed)
    if counted and len(numbers) == 1 and not months:
        return numbers[0], False
    try:
        return date(*_year_month_day(ctx, typed, numbers, months)).toordinal(), True
    except ValueError:
        raise refuse("story-date.impossible", typed=typed[:100]) from None


def _year_month_day(ctx: Context, typed: str, numbers: list[int], months: list[int]) -> tuple[int, int, int]:
    if len(numbers) == 2 and len(months) == 1:
        day, year = numbers
        return year, months[0], day
    if len(numbers) != 3 or months:
        raise _unreadable(typed)
    first, second, third = numbers
    if max(first, third) < 100:
        raise refuse("story-date.short-year", typed=typed[:100])
    if first > 31:
        return first, second, third
    if second > 12:
        return third, first, second
    if ctx.caller.language == "en" and first <= 12 and first != second:  # English is written both ways round
        raise refuse("story-date.ambiguous", typed=typed[:100])
    return third, second, first
