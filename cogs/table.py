"""/table."""

from discord import Interaction, User, app_commands
from discord.ext import commands

from bot.discord_io.calls import act, completes
from bot.discord_io.options import CHARACTER_LIST, SYSTEMS
from bot.features.rolls import requests, roll_suggestions
from bot.features.tables import overview, passing_time, rule_suggestions, table_rules, table_setup
from bot.i18n import Language


class Table(commands.GroupCog, group_name="table"):
    @app_commands.command()
    @app_commands.choices(system=SYSTEMS)
    @app_commands.rename(no_gm="no-gm")
    async def setup(
        self,
        interaction: Interaction,
        gm: User | None = None,
        language: Language | None = None,
        system: str | None = None,
        no_gm: bool = False,
    ) -> None:
        await act(
            interaction,
            table_setup.setup,
            gm.id if gm else None,
            no_gm,
            language,
            system,
            gm_is_bot=bool(gm and gm.bot),
        )

    @app_commands.command()
    @app_commands.autocomplete(rule=completes(rule_suggestions.names), value=completes(rule_suggestions.values))
    async def rules(self, interaction: Interaction, rule: str | None = None, value: str | None = None) -> None:
        await act(interaction, table_rules.rules, rule, value)

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        await act(interaction, overview.status)

    @app_commands.command()
    async def party(self, interaction: Interaction) -> None:
        await act(interaction, overview.party)

    @app_commands.command()
    @app_commands.autocomplete(what=completes(roll_suggestions.requested_rolls), characters=CHARACTER_LIST)
    async def ask(
        self, interaction: Interaction, what: str, characters: str | None = None, blind: bool = False
    ) -> None:
        await act(interaction, requests.ask, what, characters, blind)

    @app_commands.command()
    async def time(self, interaction: Interaction, span: str, calm: bool = True) -> None:
        await act(interaction, passing_time.time, span, calm)
