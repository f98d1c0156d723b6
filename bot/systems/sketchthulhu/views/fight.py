"""How fighters look on the tracker and on the Guardián's panel."""

from bot.core.ui import T, Text, bar, bold, join, signed, spaced
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.fight import Npc
from bot.systems.sketchthulhu.views.items import armed_line


def figures(npc: Npc) -> list[Text]:
    scores = join((spaced(label(which), bold(getattr(npc, which))) for which in ("cuerpo", "mente")), " · ")
    traits = [
        T("sk-npc.extra", n=signed(npc.extra_damage)) if npc.extra_damage else "",
        "" if npc.trained else T("sk-trait.untrained"),
        T("sk-trait.dodges") if npc.dodges else "",
    ]
    return [spaced(label("vida"), bar(npc.vida, npc.vida_max)), scores, join([armed_line(npc.weapon), *traits], " · ")]
