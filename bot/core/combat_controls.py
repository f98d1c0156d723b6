"""The tracker buttons that every game has: add a foe, and end the fight."""

from bot.core.clicks import Who, handler
from bot.core.combat import Combat
from bot.core.context import Context
from bot.core.forms import Answer
from bot.core.games import table_game
from bot.core.reply import Reply
from bot.core.table import Table
from bot.core.text import T


def open_fight(ctx: Context) -> Combat:
    """The table's fight, started now if there is none."""
    if fight := ctx.first(Combat):
        return fight
    fight = ctx.add(table_game(ctx).combat())
    fight.begin(ctx)
    return fight


@handler("combat.add", Table, Who.NARRATOR, lasting=True)
def add_foe(ctx: Context, _: Table, answer: Answer) -> Reply:
    if answer.fields is None:
        return add_foe.form(table_game(ctx).combat.foe_form(ctx))
    fight = open_fight(ctx)
    fight.add_foes(ctx, answer)
    return fight.report(ctx, T("combat-foes-added"))


@handler("combat.end", Combat, Who.NARRATOR)
def end_fight(ctx: Context, fight: Combat, _: Answer) -> Reply:
    fight.end(ctx)
    return fight.report(ctx, T("combat-ended"))
