"""/dw."""

from collections.abc import Callable, Iterable

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.core.state import Context, seats
from bot.core.ui import Filled, Text, among
from bot.discord_io.calls import Completer, act, completes
from bot.discord_io.options import CHARACTER, CHARACTER_LIST, TABLE_CHARACTER
from bot.systems.dungeon_world.commands import bonds, conditions, followers, health, move_editor
from bot.systems.dungeon_world.content.terms import FollowerClass, Height
from bot.systems.dungeon_world.creation import class_choices
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import inventory, party
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.downtime import journeys, levels, rests, sessions, spells
from bot.systems.dungeon_world.play.followers import roster
from bot.systems.dungeon_world.play.moves import cover, falls, holds


def _offering(labels: Callable[[Context, Filled], Iterable[Text]]) -> Completer:
    return completes(lambda ctx, typed, filled: among(typed, labels(ctx, filled)))


def _moves(ctx: Context, filled: Filled) -> list[Text]:
    sheet = seats.named_or_active(ctx, Character, filled.get("character"))
    learnable = move_editor.learnable(sheet) if sheet else []
    return [*(each.move.name for each in places.available(ctx, sheet)), *(each.label for each in learnable)]


def _mentors(ctx: Context, filled: Filled) -> list[Text]:
    typed = filled.get("level", "1")
    level = (
        roster.look_up(ctx, filled["follower"])[1].level if "follower" in filled else int(typed.isdecimal() and typed)
    )
    return [sheet.name for sheet in roster.mentors(ctx, level)]


def _follower_items(ctx: Context, filled: Filled) -> list[Text]:
    if filled.get("action", "add") == "add":
        return inventory.known()
    return [item.label for item in roster.look_up(ctx, filled.get("follower"))[1].items]


def _bonds(ctx: Context, filled: Filled) -> list[Text]:
    sheet = seats.look_up(ctx, Character, filled.get("character"))
    return [each.label for each in class_choices.suggested_bonds(sheet.character_class, filled.get("to", "…"))]


WHO = _offering(lambda ctx, _: (member.name for member in party.members(ctx)))
FOLLOWER = _offering(lambda ctx, _: (member.name for member in roster.everyone(ctx)))
CONDITION = _offering(lambda ctx, _: (each.label for each in conditions.conditions()))
REMOVABLE = _offering(
    lambda ctx, filled: (e.label for e in conditions.removable(party.look_up(ctx, filled.get("who"))))
)
SCOPE = _offering(
    lambda ctx, filled: (e.label for e in conditions.scopes(ctx, party.look_up(ctx, filled.get("who")).sheet))
)


class DungeonWorld(commands.GroupCog, group_name="dw"):
    follower = app_commands.Group(name="follower", description="…")

    @app_commands.command()
    @app_commands.autocomplete(who=WHO)
    async def damage(
        self, interaction: Interaction, amount: str, who: str | None = None, tag: str | None = None
    ) -> None:
        await act(interaction, health.damage, amount, who, tag)

    @app_commands.command()
    @app_commands.autocomplete(who=WHO)
    async def heal(self, interaction: Interaction, amount: str, who: str | None = None) -> None:
        await act(interaction, health.heal_command, amount, who)

    @app_commands.command()
    @app_commands.autocomplete(character=CHARACTER)
    async def strike(
        self, interaction: Interaction, ranged: bool = False, extra: str | None = None, character: str | None = None
    ) -> None:
        await act(interaction, health.deal_command, ranged, extra, character)

    @app_commands.command()
    @app_commands.autocomplete(who=WHO)
    async def fall(
        self, interaction: Interaction, height: Height, surface: falls.Surface = "plain", who: str | None = None
    ) -> None:
        await act(interaction, falls.command, height, surface, who)

    @app_commands.command()
    @app_commands.autocomplete(character=CHARACTER)
    async def cover(self, interaction: Interaction, end: bool = False, character: str | None = None) -> None:
        await act(interaction, cover.command, end, character)

    @app_commands.command()
    @app_commands.autocomplete(character=CHARACTER)
    async def hold(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, holds.command, character)

    @app_commands.command()
    @app_commands.autocomplete(applies=SCOPE, who=WHO)
    async def modifier(
        self,
        interaction: Interaction,
        value: Range[int, -9, 9],
        name: str | None = None,
        ongoing: bool = False,
        applies: str | None = None,
        conditional: bool = False,
        who: str | None = None,
    ) -> None:
        await act(interaction, conditions.modifier, value, name, ongoing, applies, conditional, who)

    @app_commands.command()
    @app_commands.autocomplete(name=CONDITION, who=WHO)
    async def condition(self, interaction: Interaction, name: str, who: str | None = None) -> None:
        await act(interaction, conditions.condition, name, who)

    @app_commands.command()
    @app_commands.autocomplete(name=REMOVABLE, who=WHO)
    async def clear(self, interaction: Interaction, name: str, who: str | None = None) -> None:
        await act(interaction, conditions.clear, name, who)

    @app_commands.command()
    @app_commands.autocomplete(to=TABLE_CHARACTER, text=_offering(_bonds), character=CHARACTER)
    async def bond(
        self, interaction: Interaction, to: str, text: str | None = None, character: str | None = None
    ) -> None:
        await act(interaction, bonds.bond, to, text, character)

    @app_commands.command()
    @app_commands.autocomplete(name=_offering(_moves), character=CHARACTER)
    async def move(
        self, interaction: Interaction, name: str | None = None, table: bool = False, character: str | None = None
    ) -> None:
        await act(interaction, move_editor.command, "main", name, table, character)

    @app_commands.command()
    @app_commands.autocomplete(character=CHARACTER)
    async def spell(
        self, interaction: Interaction, name: str | None = None, table: bool = False, character: str | None = None
    ) -> None:
        await act(interaction, move_editor.command, "spell", name, table, character)

    @app_commands.command()
    @app_commands.autocomplete(character=CHARACTER)
    async def prepare(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, spells.command, character)

    @app_commands.command()
    @app_commands.autocomplete(characters=CHARACTER_LIST)
    async def camp(
        self, interaction: Interaction, hours: Range[int, 1, 24] = rests.NIGHT, characters: str | None = None
    ) -> None:
        await act(interaction, rests.camp, hours, characters)

    @app_commands.command()
    @app_commands.autocomplete(characters=CHARACTER_LIST)
    async def recover(
        self,
        interaction: Interaction,
        days: Range[int, 1, 360] = 1,
        healer: bool = False,
        characters: str | None = None,
    ) -> None:
        await act(interaction, rests.recover, days, healer, characters)

    @app_commands.command()
    @app_commands.autocomplete(characters=CHARACTER_LIST)
    async def journey(
        self, interaction: Interaction, rations: Range[int, 1, 99], characters: str | None = None
    ) -> None:
        await act(interaction, journeys.begin, rations, characters)

    @app_commands.command()
    @app_commands.autocomplete(character=CHARACTER)
    async def level(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, levels.command, character)

    @app_commands.command()
    async def session(self, interaction: Interaction) -> None:
        await act(interaction, sessions.begin)

    @follower.command(name="add")
    @app_commands.autocomplete(mentor=_offering(_mentors))
    async def follower_add(
        self,
        interaction: Interaction,
        name: str,
        kind: FollowerClass,
        level: Range[int, 0, 10] = 1,
        mentor: str | None = None,
    ) -> None:
        await act(interaction, followers.add, name, kind, level, mentor)

    @follower.command(name="show")
    @app_commands.autocomplete(follower=FOLLOWER)
    async def follower_show(self, interaction: Interaction, follower: str | None = None) -> None:
        await act(interaction, followers.show, follower)

    @follower.command(name="mentor")
    @app_commands.autocomplete(follower=FOLLOWER, mentor=_offering(_mentors))
    async def follower_mentor(self, interaction: Interaction, follower: str, mentor: str | None = None) -> None:
        await act(interaction, followers.choose_mentor, follower, mentor)

    @follower.command(name="item")
    @app_commands.autocomplete(follower=FOLLOWER, item=_offering(_follower_items))
    async def follower_item(
        self,
        interaction: Interaction,
        follower: str,
        action: inventory.Verb,
        item: str,
        quantity: Range[int, 1, 999] = 1,
    ) -> None:
        await act(interaction, followers.item, follower, action, item, quantity)
