"""/dw."""

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.core.state import Context
from bot.core.ui import Reply
from bot.discord_io.calls import act, autocomplete, completes
from bot.discord_io.options import CHARACTER, CHARACTER_LIST, TABLE_CHARACTER
from bot.features.sheets import belongings
from bot.systems.dungeon_world.commands import bonds, followers, moves, targets
from bot.systems.dungeon_world.content.terms import FollowerClass, Height, HirelingCost, Settlement
from bot.systems.dungeon_world.play import advances, downtime, sessions
from bot.systems.dungeon_world.play.fight import treasure
from bot.systems.dungeon_world.play.gm_screen import screen
from bot.systems.dungeon_world.play.moves import cover, falls, holds
from bot.systems.dungeon_world.play.spells import preparing

FOLLOWER = completes(followers.follower_names)
MENTOR = completes(followers.mentor_names)


def _follower_item(ctx: Context, follower: str, verb: followers.ItemVerb, name: str, quantity: int) -> Reply:
    return belongings.carry_out(followers.inventory_of(ctx, follower), verb, " ".join(name.split()), quantity)


class DungeonWorld(commands.GroupCog, group_name="dw"):
    follower = app_commands.Group(name="follower", description="…")

    @app_commands.command()
    @autocomplete(who=completes(targets.anyone))
    async def damage(
        self, interaction: Interaction, amount: str, who: str | None = None, tag: str | None = None
    ) -> None:
        await act(interaction, targets.damage, amount, who, tag)

    @app_commands.command()
    @autocomplete(who=completes(targets.patients))
    async def heal(self, interaction: Interaction, amount: str, who: str | None = None) -> None:
        await act(interaction, targets.heal, amount, who)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def strike(
        self, interaction: Interaction, ranged: bool = False, extra: str | None = None, character: str | None = None
    ) -> None:
        await act(interaction, targets.strike, ranged, extra, character)

    @app_commands.command()
    @autocomplete(who=completes(targets.members))
    async def fall(
        self, interaction: Interaction, height: Height, surface: falls.Surface = "plain", who: str | None = None
    ) -> None:
        await act(interaction, targets.fall, height, surface, who)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def cover(self, interaction: Interaction, end: bool = False, character: str | None = None) -> None:
        await act(interaction, cover.command, end, character)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def hold(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, holds.command, character)

    @app_commands.command()
    @autocomplete(applies=completes(targets.scope_names), who=completes(targets.characters))
    async def modifier(
        self,
        interaction: Interaction,
        value: str,
        name: str | None = None,
        ongoing: bool = False,
        applies: str | None = None,
        conditional: bool = False,
        who: str | None = None,
    ) -> None:
        await act(interaction, targets.modifier, value, name, ongoing, applies, conditional, who)

    @app_commands.command()
    @autocomplete(name=completes(targets.condition_names), who=completes(targets.anyone))
    async def condition(self, interaction: Interaction, name: str, who: str | None = None) -> None:
        await act(interaction, targets.condition, name, who)

    @app_commands.command()
    @autocomplete(name=completes(targets.removable_names), who=completes(targets.anyone))
    async def clear(self, interaction: Interaction, name: str, who: str | None = None) -> None:
        await act(interaction, targets.clear, name, who)

    @app_commands.command()
    @autocomplete(to=TABLE_CHARACTER, text=completes(bonds.bond_texts), character=CHARACTER)
    async def bond(
        self, interaction: Interaction, to: str, text: str | None = None, character: str | None = None
    ) -> None:
        await act(interaction, bonds.bond, to, text, character)

    @app_commands.command()
    @autocomplete(name=completes(moves.move_names), character=CHARACTER)
    async def move(
        self, interaction: Interaction, name: str | None = None, table: bool = False, character: str | None = None
    ) -> None:
        await act(interaction, moves.move_command, name, table, character)

    @app_commands.command()
    @autocomplete(name=completes(moves.spell_names), character=CHARACTER)
    async def spell(
        self, interaction: Interaction, name: str | None = None, table: bool = False, character: str | None = None
    ) -> None:
        await act(interaction, moves.spell_command, name, table, character)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def prepare(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, preparing.command, character)

    @app_commands.command()
    @autocomplete(characters=CHARACTER_LIST)
    async def camp(
        self, interaction: Interaction, hours: Range[int, 1, 24] = downtime.NIGHT, characters: str | None = None
    ) -> None:
        await act(interaction, downtime.camp, hours, characters)

    @app_commands.command()
    @autocomplete(characters=CHARACTER_LIST)
    async def recover(
        self,
        interaction: Interaction,
        days: Range[int, 1, 360] = 1,
        healer: bool = False,
        characters: str | None = None,
    ) -> None:
        await act(interaction, downtime.recover, days, healer, characters)

    @app_commands.command()
    @autocomplete(characters=CHARACTER_LIST)
    async def journey(
        self, interaction: Interaction, rations: Range[int, 1, 99], characters: str | None = None
    ) -> None:
        await act(interaction, downtime.begin_journey, rations, characters)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def level(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, advances.level_command, character)

    @app_commands.command()
    async def session(self, interaction: Interaction) -> None:
        await act(interaction, sessions.begin)

    @app_commands.command()
    async def gm(self, interaction: Interaction) -> None:
        await act(interaction, screen.command)

    @app_commands.command()
    @autocomplete(monster=completes(treasure.names))
    async def treasure(
        self,
        interaction: Interaction,
        monster: str,
        hoarder: bool = False,
        far: bool = False,
        lord: bool = False,
        ancient: bool = False,
    ) -> None:
        await act(interaction, treasure.command, monster, hoarder, far, lord, ancient)

    @follower.command(name="add")
    @autocomplete(mentor=MENTOR)
    async def follower_add(
        self,
        interaction: Interaction,
        name: str,
        kind: FollowerClass,
        level: Range[int, 0, 10] = 1,
        mentor: str | None = None,
    ) -> None:
        await act(interaction, followers.add, name, kind, level, mentor)

    @follower.command(name="hire")
    @autocomplete(employer=TABLE_CHARACTER)
    async def follower_hire(
        self,
        interaction: Interaction,
        name: str,
        skills: str,
        cost: HirelingCost,
        origin: Settlement,
        loyalty: Range[int, -3, 9] = 0,
        employer: str | None = None,
    ) -> None:
        await act(interaction, followers.hire, name, skills, cost, origin, loyalty, employer)

    @follower.command(name="show")
    @autocomplete(follower=FOLLOWER)
    async def follower_show(self, interaction: Interaction, follower: str | None = None) -> None:
        await act(interaction, followers.show, follower)

    @follower.command(name="mentor")
    @autocomplete(follower=FOLLOWER, mentor=MENTOR)
    async def follower_mentor(self, interaction: Interaction, follower: str, mentor: str | None = None) -> None:
        await act(interaction, followers.choose_mentor, follower, mentor)

    @follower.command(name="item")
    @autocomplete(follower=FOLLOWER, item=completes(followers.item_names))
    async def follower_item(
        self,
        interaction: Interaction,
        follower: str,
        action: followers.ItemVerb,
        item: str,
        quantity: Range[int, 1, 999] = 1,
    ) -> None:
        await act(interaction, _follower_item, follower, action, item, quantity)
