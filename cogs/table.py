"""/table."""

from discord import Attachment, Interaction, User, app_commands
from discord.ext import commands

from bot.core.state import Caller
from bot.discord_io.calls import act, act_on_database, autocomplete, completes, completes_from_log, serve_transfer
from bot.discord_io.options import CHARACTER, CHARACTER_LIST, CHECK, SYSTEMS, TABLE_CHARACTER
from bot.engine.engine import Engine
from bot.engine.messages import Message
from bot.features.by_post import post_requests, setting
from bot.features.campaigns import exporting, importing
from bot.features.rolls import requests, unknown_rolls
from bot.features.tables import dating, links, members, new_campaign, nominations, overview, passing_time, table_rules
from bot.i18n import Language


class Table(commands.GroupCog, group_name="table"):
    @app_commands.command()
    @app_commands.choices(system=SYSTEMS)
    @app_commands.rename(no_gm="no-gm", co_gm="co-gm")
    async def setup(
        self,
        interaction: Interaction,
        gm: User | None = None,
        language: Language | None = None,
        system: str | None = None,
        no_gm: bool = False,
        co_gm: User | None = None,
    ) -> None:
        gm_id, co_gm_id = gm.id if gm else None, co_gm.id if co_gm else None
        bot = any(user and user.bot for user in (gm, co_gm))
        await act_on_database(interaction, nominations.setup, gm_id, no_gm, language, system, co_gm_id, names_a_bot=bot)

    @app_commands.command()
    async def invite(self, interaction: Interaction, player: User) -> None:
        await act_on_database(interaction, members.invite, player.id, is_bot=player.bot)

    @app_commands.command()
    @autocomplete(character=TABLE_CHARACTER)
    async def remove(self, interaction: Interaction, player: User | None = None, character: str | None = None) -> None:
        await act_on_database(interaction, members.remove, player.id if player else None, character)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def away(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, members.away, character)

    @app_commands.command()
    @autocomplete(table=completes_from_log(links.suggest_tables))
    async def link(self, interaction: Interaction, table: str | None = None, private: bool = True) -> None:
        await act_on_database(interaction, links.link, table, private)

    @app_commands.command()
    async def unlink(self, interaction: Interaction) -> None:
        await act(interaction, links.unlink)

    @app_commands.command()
    async def new(self, interaction: Interaction) -> None:
        await act(interaction, new_campaign.ask)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        await serve_transfer(interaction, lambda engine, caller: engine.look(caller, exporting.export))

    @app_commands.command(name="import")
    async def import_campaign(self, interaction: Interaction, file: Attachment) -> None:
        async def download_and_import(engine: Engine, caller: Caller) -> list[Message]:
            table_id = await importing.require_ready(engine, caller, file.size)
            return await importing.import_campaign(engine, caller, table_id, await file.read())

        await serve_transfer(interaction, download_and_import)

    @app_commands.command()
    @autocomplete(rule=completes(table_rules.suggest_rules), value=completes(table_rules.suggest_values))
    async def rules(self, interaction: Interaction, rule: str | None = None, value: str | None = None) -> None:
        await act(interaction, table_rules.rules, rule, value)

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        await act(interaction, overview.status)

    @app_commands.command()
    async def party(self, interaction: Interaction) -> None:
        await act(interaction, overview.party)

    @app_commands.command()
    @autocomplete(what=CHECK, characters=CHARACTER_LIST)
    async def ask(
        self,
        interaction: Interaction,
        what: str,
        characters: str | None = None,
        blind: bool = False,
        secret: bool = False,
        post: bool = False,
    ) -> None:
        if post:
            await act(interaction, post_requests.ask, what, characters, hidden=blind or secret)
        elif secret:
            await act(interaction, unknown_rolls.roll, what, characters)
        else:
            await act(interaction, requests.ask, what, characters, blind)

    @app_commands.command()
    async def time(self, interaction: Interaction, span: str, calm: bool = True) -> None:
        await act(interaction, passing_time.time, span, calm)

    @app_commands.command()
    async def date(self, interaction: Interaction, date: str | None = None) -> None:
        await act(interaction, dating.set_date, date)

    @app_commands.command()
    async def remind(self, interaction: Interaction, after: str | None = None, mute: bool | None = None) -> None:
        await act(interaction, setting.remind, after, mute)

    @app_commands.command()
    @autocomplete(what=completes_from_log(setting.suggest_matters))
    async def deadline(self, interaction: Interaction, span: str, what: str | None = None) -> None:
        await act_on_database(interaction, setting.deadline, span, what)
