"""`/table remind` and `/table deadline`, and the timers that they store. A timer holds none of a player's words."""

from collections.abc import Iterable
from datetime import timedelta

from pydantic import AwareDatetime, Field

from bot.core import limits
from bot.core.content import Json
from bot.core.play import Who, duration, handler, read_duration
from bot.core.state import Context, Document, Policy, Table, seat_key, time_of
from bot.core.ui import (
    Answer,
    Card,
    Filled,
    Named,
    Refusal,
    Reply,
    Suggestion,
    T,
    Text,
    channel,
    is_called,
    join,
    match,
    mention,
    moment,
    notice,
    ranked,
    refuse,
    spaced,
)
from bot.features.by_post.waits import Wait, all_waits, open_waits
from bot.features.tables.table_setup import require_table
from bot.store.database import Connection


class Timer(Document):
    """A reminder or a deadline. Setting one is an ordinary action, so `/undo` and `/table new` remove it."""

    secluded: bool = False  # the table's channel is a private thread, which a mention would add someone to


class Reminders(Timer):
    """Says how long a table waits before it reminds a player. It exists only while reminders are on."""

    KIND = "post.reminders"
    MOST_ALIKE = 1

    minutes: int = Field(ge=1, le=limits.TIMER_MINUTES)


def _split_wait(data: Json) -> Json:
    """Upgrade a deadline of version 1, which named its matter and the action that began its wait in one key."""
    matter, _, since = data["wait"].partition(":")
    return {"secluded": data.get("secluded", False), "due": data["due"], "matter": matter, "phase": since}


class Deadline(Timer):
    """The time at which the table is told whom it is still waiting for."""

    KIND = "post.deadline"
    UPGRADES = (_split_wait,)
    MOST_ALIKE = limits.CAMPAIGN_MATTERS

    matter: str  # the id of its fight, question, request or vote
    phase: str  # that matter's `Awaiting.phase` or, in an upgraded deadline, its `since`
    due: AwareDatetime

    def is_for(self, wait: Wait) -> bool:
        return self.matter == wait.matter.id and self.phase in (wait.awaiting.phase, wait.awaiting.since)


class Sent(Document):
    """What has fired at a table. It is off the record, so no `/undo` makes a timer fire twice."""

    KIND = "post.sent"
    POLICY = Policy.OFF_RECORD

    marks: list[str] = []  # oldest first
    reminded: AwareDatetime | None = None


class Muted(Document):
    """Marks that its owner wants no reminders at this table."""

    KIND = "post.muted"
    POLICY = Policy.OFF_RECORD
    OWN_WORDS = True


def muted_key(ctx: Context, user: int) -> str:
    return f"m{seat_key(ctx.table_id, user)}"


def is_muted(ctx: Context, user: int) -> bool:
    return ctx.find(Muted, muted_key(ctx, user)) is not None


def _require_may_set(ctx: Context) -> None:
    require_table(ctx)
    ctx.require_narrator()
    if ctx.link or ctx.in_private:
        raise refuse("timer-elsewhere", channel=channel(ctx.table_id))


def _minutes(ctx: Context, typed: str, fewest: int) -> int | None:
    """Read a timer's span, or return None for a word that turns it off. Refuse where the bot cannot post."""
    if is_called(typed, T("timer-off")):
        return None
    minutes = read_duration(typed)
    if not fewest <= minutes <= limits.TIMER_MINUTES:
        raise refuse("timer-range", fewest=duration(fewest), most=duration(limits.TIMER_MINUTES))
    if not ctx.caller.bot_may_post:
        raise Refusal(spaced(T("timer-shut-out"), T("timer-let-in")))
    return minutes


def _tell_if_silent(ctx: Context) -> None:
    """Say that a timer in a private thread will mention nobody, since a mention would add them to it."""
    if ctx.caller.secluded:
        ctx.tell(T("timer-secluded"))


def remind(ctx: Context, after: str | None, mute: bool | None) -> Reply:
    """Set or stop the table's reminders, or mute the caller's. With neither option, say how they stand."""
    require_table(ctx)
    if mute is not None:
        _mute(ctx, mute)
    if not after:
        return _own_standing(ctx)
    _require_may_set(ctx)
    minutes = _minutes(ctx, after, limits.REMINDER_MINUTES)
    for earlier in ctx.all(Reminders):
        ctx.remove(earlier)
    if minutes is None:
        return Reply([Card(T("reminders"), [T("reminders.stopped")])])
    ctx.add(Reminders(id=f"r{ctx.table_id}", minutes=minutes, secluded=ctx.caller.secluded))
    ctx.tell(T("reminders.on", span=duration(minutes)))
    _tell_if_silent(ctx)
    return Reply([ctx.told_card(T("reminders"))], [set_muted.button(T("reminders.mute"), argument="mute")])


def _mute(ctx: Context, muted: bool) -> None:
    mark = Muted(id=muted_key(ctx, ctx.user), owner=ctx.user)
    if not muted:
        ctx.remove(mark)
    elif not is_muted(ctx, ctx.user):
        ctx.add(mark)


def _own_standing(ctx: Context) -> Reply:
    reminders = ctx.first(Reminders)
    state = T("reminders.off")
    if reminders:
        state = T("reminders.on", span=duration(reminders.minutes))
    if is_muted(ctx, ctx.user):
        return notice(state, T("reminders.muted"), controls=[set_muted.button(T("reminders.unmute"))])
    return notice(state, T("reminders.heard"), controls=[set_muted.button(T("reminders.mute"), argument="mute")])


@handler("post.mute", Table, Who.ANYONE, lasting=True)
def set_muted(ctx: Context, _: Table, answer: Answer) -> Reply:
    return remind(ctx, None, mute=answer.key == "mute")


async def _timeable(ctx: Context, connection: Connection) -> list[Named[Wait]]:
    """Return the table's waits, newest first, but with those for the caller alone at the end."""
    waits = await open_waits(ctx, connection)
    waits.sort(key=lambda wait: (wait.users != [ctx.user], wait.awaiting.since), reverse=True)
    return [Named(wait, wait.title) for wait in waits]


async def suggest_matters(ctx: Context, connection: Connection, typed: str, _: Filled) -> Iterable[Suggestion]:
    ctx.require_narrator()
    suggestions = []
    for each in ranked(typed, await _timeable(ctx, connection)):
        began = f"{time_of(each.value.awaiting.since):%d/%m %H:%M:%S} UTC"  # to tell alike ones apart
        suggestions.append(Suggestion(each.value.matter.id, join([each.label, began], " · ")))
    return suggestions


async def _chosen(ctx: Context, connection: Connection, typed: str | None) -> Wait:
    matters = await _timeable(ctx, connection)
    if not matters:
        raise refuse("deadline.nothing")
    if not typed:
        return matters[0].value
    for each in matters:
        if each.value.matter.id == typed:
            return each.value
    return match(typed, matters, "deadline.unknown")


async def deadline(ctx: Context, connection: Connection, span: str, what: str | None) -> Reply:
    _require_may_set(ctx)
    minutes = _minutes(ctx, span, 1)
    wait = await _chosen(ctx, connection, what)
    for earlier in ctx.all(Deadline):
        if earlier.matter == wait.matter.id or not ctx.find(Document, earlier.matter):  # replaced, or over
            ctx.remove(earlier)
    title = T("deadline", what=wait.title)
    if minutes is None:
        return Reply([Card(title, [T("deadline.lifted")])])
    due = time_of(ctx.caller.action) + timedelta(minutes=minutes)
    ctx.add(Deadline(matter=wait.matter.id, phase=wait.awaiting.phase, due=due, secluded=ctx.caller.secluded))
    ctx.tell(T("deadline.set", when=moment(due)), T("deadline.missing", who=join(map(mention, wait.users))))
    ctx.tell(T("deadline.tells-gm" if ctx.table.gm else "deadline.tells-table"))
    _tell_if_silent(ctx)
    return Reply([ctx.told_card(title)], notify=[user for user in wait.users if not is_muted(ctx, user)])


def status_lines(ctx: Context) -> list[Text]:
    """Describe the table's deadlines and reminders for `/table status`."""
    lines: list[Text] = []
    for timer in ctx.all(Deadline):
        for wait in all_waits(ctx):
            if timer.is_for(wait):
                lines.append(join([T("deadline", what=wait.title), moment(timer.due)], " · "))
    reminders = ctx.first(Reminders)
    if reminders:
        lines.append(T("reminders.status", span=duration(reminders.minutes)))
    return lines
