"""`/table time`."""

from bot.core.play import Span, Who, cancel, duration, handler, pass_time, read_duration, time_warnings
from bot.core.state import Context, Table
from bot.core.ui import Answer, Mode, Reply, Style, T, notice, refuse


def time(ctx: Context, typed: str, calm: bool) -> Reply:
    ctx.require_narrator()
    span = Span(read_duration(typed), calm)
    if warnings := time_warnings(ctx, span):
        go_on = pass_anyway.button(
            T("time-anyway"), argument=f"{span.minutes}:{calm:d}:{ctx.table.minutes}", style=Style.DANGER
        )
        return notice(
            T("time-ask", span=duration(span.minutes)), *warnings, controls=[go_on, cancel.button(T("cancel"))]
        )
    return _pass(ctx, span)


def _pass(ctx: Context, span: Span) -> Reply:
    pass_time(ctx, span)
    if not ctx.has_told and not ctx.has_asked:
        ctx.tell(T("time-nothing"))
    return Reply([ctx.told_card(T("time-passes", span=duration(span.minutes)))], mode=Mode.SUPERSEDE)


@handler("table.time", Table, Who.NARRATOR, lasting=True)
def pass_anyway(ctx: Context, table: Table, answer: Answer) -> Reply:
    minutes, calm, asked_at = map(int, answer.key.split(":"))
    if asked_at != table.minutes:
        raise refuse("click-stale")
    return _pass(ctx, Span(minutes, bool(calm)))
