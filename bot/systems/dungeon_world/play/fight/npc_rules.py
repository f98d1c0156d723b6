"""A monster that lasts: it keeps its lost PG. It makes no moves with dice, so all that it rolls is its damage."""

from bot.core.play import CheckRequest, Npc, NpcRoll, NpcRules, Vital
from bot.core.rolls import read_amount, result_line
from bot.core.state import Context
from bot.core.ui import Card, Named, T, italic, refuse, signed, spaced
from bot.systems.dungeon_world.content.foes import FoeEntry
from bot.systems.dungeon_world.model.fight import Fight


class LastingMonsters(NpcRules[Fight, FoeEntry]):
    def vitals(self, entry: FoeEntry) -> list[Vital]:
        if not entry.hp:
            return []
        return [Vital("hp", T("dw-hp"), entry.hp)]

    def newest(self, fight: Fight) -> int:
        return fight.last_foe

    def left_in(self, fight: Fight, key: int) -> dict[str, int]:
        foe = fight.foe(key)
        return {"hp": foe.hp if foe else 0}

    def resume(self, ctx: Context, fight: Fight, key: int, left: dict[str, int]) -> None:
        foe = fight.foe(key)
        assert foe is not None
        foe.hp = left["hp"]

    def checks(self, ctx: Context, entry: FoeEntry) -> list[Named[str]]:
        return [Named("damage", T("dw-damage"))]

    def roll(self, ctx: Context, npc: Npc[FoeEntry], call: CheckRequest) -> NpcRoll:
        fight = ctx.first(Fight)
        fighter = fight.foe(npc.fighter) if fight else None
        formula = npc.entry.damage
        if fighter and fighter.blow:
            formula = fighter.blow.formula
        if formula is None:
            raise refuse("dw-npc-no-damage", name=npc.name)
        result = read_amount(formula).amount.roll(ctx)
        title, comment = spaced(T("dw-damage"), max(0, result.total + call.modifier)), italic(call.comment)
        added = signed(call.modifier) if call.modifier else ""
        return NpcRoll(Card(title, [comment, spaced(result_line(result), added)]), Card(title, [comment]))


NPC_RULES = LastingMonsters()
