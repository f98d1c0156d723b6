"""What one attack does, as plain figures. The fight and the odds of a duel both use these."""

from typing import Literal, TypeAlias

from bot.systems.aquelarre.model.foes import Body

Loss: TypeAlias = Literal["shield", "weapon", "armour", "life"]


def damage_dealt(face: int, multiplier: int | None) -> int:
    """The attack die is the damage. With no weapon (None) it is halved, rounding up."""
    if multiplier:
        return face * multiplier
    return (face + 1) // 2


def foe_damage(foe: Body, face: int) -> int:
    if foe.arms == "fists":
        return damage_dealt(face, None) * foe.multiplier
    return damage_dealt(face, foe.multiplier)


def past_armour(damage: int, protection: int) -> int:
    return max(0, damage - protection)


def disarmed(foe: Body) -> Body:
    if foe.arms != "armed":
        return foe
    if foe.spare:
        return foe._replace(spare=False)
    return foe._replace(arms="fists", multiplier=1)


def wounded(foe: Body, damage: int) -> Body:
    left = foe.resistencia - past_armour(damage, foe.protection)
    return foe._replace(destreza=foe.destreza - 1, resistencia=max(0, left))


def after_a_one(foe: Body) -> Body:
    """A 1 in melee breaks the foe's weapon, or kills a foe that has none."""
    if foe.arms == "armed":
        return disarmed(foe)
    if foe.immune:
        return foe
    return foe._replace(resistencia=0)


def lost_to_a_one(*, shield: bool, weapon: bool, armour: bool) -> Loss:
    """A foe's 1 takes the first of these that the character has."""
    if shield:
        return "shield"
    if weapon:
        return "weapon"
    if armour:
        return "armour"
    return "life"


def is_fatal(destreza: int, rasgos_sum: int, damage: int) -> bool:
    """No split leaves every Rasgo above 0."""
    return damage > 0 and (destreza == 1 or damage > rasgos_sum - 3)
