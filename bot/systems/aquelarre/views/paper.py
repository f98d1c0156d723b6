"""The boxes of a printed Aquelarre sheet."""

from bot.core.state import Context
from bot.core.ui import Figure, Paper, T
from bot.systems.aquelarre.content import DONES
from bot.systems.aquelarre.model.sheet import RASGOS, Character
from bot.systems.aquelarre.rules.checks import score_of
from bot.systems.aquelarre.views.labels import label


def paper(ctx: Context, sheet: Character) -> Paper:
    def scores(*which: str) -> list[Figure]:
        return [Figure(label(each), score_of(sheet, each)) for each in which]

    rasgos = [Figure.pool(label(which), sheet.rasgo(which).now, sheet.rasgo(which).permanent) for which in RASGOS]
    luck = Figure.pool(label("suerte"), sheet.suerte, sheet.fortuna)
    return Paper(
        [[*rasgos, luck], scores(*DONES, "rr", "irr", "experiencia")],
        instead_of=[*map(label, RASGOS), label("suerte"), T("aq-dones"), T("aq-atributos")],
        always=[T("aq-small-things")],
    )
