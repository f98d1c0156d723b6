"""`/table time`."""

from bot.core.play import clock
from bot.core.play.clicks import Who, cancel, handler
from bot.core.play.games import Span
from bot.core.state.context import Context
from bot.core.state.tables import Table
from bot.core.ui.controls import Style
from bot.core.ui.forms import Answer
from bot.core.ui.refusal import refuse
from bot.core.ui.reply import Mode, Reply, notice
from bot.core.ui.text import T


def time(ctx: Context, typed: str, calm: bool) -> Reply:
    ctx.require_narrator()
    span = Span(clock.read_duration(typed), calm)
    if warnings := clock.warnings(ctx, span):
        go_on = pass_anyway.button(
            T("time-anyway"), argument=f"{span.minutes}:{calm:d}:{ctx.table.minutes}", style=Style.DANGER
        )
        return notice(
            T("time-ask", span=clock.duration(span.minutes)), *warnings, controls=[go_on, cancel.button(T("cancel"))]
        )
    return _pass(ctx, span)


def _pass(ctx: Context, span: Span) -> Reply:
    clock.pass_time(ctx, span)
    if not ctx.has_told and not ctx.has_asked:
        ctx.tell(T("time-nothing"))
    return Reply([ctx.told_card(T("time-passes", span=clock.duration(span.minutes)))], mode=Mode.SUPERSEDE)


@handler("table.time", Table, Who.NARRATOR, lasting=True)
def pass_anyway(ctx: Context, table: Table, answer: Answer) -> Reply:
    minutes, calm, asked_at = map(int, answer.key.split(":"))
    if asked_at != table.minutes:
        raise refuse("click-stale")
    return _pass(ctx, Span(minutes, bool(calm)))
