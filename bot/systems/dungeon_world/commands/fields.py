"""What `/sheet edit` can change."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from bot.core import limits
from bot.core.play import NumberField, TextField
from bot.core.state import Context
from bot.core.ui import T, Text, is_called, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.classes import OTHER_CLASS, ClassEntry, ClassOption
from bot.systems.dungeon_world.content.terms import FIGURE, MOST_HP, STATS
from bot.systems.dungeon_world.model.body import TOP_LEVEL
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import DICE, MOST_XP, TOP_SCORE, Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.rules.healing import heal
from bot.systems.dungeon_world.rules.tags import read_extra_dice
from bot.systems.dungeon_world.rules.traits import detail_label, detail_text, details_asked, looks_of, set_detail


def _set_hp(ctx: Context, sheet: Character, hp: int) -> None:
    """Sets the PG as damage or healing would. Raising them is also the way to correct a death."""
    if hp != sheet.hp:
        member = Member(sheet)
        lines = health.hurt(ctx, member, sheet.hp - hp) if hp < sheet.hp else heal(sheet, hp - sheet.hp)
        ctx.tell(*lines[1:])
        party.sweep(ctx)


def _set_max_hp(sheet: Character, most: int) -> None:
    sheet.base_hp += most - sheet.max_hp
    sheet.hp = min(sheet.hp, most)


def _set_die(sheet: Character, typed: str) -> None:
    sides = typed.lower().removeprefix("1d").removeprefix("d").strip()
    if sides not in map(str, DICE):
        raise refuse("dw-bad-die", typed=typed[:40])
    sheet.damage_die = int(sides)  # type: ignore[assignment]


def _set_extra_dice(sheet: Character, typed: str) -> None:
    sheet.damage_dice = read_extra_dice(typed, sheet)


def _detail(sheet: Character, key: str, options: list[str]) -> TextField:
    def change(typed: str) -> None:
        name = labels.read_name(typed) if typed else ""
        set_detail(sheet.details, key, labels.id_or_words(name, options, partial(detail_text, sheet, key)))

    return TextField(detail_label(sheet, key), detail_text(sheet, key, sheet.details.get(key, "")), change)


def _set_class(sheet: Character, typed: str) -> None:
    """Changes the class, but none of the figures. Naming the same class again takes the library's latest version."""
    key = labels.class_named(labels.read_name(typed), sheet.catalogue)
    rule = sheet.catalogue(ClassEntry).get(key)
    if rule and rule.compendium:
        raise refuse("dw-class.not-a-base", name=rule.name)
    if rule:
        sheet.adopt(rule)
    elif not is_called(key, sheet.class_name):
        sheet.character_class, sheet.own_class = key, None


def _identity(sheet: Character, field: str, title: Text, options: Iterable[ClassOption]) -> TextField:
    """Makes the field for the race or the alignment, which takes a listed one or the player's own words."""
    names = {option.id: option.label(sheet.with_copies, field) for option in options}

    def change(typed: str) -> None:
        setattr(sheet, field, labels.id_or_words(labels.read_name(typed), names, names.__getitem__))
        if sheet.own_class:
            sheet.adopt(sheet.own_class)  # so that the sheet carries the move of its new race

    now = getattr(sheet, field)
    return TextField(title, names.get(now, now), change)


def editable(ctx: Context, sheet: Character) -> list[NumberField | TextField]:
    extra_dice = TextField(T("dw-damage-dice"), sheet.damage_dice, partial(_set_extra_dice, sheet))
    constitution, companion = sheet.scores["con"], sheet.companion
    return [
        NumberField(T("dw-hp"), sheet.hp, partial(_set_hp, ctx, sheet), 0, sheet.max_hp, clamps=True),
        NumberField.stored(T("dw-xp"), sheet, "xp", 0, MOST_XP),
        NumberField.stored(T("dw-coins"), sheet, "coins", 0, limits.MONEY),
        NumberField.stored(T("dw-luck"), sheet, "luck", -FIGURE, FIGURE),
        NumberField.stored(T("dw-cover"), sheet, "cover", 0, FIGURE, clamps=True),
        *(NumberField(labels.score(s), sheet.scores[s], partial(sheet.set_score, s), 1, TOP_SCORE) for s in STATS),
        NumberField.stored(T("dw-level"), sheet, "level", 1, TOP_LEVEL),
        NumberField(
            T("dw-max-hp"), sheet.max_hp, partial(_set_max_hp, sheet), constitution + 1, constitution + MOST_HP
        ),
        NumberField.stored(T("dw-natural-armor"), sheet, "natural_armor", 0, FIGURE),
        TextField(T("dw-damage-die"), f"d{sheet.damage_die}", partial(_set_die, sheet)),
        replace(NumberField.stored(T("dw-damage-bonus"), sheet, "damage_bonus", -FIGURE, FIGURE), dice=extra_dice),
        extra_dice,
        NumberField.stored(T("dw-base-load"), sheet, "base_load", 0, FIGURE),
        NumberField.stored(T("dw-scars"), sheet, "visible_scars", 0, FIGURE),
        TextField(T("dw-group-class"), sheet.class_name, partial(_set_class, sheet)),
        _identity(sheet, "race", sheet.rule.origin_title, (*OTHER_CLASS.origins, *sheet.rule.origins)),
        _identity(sheet, "alignment", sheet.rule.goal_title, (*OTHER_CLASS.goals, *sheet.rule.goals)),
        *(
            NumberField.stored(T(f"dw-companion-{key}"), companion, key, 0, FIGURE)
            for key in (companion.model_dump() if companion else ())
        ),
        *(_detail(sheet, *each) for each in (looks_of(sheet) | details_asked(sheet)).items()),
        NumberField(T("dw-armor"), sheet.armor()),
        NumberField(T("dw-load"), sheet.load),
    ]
