"""The boxes of a printed Sketchthulhu sheet."""

from bot.core.state import Context
from bot.core.ui import Figure, Paper, T
from bot.systems.sketchthulhu.content import ATTRIBUTES, in_use, label
from bot.systems.sketchthulhu.model.sheet import Investigator


def paper(ctx: Context, sheet: Investigator) -> Paper:
    scores = [Figure(label(which), getattr(sheet, which)) for which in (*ATTRIBUTES, "mitos", "suerte", "points")]
    bounds = T("sk-cordura-bounds", stable=sheet.cordura_stable, most=sheet.cordura_max)
    pools = [
        Figure.pool(label("vida"), sheet.vida, sheet.vida_max),
        Figure.pool(label("cordura"), sheet.cordura, sheet.cordura_stable, bounds),
        Figure.pool(label("magia"), sheet.magia, sheet.magia_max),
    ]
    if in_use(ctx, "credit"):
        pools.append(Figure.pool(label("credito"), sheet.credito, sheet.credito_permanent))
    return Paper(
        [scores, pools],
        instead_of=[label("vida"), label("cordura"), label("magia"), T("sk-attributes"), T("sk-resources")],
        always=[label("weapons"), label("things"), label("disorders")],
    )
