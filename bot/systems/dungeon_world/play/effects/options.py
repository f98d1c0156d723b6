"""What a chosen option does. Moves, hold and items all come here."""

from collections.abc import Sequence

from bot.core.state import Context, seats
from bot.core.ui import Reply
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health
from bot.systems.dungeon_world.play.effects.boons import Boon
from bot.systems.dungeon_world.play.effects.changes import Granting, shift_cover
from bot.systems.dungeon_world.play.effects.strikes import Strike
from bot.systems.dungeon_world.play.scene import standing


def carry_out(
    ctx: Context,
    sheet: Character,
    keys: Sequence[str],
    *,
    how: str = "melee",
    weapon: int | None = None,
    foe: int | None = None,
    target: str = "",
) -> Reply | None:
    """Returns the reply of a blow that landed; anything else is told or asked."""
    rules = [TABLES.option(key) for key in keys]
    for key in keys:
        _on_characters(ctx, sheet, key, target)
    fixed = sheet.level if any(rule.level_damage for rule in rules) else None
    deals, sunders = fixed is not None or any(rule.damage for rule in rules), any(rule.sunders for rule in rules)
    if not deals and not sunders:
        return None
    foes = [each.id for each in standing(ctx) if each.id == foe] or None
    extra = "".join(rule.extra for rule in rules)
    strike = Strike(how=how, weapon=weapon, extra=extra, fixed=fixed, deals=deals, sunders=sunders, foes=foes)
    strike.astray = foe is not None and foes is None
    return strike.begin(ctx, sheet)


def _on_characters(ctx: Context, sheet: Character, key: str, target: str) -> None:
    rule = TABLES.option(key)
    if rule.ammo and (ammo := sheet.carrying("ammo")):
        ctx.tell(sheet.use_up(ammo))
    if rule.cover:
        shift_cover(ctx, sheet, -rule.cover)
    if rule.state and sheet.state == "dying":
        health.set_state(ctx, Member(sheet), rule.state)
    if rule.to in ("other", "anyone"):
        Boon(option=key, sheet=sheet.id).give(ctx, sheet, target)
    elif rule.boost:
        for each in seats.party(ctx, Character) if rule.to == "party" else [sheet]:
            Granting(modifier=Modifier.listed(rule.boost)).put(ctx, Member(each))
