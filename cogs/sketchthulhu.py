"""/sketchthulhu."""

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.core.state import Context
from bot.core.ui import Reply
from bot.discord_io.calls import act, autocomplete, completes
from bot.discord_io.options import CHARACTER, CHARACTER_LIST, CHARACTER_OR_NPC, CHECK, TABLE_CHARACTER
from bot.features.library import editing
from bot.systems.sketchthulhu.commands import adventure, group_rolls, health, magic
from bot.systems.sketchthulhu.content import Grade, SpellEntry
from bot.systems.sketchthulhu.model.sheet import Order, Therapy

RIVAL_OR_NPC = completes(group_rolls.rival_names)
SPELL = completes(magic.spells_on_offer)


def _remove_spell(ctx: Context, name: str) -> Reply:
    ctx.require_narrator()
    spell = magic.named(ctx, name)
    if isinstance(spell, SpellEntry):
        return editing.remove(ctx, spell.reference)
    return magic.withdraw(ctx, spell)


class Sketchthulhu(commands.GroupCog, group_name="sketchthulhu"):
    @app_commands.command()
    @autocomplete(what=CHECK)
    async def task(
        self, interaction: Interaction, what: str, goal: Range[int, 1, 999], every: str | None = None
    ) -> None:
        await act(interaction, group_rolls.task, what, goal, every)

    @app_commands.command()
    @autocomplete(what=CHECK, character=CHARACTER)
    async def assist(self, interaction: Interaction, what: str, character: str | None = None) -> None:
        await act(interaction, group_rolls.assist, what, character)

    @app_commands.command()
    @autocomplete(what=CHECK, rival=RIVAL_OR_NPC, against=CHECK, character=CHARACTER_OR_NPC)
    async def opposed(
        self,
        interaction: Interaction,
        what: str,
        rival: str,
        against: str | None = None,
        goal: Range[int, 1, 999] | None = None,
        character: str | None = None,
        every: str | None = None,
    ) -> None:
        await act(interaction, group_rolls.opposed, what, rival, against, goal, character, every)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def order(self, interaction: Interaction, order: Order, character: str | None = None) -> None:
        await act(interaction, health.set_order, order, character)

    @app_commands.command()
    @autocomplete(target=completes(health.victims))
    async def damage(self, interaction: Interaction, points: str, target: str | None = None) -> None:
        await act(interaction, health.damage, points, target)

    @app_commands.command()
    @autocomplete(target=completes(health.patients))
    async def heal(self, interaction: Interaction, points: str, target: str | None = None) -> None:
        await act(interaction, health.heal, points, target)

    @app_commands.command()
    @autocomplete(patient=TABLE_CHARACTER, character=CHARACTER)
    async def aid(
        self,
        interaction: Interaction,
        patient: str,
        luck: Range[int, 0, 5] = 0,
        difficulty: str = "0",
        character: str | None = None,
    ) -> None:
        await act(interaction, health.aid, patient, luck, difficulty, character)

    @app_commands.command()
    @autocomplete(patient=TABLE_CHARACTER, character=CHARACTER)
    async def care(
        self,
        interaction: Interaction,
        patient: str,
        doctor: Range[int, 1, 99] | None = None,
        stop: bool = False,
        character: str | None = None,
    ) -> None:
        await act(interaction, health.care, patient, doctor, stop, character)

    @app_commands.command()
    @autocomplete(patient=TABLE_CHARACTER)
    async def calm(
        self,
        interaction: Interaction,
        patient: str,
        goal: Range[int, 1, 999],
        difficulty: str = "0",
        every: str | None = None,
    ) -> None:
        await act(interaction, group_rolls.calm, patient, goal, difficulty, every)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def therapy(self, interaction: Interaction, kind: Therapy, character: str | None = None) -> None:
        await act(interaction, health.therapy, kind, character)

    @app_commands.command()
    @autocomplete(characters=CHARACTER_LIST)
    async def reward(self, interaction: Interaction, points: Range[int, 1, 99], characters: str | None = None) -> None:
        await act(interaction, adventure.reward, points, characters)

    @app_commands.command()
    @autocomplete(title=completes(magic.book_titles), language=completes(magic.languages_known), character=CHARACTER)
    async def read(
        self,
        interaction: Interaction,
        title: str,
        grade: Grade | None = None,
        language: str | None = None,
        character: str | None = None,
        time: str | None = None,
    ) -> None:
        await act(interaction, magic.read, title, grade, language, character, time)

    @app_commands.command()
    @autocomplete(spell=SPELL)
    async def spell(self, interaction: Interaction, spell: str | None = None, remove: bool = False) -> None:
        await act(interaction, _remove_spell if remove else magic.define, spell or "")

    @app_commands.command()
    @autocomplete(spell=SPELL, character=CHARACTER)
    async def learn(self, interaction: Interaction, spell: str, character: str | None = None) -> None:
        await act(interaction, magic.learn, spell, character)

    @app_commands.command()
    @autocomplete(
        spell=completes(group_rolls.spells_known), victim=RIVAL_OR_NPC, against=CHECK, character=CHARACTER_OR_NPC
    )
    async def cast(
        self,
        interaction: Interaction,
        spell: str,
        victim: str | None = None,
        against: str | None = None,
        luck: Range[int, 0, 5] = 0,
        difficulty: str = "0",
        character: str | None = None,
    ) -> None:
        await act(interaction, group_rolls.cast, spell, victim, against, luck, difficulty, character)

    @app_commands.command()
    @autocomplete(characters=CHARACTER_LIST)
    async def adventure(
        self, interaction: Interaction, points: Range[int, 0, 999], credit: bool = True, characters: str | None = None
    ) -> None:
        await act(interaction, adventure.end, points, credit, characters)
