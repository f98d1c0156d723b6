"""Options that may name an NPC of the library."""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, ParamSpec

from discord import Interaction

from bot.core.play import Npc, Parts
from bot.core.state import Context
from bot.core.ui import Filled, Reply, Suggestion
from bot.discord_io.calls import Completer, Suggest, act_on_database, completes_from_log
from bot.features.library import finding_npcs
from bot.features.sheets import sheet_suggestions
from bot.store.database import Connection

P = ParamSpec("P")


def with_npcs(suggest: Suggest) -> Completer:
    """Those suggestions and then, for a narrator, the library's foes. What was typed, if it is offered, stays last."""

    async def both(ctx: Context, connection: Connection, typed: str, filled: Filled) -> Iterable[Suggestion]:
        found = [*suggest(ctx, typed, filled), *await finding_npcs.suggest(ctx, connection, typed)]
        return sorted(found, key=lambda each: each.value == typed)

    return completes_from_log(both)


def completes_for_npc(suggest: Callable[[Context, Npc[Any], str], Iterable[Suggestion]], usual: Suggest) -> Completer:
    """For an option that depends on whether `character` names an NPC."""

    async def either(ctx: Context, connection: Connection, typed: str, filled: Filled) -> Iterable[Suggestion]:
        npc = await finding_npcs.acting(ctx, connection, filled.get("character", ""))
        if npc:
            return suggest(ctx, npc, typed)
        return usual(ctx, typed, filled)

    return completes_from_log(either)


CHARACTER_OR_NPC = with_npcs(sheet_suggestions.characters)


async def act_with_npcs(
    interaction: Interaction,
    acting: str | None,
    facing: str | None,
    action: Callable[Concatenate[Context, Parts, P], Reply],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    async def run(ctx: Context, connection: Connection) -> Reply:
        actor = await finding_npcs.acting(ctx, connection, acting or "")
        rival = await finding_npcs.facing(ctx, connection, facing or "")
        return action(ctx, Parts(actor, rival), *args, **kwargs)

    await act_on_database(interaction, run)
