"""Rolling the last damage again, once in a fight."""

from typing import NamedTuple

from bot.core.play import Who, handler, require_unchanged
from bot.core.state import Context
from bot.core.ui import Answer, Codec, Control, Reply, T, refuse
from bot.systems.dungeon_world.content.effects import RerollDamage
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.effects.strikes import deal_to


class Again(NamedTuple):
    fight: str
    blow: int


AGAIN = Codec(Again)


def _rerollers(ctx: Context, fight: Fight) -> list[Character]:
    able = [sheet for sheet in fight.party(ctx) if sheet.active]
    return [sheet for sheet in able if sheet.has(RerollDamage) and sheet.id not in fight.rerolled]


def reroll_buttons(ctx: Context, fight: Fight) -> list[Control]:
    if fight.last_blow is None:
        return []
    again = AGAIN.write(Again(fight.id, fight.last_blow.number))
    return [reroll.button(T("dw-reroll", name=sheet.name), sheet, again) for sheet in _rerollers(ctx, fight)[:2]]


@handler("dw.reroll", Character, Who.OWNER, lasting=True)
def reroll(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    fight = ctx.first(Fight)
    if fight is None or fight.last_blow is None or sheet not in _rerollers(ctx, fight):
        raise refuse("click-stale")
    last = fight.last_blow
    require_unchanged(AGAIN.read(answer.key), Again(fight.id, last.number))
    ctx.act_as(sheet)
    fight.rerolled.append(sheet.id)
    foes = [foe for foe in fight.foes if foe.id in last.taken]
    for foe in foes:
        foe.hp = min(foe.max_hp, foe.hp + last.taken[foe.id])
    ctx.tell(T("dw-reroll.done"))
    return deal_to(ctx, sheet, last.damage, foes, again=True)
