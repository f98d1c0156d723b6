"""What one attack does, as plain figures. The fight and the odds of a duel both use these."""

from typing import Literal, TypeAlias

from bot.systems.aquelarre.model.foes import Body

Loss: TypeAlias = Literal["shield", "weapon", "armour", "life"]


def damage_dealt(face: int, multiplier: int | None) -> int:
    """The attack die is the damage. With no weapon (None) it is halved, rounding up."""
    return face * multiplier if multiplier else (face + 1) // 2


def foe_damage(foe: Body, face: int) -> int:
    return damage_dealt(face, None if foe.arms == "fists" else 1) * foe.multiplier


def disarmed(foe: Body) -> Body:
    if foe.arms != "armed":
        return foe
    return foe._replace(spare=False) if foe.spare else foe._replace(arms="fists", multiplier=1)


def wounded(foe: Body, damage: int) -> Body:
    return foe._replace(
        destreza=foe.destreza - 1, resistencia=max(0, foe.resistencia - max(0, damage - foe.protection))
    )


def after_a_one(foe: Body) -> Body:
    """A 1 in melee breaks the foe's weapon, or kills a foe that has none."""
    return disarmed(foe) if foe.arms == "armed" or foe.immune else foe._replace(resistencia=0)


def lost_to_a_one(*, shield: bool, weapon: bool, armour: bool) -> Loss:
    """A foe's 1 takes the first of these that the character has."""
    return "shield" if shield else "weapon" if weapon else "armour" if armour else "life"


def is_fatal(destreza: int, rasgos_sum: int, damage: int) -> bool:
    """No split leaves every Rasgo above 0."""
    return damage > 0 and (destreza == 1 or damage > rasgos_sum - 3)
