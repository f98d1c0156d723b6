"""The chance of winning one against one, worked out over every state that the fight can reach.

The character attacks first with the weapon that comes to hand, spends no Suerte, blocks only a blow that would kill,
and puts as little damage as possible on Destreza.
"""

from functools import cache
from typing import NamedTuple

from bot.systems.aquelarre import blows
from bot.systems.aquelarre.blows import Body
from bot.systems.aquelarre.checks import DIE, ZERO, passes
from bot.systems.aquelarre.fight import Fighter
from bot.systems.aquelarre.sheet import Character

FACES = range(1, DIE + 1)
BUDGET = 3_000_000  # estimated states: a few seconds at worst


class Duellist(NamedTuple):
    destreza: int
    others: int  # Percepción plus Ingenio: only their sum decides survival
    weapons: tuple[int, ...]  # multipliers, in the order they come to hand; 0 is a sling or crossbow
    shield: bool
    can_block: bool
    protection: int

    @classmethod
    def of(cls, sheet: Character, fighter: Fighter) -> "Duellist":
        weapons = tuple(0 if item.shoots else item.multiplier for item in sheet.weapons(fighter.dropped))
        shield = sheet.worn("shield") is not None
        return cls(
            sheet.destreza.now, sum(sheet.rasgos[1:]), weapons, shield, shield and not fighter.blocked, sheet.protection
        )


def cost(me: Duellist, foe: Body) -> int:
    """An upper bound on the states to visit."""
    gear = len(me.weapons) + 1 + me.protection + me.shield * (len(me.weapons) + 1) * (1 + me.can_block)
    arms = 1 + (foe.arms == "armed") + foe.spare
    return me.destreza * me.others * gear * foe.destreza * foe.resistencia * arms


def _after_my_attack(me: Duellist, foe: Body, face: int) -> tuple[Duellist, Body]:
    multiplier = me.weapons[0] if me.weapons else 0
    if passes(face, me.destreza):
        return me, _struck(foe, face, multiplier)
    return (me._replace(weapons=me.weapons[1:]) if face == ZERO and multiplier else me), foe


@cache
def _struck(foe: Body, face: int, multiplier: int) -> Body:
    foe = blows.wounded(foe, blows.damage_dealt(face, multiplier or None))
    return blows.after_a_one(foe) if face == 1 and not foe.dead else foe


@cache
def _after_a_blow(me: Duellist, dealt: int, a_one: bool) -> Duellist | None:
    """None is death."""
    damage = max(0, dealt - me.protection)
    if blows.is_fatal(me.destreza, me.destreza + me.others, damage):
        if not me.can_block:
            return None
        me = me._replace(can_block=False)
    elif damage:
        spared = min(damage - 1, me.others - 2)
        me = me._replace(destreza=me.destreza - damage + spared, others=me.others - spared)
    if not a_one:
        return me
    return {
        "shield": me._replace(shield=False, can_block=False),
        "weapon": me._replace(weapons=me.weapons[1:]),
        "armour": me._replace(protection=me.protection - 1),
        "life": None,
    }[blows.lost_to_a_one(shield=me.shield, weapon=bool(me.weapons), armour=me.protection > 0)]


def _after_foe_attack(me: Duellist, foe: Body, face: int) -> tuple[Duellist | None, Body]:
    if passes(face, foe.destreza):
        return _after_a_blow(me, blows.foe_damage(foe, face), face == 1), foe
    return me, blows.disarmed(foe) if face == ZERO else foe


def winning_chance(me: Duellist, foe: Body) -> float:
    @cache
    def chances(me: Duellist, foe: Body) -> tuple[float, float]:
        """On my turn, and on the foe's. Turns in which nothing changes loop back, and are solved for."""
        mine = theirs = my_idle = their_idle = 0.0
        for face in FACES:
            next_me, next_foe = _after_my_attack(me, foe, face)
            if (next_me, next_foe) == (me, foe):
                my_idle += 1 / DIE
            else:
                mine += (1.0 if next_foe.dead else chances(next_me, next_foe)[1]) / DIE
            survivor, next_foe = _after_foe_attack(me, foe, face)
            if (survivor, next_foe) == (me, foe):
                their_idle += 1 / DIE
            elif survivor:
                theirs += chances(survivor, next_foe)[0] / DIE
        on_my_turn = (mine + my_idle * theirs) / (1 - my_idle * their_idle)
        return on_my_turn, theirs + their_idle * on_my_turn

    try:
        return chances(me, foe)[0]
    finally:
        for memo in (_struck, _after_a_blow):
            memo.cache_clear()
