"""`/roll` with the library in reach: as an NPC, against a named entry, or on a random table."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import Any

from bot import dice
from bot.core import limits
from bot.core.play import Npc, NpcRoll, Visibility, npcs, table_game
from bot.core.rolls import read_npc_check, show_npc_roll, tidy
from bot.core.state import Context
from bot.core.ui import Filled, Reply, Suggestion, T, among, refuse, require_short
from bot.features.library import finding_npcs, named_in_rolls, random_tables
from bot.features.rolls import macros, roll_command
from bot.features.rolls.free_rolls import free_roll
from bot.store.database import Connection


def roll(
    ctx: Context,
    connection: Connection,
    what: str,
    luck: int,
    spent: Mapping[str, int],
    character: str | None,
    visibility: Visibility,
) -> Reply | Awaitable[Reply]:
    """It waits for the database only if something that was typed may be an entry."""
    usual: Callable[[str], Reply] = partial(
        roll_command.roll, ctx, luck=luck, spent=spent, character=character, visibility=visibility
    )
    spends = bool(luck) or any(spent.values())

    async def with_entries() -> Reply:
        npc = await finding_npcs.acting(ctx, connection, character or "")
        if npc is None:
            return usual(await named_in_rolls.spelt_out(ctx, connection, what))
        if spends:
            raise refuse("npc-spends-nothing", name=npc.name)
        npcs.require_standing(ctx, npc)
        return show_npc_roll(ctx, npc, _roll_as(ctx, npc, what), visibility)

    if finding_npcs.may_act_as(ctx, character or "") or named_in_rolls.places(ctx, what):
        return with_entries()
    if character or spends:
        return usual(what)
    return random_tables.roll_or(ctx, connection, what, visibility, partial(usual, what))


def _roll_as(ctx: Context, npc: Npc[Any], what: str) -> NpcRoll:
    require_short(T("roll-text"), what, limits.WHAT)
    rules = table_game(ctx).npcs
    assert rules is not None
    what = macros.expand(ctx, None, tidy(what))
    if dice.looks_like_dice(what):
        card, _ = free_roll(ctx, None, what)
        return NpcRoll(card, card)  # the narrator typed these figures
    return rules.roll(ctx, npc, read_npc_check(ctx, npc, what))


async def suggest(ctx: Context, connection: Connection, typed: str, filled: Filled) -> Iterable[Suggestion]:
    npc = await finding_npcs.acting(ctx, connection, filled.get("character", ""))
    rules = table_game(ctx).npcs if npc else None
    if npc and rules:
        return [*among(typed, (each.label for each in rules.checks(ctx, npc.entry))), Suggestion(typed)]
    named = await named_in_rolls.suggest(ctx, connection, typed)
    return [*named, *await random_tables.rolls_and_tables(ctx, connection, typed, filled)]
