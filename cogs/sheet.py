"""/sheet."""

from functools import partial

from discord import Attachment, Interaction, User, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.core import limits
from bot.core.state import Caller
from bot.discord_io.calls import act, act_on_database, autocomplete, completes, completes_from_log, serve_transfer
from bot.discord_io.options import CHARACTER, SYSTEMS
from bot.engine.engine import Engine
from bot.engine.messages import Message
from bot.features.sheets import (
    characters,
    deleting,
    editing,
    from_paper,
    giving,
    item_suggestions,
    items,
    moving,
    notes,
    sheet_suggestions,
    transfer,
)

ANY_CHARACTER = completes(sheet_suggestions.any_characters)
CARRIED = completes(item_suggestions.carried)
HOLDER = completes(item_suggestions.own_holders)
Quantity = Range[int, 1, limits.QUANTITY]


class Sheet(commands.GroupCog, group_name="sheet"):
    item = app_commands.Group(name="item", description="…")

    @app_commands.command()
    @app_commands.choices(system=SYSTEMS)
    async def new(
        self, interaction: Interaction, system: str | None = None, name: str | None = None, quick: bool = False
    ) -> None:
        await act(interaction, characters.new, system, name, quick)

    @app_commands.command()
    @autocomplete(character=ANY_CHARACTER)
    async def show(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, characters.show, character)

    @app_commands.command(name="list")
    async def show_all(self, interaction: Interaction) -> None:
        await act(interaction, characters.show_all)

    @app_commands.command()
    @autocomplete(character=completes(sheet_suggestions.own_characters))
    async def use(self, interaction: Interaction, character: str | None = None) -> None:
        await act_on_database(interaction, moving.use, character)

    @app_commands.command()
    @autocomplete(field=completes(sheet_suggestions.fields), character=CHARACTER)
    async def edit(self, interaction: Interaction, field: str, value: str, character: str | None = None) -> None:
        await act(interaction, editing.edit, field, value, character)

    @app_commands.command()
    @autocomplete(name=completes(sheet_suggestions.counters), character=CHARACTER)
    async def counter(
        self,
        interaction: Interaction,
        name: str,
        value: str | None = None,
        max: Range[int, 0, limits.COUNTER] | None = None,  # noqa: A002 (the option has this name)
        character: str | None = None,
    ) -> None:
        await act(interaction, editing.counter, name, value, max, character)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def note(
        self,
        interaction: Interaction,
        text: str | None = None,
        remove: Range[int, 1, 999] | None = None,
        character: str | None = None,
        secret: notes.Secrecy | None = None,
        group: bool = False,
    ) -> None:
        if group:
            await act(interaction, notes.group_note, text, remove, bool(secret or character))
        else:
            await act(interaction, notes.note, text, remove, secret, character)

    @app_commands.command()
    @autocomplete(character=completes(sheet_suggestions.own_characters))
    async def delete(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, deleting.delete, character)

    @app_commands.command()
    @autocomplete(character=completes_from_log(deleting.suggest_deleted))
    async def restore(self, interaction: Interaction, character: str) -> None:
        await act_on_database(interaction, deleting.restore, character)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def give(self, interaction: Interaction, player: User, character: str | None = None) -> None:
        await act(interaction, giving.give, player.id, character, is_bot=player.bot)

    @app_commands.command()
    @autocomplete(character=ANY_CHARACTER)
    async def export(self, interaction: Interaction, character: str | None = None) -> None:
        export = partial(transfer.export, character=character)
        await serve_transfer(interaction, lambda engine, caller: engine.act(caller, export))

    @app_commands.command(name="import")
    async def import_sheet(self, interaction: Interaction, file: Attachment | None = None) -> None:
        if file is None:
            await act(interaction, from_paper.ask_for_text)
            return

        async def download_and_import(engine: Engine, caller: Caller) -> list[Message]:
            transfer.require_size(file.size)
            content = await file.read()  # before the lock is taken
            return await engine.act(caller, lambda ctx, _: from_paper.import_file(ctx, content, file.filename))

        await serve_transfer(interaction, download_and_import)

    @item.command(name="add")
    @autocomplete(name=completes(item_suggestions.known), character=HOLDER)
    async def add_item(
        self, interaction: Interaction, name: str, quantity: Quantity = 1, character: str | None = None
    ) -> None:
        await act(interaction, items.item, "add", name, quantity, character)

    @item.command(name="buy")
    @autocomplete(name=completes(item_suggestions.on_sale), character=HOLDER)
    async def buy_item(
        self, interaction: Interaction, name: str, quantity: Quantity = 1, character: str | None = None
    ) -> None:
        await act(interaction, items.item, "buy", name, quantity, character)

    @item.command(name="sell")
    @autocomplete(name=CARRIED, character=HOLDER)
    async def sell_item(
        self,
        interaction: Interaction,
        name: str,
        price: str | None = None,
        quantity: Quantity = 1,
        character: str | None = None,
    ) -> None:
        await act(interaction, items.item, "sell", name, quantity, character, items.Deal(price=price))

    @item.command(name="give")
    @autocomplete(name=completes(item_suggestions.to_give), to=completes(item_suggestions.receivers), character=HOLDER)
    async def give_item(
        self,
        interaction: Interaction,
        name: str,
        to: str,
        quantity: Range[int, 1, limits.MONEY] = 1,
        character: str | None = None,
        split: bool | None = None,
    ) -> None:
        await act(interaction, items.item, "give", name, quantity, character, items.Deal(to=to, split=split))

    @item.command(name="remove")
    @autocomplete(name=CARRIED, character=HOLDER)
    async def remove_item(
        self, interaction: Interaction, name: str, quantity: Quantity = 1, character: str | None = None
    ) -> None:
        await act(interaction, items.item, "remove", name, quantity, character)

    @item.command(name="use")
    @autocomplete(name=CARRIED, character=HOLDER)
    async def use_item(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        await act(interaction, items.item, "use", name, 1, character)

    @item.command(name="edit")
    @autocomplete(name=CARRIED, character=HOLDER)
    async def edit_item(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        await act(interaction, items.item, "edit", name, 1, character)
