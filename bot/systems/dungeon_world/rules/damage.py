"""What a character's blow adds up to, and how much of a blow gets through."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.ui import T, Text
from bot.systems.dungeon_world.content.effects import ExtraDamage, WeaponTags
from bot.systems.dungeon_world.model.damage import Damage
from bot.systems.dungeon_world.model.fight import Foe
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules import spells

HARMFUL_TAGS = ("messy", "forceful", "stun", "ignores_armor")  # those of a weapon that its damage carries
MOST_CONDITIONS = 4  # for armour, whose buttons share a message with the defenders'


@dataclass(frozen=True)
class DamageBonus:
    label: Text
    value: int = 0
    die: int = 0
    key: str = ""  # one that is the player's call has one
    modifier: int | None = None  # a forward that it uses up
    spell: int | None = None  # an ongoing one that it ends


def _bonuses(sheet: Character, how: str) -> list[DamageBonus]:
    found = []
    for held in sheet.effects(ExtraDamage):
        if held.effect.attack in (None, how):
            key = held.key if held.effect.when else ""
            found.append(DamageBonus(held.label, held.effect.value, held.effect.die or 0, key))
    for modifier in sheet.modifiers:
        if "damage" in modifier.applies:
            key = f"m{modifier.id}" if modifier.conditional else ""
            spent = None if modifier.ongoing else modifier.id
            found.append(DamageBonus(modifier.label, modifier.value, modifier.die, key, spent))
    for kept in spells.augmenting(sheet):
        label = T("dw-spells.augment", spell=kept.entry.label)
        found.append(DamageBonus(label, kept.entry.level, key=f"s{kept.id}", spell=kept.id))
    found += [DamageBonus(each.name, each.rank, key=f"f{each.id}") for each in sheet.helpers("warrior")]
    if sheet.companion and sheet.companion.ferocity:
        found.append(DamageBonus(T("dw-animal"), sheet.companion.ferocity, key="companion"))
    return found


def optional_bonuses(sheet: Character, how: str) -> list[DamageBonus]:
    return [bonus for bonus in _bonuses(sheet, how) if bonus.key]


def counted_bonuses(sheet: Character, how: str, weapon: Item | None, chosen: Sequence[str]) -> list[DamageBonus]:
    found = [DamageBonus(T("dw-damage-bonus"), sheet.damage_bonus)]
    if weapon:
        found.append(DamageBonus(weapon.label, weapon.damage))
    found += [bonus for bonus in _bonuses(sheet, how) if not bonus.key]
    found += [bonus for bonus in optional_bonuses(sheet, how) if bonus.key in chosen]
    return found


def blow(sheet: Character, weapon: Item | None, extra: str, bonuses: Sequence[DamageBonus]) -> Damage:
    die: int = sheet.damage_die
    if weapon and weapon.entry and sheet.suits(weapon):
        die = max(die, weapon.entry.damage_die)
    formula = f"1d{die}{sheet.damage_dice}{extra}{sheet.weakening}"
    formula += "".join(f"+1d{bonus.die}" for bonus in bonuses if bonus.die)
    flat = sum(bonus.value for bonus in bonuses)
    if flat:
        formula += f"{flat:+}"
    if weapon is None:
        return Damage(formula=formula)
    tags = [tag for held in sheet.effects(WeaponTags) for tag in held.effect.tags]
    tags += [tag for tag in HARMFUL_TAGS if weapon.has(tag)]
    return Damage(formula=formula, piercing=weapon.piercing, tags=list(dict.fromkeys(tags)))


def taken_by_foe(foe: Foe, damage: Damage, total: int) -> int:
    if foe.unrated:
        return 0
    return min(foe.hp, max(0, total - damage.armor_left(foe.armor)))


def halved(total: int) -> int:
    """Rounded in the victim's favour."""
    return total // 2


def of_several(damage: Damage, attackers: int) -> Damage:
    """The leader's, with 1 more for each other attacker."""
    if attackers == 1:
        return damage
    return damage.model_copy(update={"formula": f"{damage.formula}+{attackers - 1}"})


def optional_armor(sheet: Character) -> dict[str, tuple[Text, int]]:
    """The armour that its player may call on against one hit, each with its name."""
    found: dict[str, tuple[Text, int]] = {}
    for protector in sheet.helpers("protector"):
        found[str(protector.id)] = (protector.name, protector.rank)
    if sheet.companion and sheet.companion.armor:
        found["companion"] = (T("dw-animal"), sheet.companion.armor)
    conditional = [held for held in sheet.armor_effects() if held.effect.when]
    for held in conditional[:MOST_CONDITIONS]:
        found[held.key] = (held.label, held.effect.value)
    return found
