"""The chance of winning one against one, worked out over every state that the fight can reach.

The character attacks first with the weapon that comes to hand, spends no Suerte, blocks only a blow that would kill,
and puts as little damage as possible on Destreza.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from bot.systems.aquelarre.content import Arms
from bot.systems.aquelarre.model.fight import Fighter
from bot.systems.aquelarre.model.foes import Body
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.rules.checks import DIE, passes
from bot.systems.aquelarre.rules.damage import (
    after_a_one,
    damage_dealt,
    disarmed,
    foe_damage,
    is_fatal,
    lost_to_a_one,
    past_armour,
    wounded,
)

FACES = range(1, DIE + 1)
BUDGET = 1_000_000  # estimated states: about three seconds and 150 MB in the worker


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
            destreza=sheet.destreza.now,
            others=sheet.percepcion.now + sheet.ingenio.now,
            weapons=weapons,
            shield=shield,
            can_block=shield and not fighter.blocked,
            protection=sheet.protection,
        )


def cost(me: Duellist, foe: Body) -> int:
    """An upper bound on the states to visit."""
    gear = len(me.weapons) + 1 + me.protection
    if me.shield:
        gear += (len(me.weapons) + 1) * (1 + me.can_block)
    arms = 1 + (foe.arms == "armed") + foe.spare
    return me.destreza * me.others * gear * foe.destreza * foe.resistencia * arms


@cache
def _my_attack(destreza: int, multiplier: int, foe: Body) -> list[tuple[Body, float]]:
    """What each hit leaves of the foe, with its chance."""
    struck: Counter[Body] = Counter()
    for face in FACES:
        if not passes(face, destreza):
            continue
        hurt = wounded(foe, damage_dealt(face, multiplier or None))
        if face == 1 and not hurt.dead:
            hurt = after_a_one(hurt)
        struck[hurt] += 1
    return [(body, faces / DIE) for body, faces in struck.items()]


def _after_a_blow(me: Duellist, dealt: int, a_one: bool) -> Duellist | None:
    """None is death."""
    damage = past_armour(dealt, me.protection)
    if is_fatal(me.destreza, me.destreza + me.others, damage):
        if not me.can_block:
            return None
        me = me._replace(can_block=False)
    elif damage:
        spared = min(damage - 1, me.others - 2)
        me = me._replace(destreza=me.destreza - damage + spared, others=me.others - spared)
    if not a_one:
        return me
    loss = lost_to_a_one(shield=me.shield, weapon=bool(me.weapons), armour=me.protection > 0)
    if loss == "shield":
        return me._replace(shield=False, can_block=False)
    if loss == "weapon":
        return me._replace(weapons=me.weapons[1:])
    if loss == "armour":
        return me._replace(protection=me.protection - 1)
    return None


@cache
def _foes_attack(me: Duellist, destreza: int, arms: Arms, multiplier: int) -> list[tuple[Duellist | None, float]]:
    """What each hit that changes something leaves of the character, with its chance."""
    foe = Body(destreza, 1, arms, multiplier)
    left = Counter(_after_a_blow(me, foe_damage(foe, face), face == 1) for face in FACES if passes(face, destreza))
    return [(after, faces / DIE) for after, faces in left.items() if after != me]


def winning_chance(me: Duellist, foe: Body) -> float:
    @cache
    def chances(me: Duellist, foe: Body) -> tuple[float, float]:
        """On my turn, and on the foe's. Turns in which nothing changes loop back, and are solved for."""
        mine = theirs = 0.0
        my_idle = their_idle = 1.0
        multiplier = me.weapons[0] if me.weapons else 0
        for struck, chance in _my_attack(me.destreza, multiplier, foe):
            if struck.dead:
                mine += chance
            else:
                mine += chance * chances(me, struck)[1]
            my_idle -= chance
        if multiplier:  # a 0 drops the weapon
            mine += chances(me._replace(weapons=me.weapons[1:]), foe)[1] / DIE
            my_idle -= 1 / DIE
        for survivor, chance in _foes_attack(me, foe.destreza, foe.arms, foe.multiplier):
            if survivor:
                theirs += chance * chances(survivor, foe)[0]
            their_idle -= chance
        if foe.arms == "armed":
            theirs += chances(me, disarmed(foe))[0] / DIE
            their_idle -= 1 / DIE
        on_my_turn = (mine + my_idle * theirs) / (1 - my_idle * their_idle)
        return on_my_turn, theirs + their_idle * on_my_turn

    try:
        return chances(me, foe)[0]
    finally:
        _my_attack.cache_clear()
        _foes_attack.cache_clear()
