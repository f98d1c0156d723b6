"""The date in the story, which follows the table's clock."""

from datetime import date

from pydantic import Field

from bot.core.state.context import Context
from bot.core.state.documents import Document
from bot.core.ui.text import Markup, T, Text, join, spaced


class StoryDate(Document):
    """One per table, if it has a date."""

    KIND = "table.date"

    origin: int = Field(ge=-(2**41), le=2**41)  # minutes from day 0, with the table's clock at zero
    calendar: bool  # whether days are those of our calendar, or just counted


def story_date(ctx: Context) -> Text:
    """Empty at a table that has none."""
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
