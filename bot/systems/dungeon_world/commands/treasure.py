"""`/dw treasure`."""

from typing import TypeAlias

from bot import dice
from bot.core.state import Context
from bot.core.ui import Filled, Named, Reply, Suggestion, among, exactly, match
from bot.systems.dungeon_world.content.foes import FoeEntry
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.play.fight.treasure import roll_treasure
from bot.systems.dungeon_world.rules.tags import read_damage

Monster: TypeAlias = Named[tuple[str | None, tuple[str, ...]]]


def _monsters(ctx: Context) -> list[Monster]:
    """The damage and the tags of those in the fight, fallen or not, and then of the catalogue's."""
    found: list[Monster] = []
    if fight := ctx.first(Fight):
        for foe in fight.foes:
            found.append(Named((foe.damage.formula if foe.damage else None, fight.nature_of(foe).tags), foe.name))
    return found + [Named((entry.damage, entry.tags), entry.label) for entry in ctx.catalogue(FoeEntry)]


def names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    return among(typed, [each.label for each in _monsters(ctx)])


def command(ctx: Context, monster: str, hoarder: bool, far_from_home: bool, lord: bool, ancient: bool) -> Reply:
    ctx.require_narrator()
    monsters = [Named(each, each.label) for each in _monsters(ctx)]
    if dice.looks_like_dice(monster) and not exactly(monster, monsters):
        formula = read_damage(monster).formula
        found: Monster = Named((formula, ()), formula)
    else:
        found = match(monster, monsters, "dw-treasure.unknown")
    damage, its_tags = found.value
    tags = list(its_tags)
    if hoarder:
        tags.append("hoarder")
    if far_from_home:
        tags.append("far_from_home")
    return roll_treasure(ctx, found.label, damage, tags, extra_dice=lord + ancient)
