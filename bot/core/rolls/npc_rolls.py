"""A roll that the narrator makes as an NPC: how it is read, and who sees what of it."""

from dataclasses import replace
from typing import Any

from bot.core.play import CheckRequest, Npc, NpcRoll, Visibility, table_game
from bot.core.rolls.parser import read_among
from bot.core.rolls.secrets import PendingRoll, hide, require_audience
from bot.core.state import Context
from bot.core.ui import Reply, T, refuse


def read_npc_check(ctx: Context, npc: Npc[Any], typed: str) -> CheckRequest:
    game = table_game(ctx)
    assert game.npcs is not None
    call = read_among(ctx.caller.language, game, typed, game.npcs.checks(ctx, npc.entry), game.npcs.vocabulary)
    if game.spends_in(call):
        raise refuse("npc-spends-nothing", name=npc.name)
    return call


def show_npc_roll(ctx: Context, npc: Npc[Any], roll: NpcRoll, visibility: Visibility = "public") -> Reply:
    """Show what the table may see of an NPC's roll. An unmet NPC's is private, or the command would name it."""
    require_audience(ctx, visibility)
    whole = replace(roll.whole, author=npc.name)
    shown = whole
    if not npc.known:
        shown = replace(roll.outline, author=T("npc-someone"))
    elif not npc.in_view:
        shown = replace(roll.outline, author=npc.name)
    if npc.known and visibility == "public":
        reply = Reply([shown])
        if shown is not whole:
            reply.then.append(Reply([whole], private=True))
        return reply
    held = replace(shown, lines=[shown.author, *shown.lines])  # a held roll has no author but a sheet
    reply = hide(ctx, PendingRoll.of(held, None, []), "private", ctx.user)
    reply.cards = [whole]
    return reply
