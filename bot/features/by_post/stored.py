"""What a table's timers are made of. They name what is awaited by its id, and hold none of its words."""

from datetime import datetime

from bot.core.state import Context, Document, seat_key


class Timer(Document):
    """Setting one is an action like any other, so `/undo` and `/table new` take it away."""

    IN_CAMPAIGN = False

    secluded: bool = False  # the table's channel is a private thread, which a mention would add someone to


class Reminders(Timer):
    """One per table, while they are on."""

    KIND = "post.reminders"

    minutes: int


class Deadline(Timer):
    KIND = "post.deadline"

    wait: str  # the `Wait.key` of its request or vote
    due: datetime


class Sent(Document):
    """What has fired at a table. It is off the record, so no `/undo` makes a timer fire twice."""

    KIND = "post.sent"
    HIDDEN = True
    ON_RECORD = False

    marks: list[str] = []  # oldest first
    reminded: datetime | None = None


class Muted(Document):
    """Its owner wants no reminders at this table."""

    KIND = "post.muted"
    HIDDEN = True
    ON_RECORD = False
    OWN_WORDS = True


def muted_key(ctx: Context, user: int) -> str:
    return f"m{seat_key(ctx.table_id, user)}"


def is_muted(ctx: Context, user: int) -> bool:
    return ctx.find(Muted, muted_key(ctx, user)) is not None
