"""`/aquelarre heal` and `hurt`."""

from bot.core.play import ask
from bot.core.rolls import roll_amount
from bot.core.state import Context, seats
from bot.core.ui import Reply, T, refuse
from bot.systems.aquelarre.model.sheet import RASGOS, TOP, Character, RasgoId
from bot.systems.aquelarre.play.health import Harm, Healing
from bot.systems.aquelarre.rules.allocation import healable
from bot.systems.aquelarre.views.labels import label

ALL_POINTS = TOP * len(RASGOS)


def heal(ctx: Context, amount: str | None, only: RasgoId | None, character: str | None) -> Reply:
    """With no points, all that was lost."""
    sheet = seats.acting(ctx, Character, character)
    sheet.require_alive()
    room = sum(healable(sheet, only))
    if not room and only:
        raise refuse("aq-unhurt.one", name=sheet.name, what=label(only))
    if not room:
        raise refuse("aq-unhurt", name=sheet.name)
    points = room
    if amount:
        points = roll_amount(ctx, amount, T("opt-aquelarre-heal-points"), 1, ALL_POINTS, sheet)
    if points > room:
        ctx.tell(T("aq-healing-spare", n=points - room))
    if points:
        ask(ctx, Healing(points=points if amount else ALL_POINTS, only=only), sheet)
    else:
        ctx.tell(T("amount-none"))
    return ctx.told_reply(T("aq-healing"), sheet)


def hurt(ctx: Context, amount: str, character: str | None) -> Reply:
    """Harm outside a fight: no armour, and no point owed to Destreza."""
    sheet = seats.acting(ctx, Character, character)
    sheet.require_alive()
    points = roll_amount(ctx, amount, T("opt-aquelarre-heal-points"), 1, ALL_POINTS, sheet)
    if points:
        ask(ctx, Harm(points=points), sheet)
    else:
        ctx.tell(T("amount-none"))
    return ctx.told_reply(T("aq-harm"), sheet)
