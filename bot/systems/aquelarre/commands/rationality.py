"""`/aquelarre rr` and `irr`."""

from bot.core.state import Context, seats
from bot.core.ui import Reply, T, change, join
from bot.systems.aquelarre.model.sheet import TOP, Character
from bot.systems.aquelarre.rules.progress import shifted_rr
from bot.systems.aquelarre.views.labels import label


def shift(ctx: Context, towards_irr: int, character: str | None) -> Reply:
    """What one of RR and IRR gains, the other loses."""
    sheet = seats.acting(ctx, Character, character)
    rr = shifted_rr(sheet.rr, towards_irr)
    if rr != sheet.rr:
        ctx.tell(join([change(label("rr"), sheet.rr, rr), change(label("irr"), sheet.irr, TOP - rr)], " · "))
    if rr != sheet.rr - towards_irr:
        ctx.tell(T("aq-shift-limit"))
    sheet.rr = rr
    return Reply([ctx.told_card(T("aq-shift"), sheet)])
