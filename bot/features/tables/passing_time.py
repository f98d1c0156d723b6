"""`/table time`."""

from typing import NamedTuple

from bot.core.play import (
    Span,
    Who,
    cancel,
    duration,
    handler,
    pass_time,
    read_duration,
    require_unchanged,
    time_warnings,
)
from bot.core.state import Context, Table
from bot.core.ui import Answer, Codec, Mode, Reply, Style, T, notice


class Skip(NamedTuple):
    """A span of time that was asked about, as its button carries it."""

    minutes: int
    calm: bool
    asked_at: int  # on the table's clock


SKIP = Codec(Skip, ":")


def time(ctx: Context, typed: str, calm: bool) -> Reply:
    ctx.require_narrator()
    return _pass_or_warn(ctx, Span(read_duration(typed), calm))


@handler("table.wait", Table, Who.NARRATOR, lasting=True)
def wait(ctx: Context, table: Table, answer: Answer) -> Reply:
    """Pass the time that a game's button offers. Its argument is the minutes, a colon, and the table's clock."""
    minutes, offered_at = map(int, answer.key.split(":"))
    require_unchanged(offered_at, table.minutes)
    return _pass_or_warn(ctx, Span(minutes))


def _pass_or_warn(ctx: Context, span: Span) -> Reply:
    warnings = time_warnings(ctx, span)
    if not warnings:
        return _pass(ctx, span)
    skip = SKIP.write(Skip(span.minutes, span.calm, ctx.table.minutes))
    go_on = pass_anyway.button(T("time-anyway"), argument=skip, style=Style.DANGER)
    return notice(T("time-ask", span=duration(span.minutes)), *warnings, controls=[go_on, cancel.button(T("cancel"))])


def _pass(ctx: Context, span: Span) -> Reply:
    pass_time(ctx, span)
    if not ctx.has_told and not ctx.has_asked:
        ctx.tell(T("time-nothing"))
    return Reply([ctx.told_card(T("time-passes", span=duration(span.minutes)))], mode=Mode.SUPERSEDE)


@handler("table.time", Table, Who.NARRATOR, lasting=True)
def pass_anyway(ctx: Context, table: Table, answer: Answer) -> Reply:
    minutes, calm, asked_at = SKIP.read(answer.key)
    require_unchanged(asked_at, table.minutes)
    return _pass(ctx, Span(minutes, calm))
