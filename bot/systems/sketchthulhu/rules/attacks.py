"""The arithmetic of an attack: range, aim, bursts, dodging and damage."""

from bot.core.ui import refuse
from bot.systems.sketchthulhu.content import BANDS, Band, Weapon
from bot.systems.sketchthulhu.model.fight import Actor, Fighter, Strike
from bot.systems.sketchthulhu.model.items import Item
from bot.systems.sketchthulhu.model.roll import Roll
from bot.systems.sketchthulhu.rules.rolls import Result

RANGE = 2
AIM = 2


def band_between(attacker: Actor, target: Actor) -> Band:
    """The Guardián sets how far each NPC stands. Investigators stand close to each other."""
    npcs = [actor.fighter.npc for actor in (attacker, target)]
    return max((npc.band for npc in npcs if npc), key=BANDS.index, default="short")


def range_modifier(weapon: Weapon, band: Band) -> int:
    if weapon.reach is None or weapon.reach == band:
        return 0
    if BANDS.index(band) < BANDS.index(weapon.reach):
        return RANGE
    return -RANGE


def may_not_reach(weapon: Weapon, band: Band) -> bool:
    """The Guardián is warned, and says whether it does."""
    if weapon.reach is None:
        return band != "short"
    return weapon.reach == "short" and band == "long"


def spend_aim(fighter: Fighter, item: Item) -> int:
    """The bonus of this attack, which no later one gets. It is lost on a change of weapon."""
    aimed, fighter.aimed = fighter.aimed, None
    if aimed is None or fighter.aimed_with not in (None, item.identity):
        return 0
    return AIM


def continues_burst(fighter: Fighter, item: Item) -> bool:
    return bool(fighter.burst) and fighter.burst_weapon == item.weapon


def begin_burst(fighter: Fighter, item: Item) -> None:
    fighter.burst = item.figures.attacks
    fighter.burst_weapon = item.weapon


def fire(fighter: Fighter, item: Item) -> None:
    """Use up one attack of the burst, and of the magazine."""
    fighter.burst -= 1
    if item.figures.magazine:
        item.loaded -= 1
        fighter.burst = min(fighter.burst, item.loaded)


def reload(item: Item) -> None:
    magazine = item.figures.magazine
    if not magazine:
        raise refuse("sk-no-magazine", weapon=item.label)
    if item.loaded == magazine:
        raise refuse("sk-magazine-full", weapon=item.label)
    item.loaded = magazine


def strike_of(actor: Actor, band: Band, roll: Roll) -> Strike:
    fighter, weapon = actor.fighter, actor.weapon.figures
    damage = weapon.damage
    if band == "short":
        damage += weapon.close
    if fighter.npc:
        damage += fighter.npc.extra_damage
    ranged = weapon.reach is not None
    return Strike(
        attacker=fighter.id, action=fighter.action, roll=roll, ranged=ranged, damage=damage, halves=weapon.halves
    )


def dodge_penalty(dodge: Result) -> int:
    return dodge.degree // 2


def damage_of(strike: Strike, degree: int) -> int:
    """Of an attack that has landed."""
    if strike.halves:
        degree //= 2
    return max(1, degree + strike.damage)
