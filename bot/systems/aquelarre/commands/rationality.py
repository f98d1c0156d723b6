"""`/aquelarre rr` and `irr`."""

from typing import Literal

from bot.core.rolls import roll_amount
from bot.core.state import Context, seats
from bot.core.ui import Reply, T, change, join
from bot.systems.aquelarre.model.sheet import TOP, Character
from bot.systems.aquelarre.rules.progress import shifted_rr
from bot.systems.aquelarre.views.labels import label


def shift(ctx: Context, gains: Literal["rr", "irr"], amount: str, character: str | None) -> Reply:
    """What one of RR and IRR gains, the other loses."""
    sheet = seats.acting(ctx, Character, character)
    points = roll_amount(ctx, amount, label(gains), -TOP, TOP, sheet)
    towards_irr = points if gains == "irr" else -points
    rr = shifted_rr(sheet.rr, towards_irr)
    if rr != sheet.rr:
        ctx.tell(join([change(label("rr"), sheet.rr, rr), change(label("irr"), sheet.irr, TOP - rr)], " · "))
    if rr != sheet.rr - towards_irr:
        ctx.tell(T("aq-shift-limit"))
    sheet.rr = rr
    return Reply([ctx.told_card(T("aq-shift"), sheet)])
