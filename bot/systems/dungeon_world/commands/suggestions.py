"""What the options of `/dw` offer while they are typed."""

from bot.core.state import Context, seats
from bot.core.ui import Filled, Suggestion, Text, among
from bot.systems.dungeon_world.commands import aim, conditions
from bot.systems.dungeon_world.commands.move_editor import learnable
from bot.systems.dungeon_world.content.catalogue import ITEMS
from bot.systems.dungeon_world.creation.class_choices import suggested_bonds
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.followers import roster


def follower_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    return among(typed, [member.name for member in roster.everyone(ctx)])


def condition_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    return among(typed, [each.label for each in conditions.conditions()])


def removable(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    targets = [each.value for each in aim.named(ctx, filled.get("who")) if each.sheet or ctx.narrates]
    return among(typed, [each.label for target in targets for each in conditions.removable(target)])


def scopes(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    sheets = [each.sheet for each in aim.named(ctx, filled.get("who")) if isinstance(each.sheet, Character)]
    return among(typed, [each.label for sheet in sheets for each in conditions.scopes(ctx, sheet)])


def move_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    sheet = seats.named_or_active(ctx, Character, filled.get("character"))
    names: list[Text] = [each.move.name for each in places.available(ctx, sheet)]
    if sheet:
        names += [each.label for each in learnable(sheet)]
    return among(typed, names)


def mentors(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    typed_level = filled.get("level", "1")
    level = 0
    if "follower" in filled:
        _, follower = roster.look_up(ctx, filled["follower"])
        level = follower.level
    elif typed_level.isdecimal():
        level = int(typed_level)
    return among(typed, [sheet.name for sheet in roster.mentors(ctx, level)])


def follower_items(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    if filled.get("action", "add") == "add":
        return among(typed, [entry.label for entry in ITEMS])
    _, follower = roster.look_up(ctx, filled.get("follower"))
    return among(typed, [item.label for item in follower.items])


def bond_texts(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    sheet = seats.look_up(ctx, Character, filled.get("character"))
    listed = suggested_bonds(sheet.character_class, filled.get("to", "…"))
    return among(typed, [each.label for each in listed])
