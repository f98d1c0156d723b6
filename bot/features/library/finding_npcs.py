"""Which NPC an option names. To a player, one that has not been in play is the same as none."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from bot.core.content import Entry
from bot.core.play import GAMES, Npc, NpcRecord, npcs
from bot.core.state import Context, Sheet, seats
from bot.core.ui import Named, Refusal, Suggestion, exactly, match, ranked
from bot.engine.library import Library
from bot.store.database import Connection


def _kinds(ctx: Context) -> list[type[Entry]]:
    game = GAMES.get(ctx.table.system or "")
    if game is None or game.npcs is None:
        return []
    return [game.foes.kind]


def _sheets(ctx: Context) -> list[Named[Sheet]]:
    return [Named(sheet, sheet.name) for sheet in seats.reachable(ctx, Sheet)]


def _may_be_npc(ctx: Context, typed: str) -> bool:
    """A character of the same name comes first."""
    if not typed.strip() or not _kinds(ctx):
        return False
    return not (ctx.find(Sheet, typed) or exactly(typed, _sheets(ctx)))


def may_act_as(ctx: Context, typed: str) -> bool:
    """Told without the database."""
    return ctx.narrates and _may_be_npc(ctx, typed)


async def _standing(library: Library, entry: Entry) -> Npc[Any]:
    await library.hand_over([entry])
    shown = await library.as_shown_to_all(entry)
    npc = npcs.as_it_stands(library.ctx, entry, revealed=shown == entry)
    if shown and shown.name == entry.name:
        npc.known = True
    return npc


async def acting(ctx: Context, connection: Connection, typed: str) -> Npc[Any] | None:
    """Any foe by its whole name, or one of the library's by a part that fits no character."""
    if not may_act_as(ctx, typed):
        return None
    library = Library(ctx, connection)
    options = await library.options(typed, _kinds(ctx))
    own = [each for each in options if each.value.shelf]
    fits_a_character = bool(ranked(typed, _sheets(ctx)))
    whole = exactly(typed, own if fits_a_character else options)
    if whole:
        return await _standing(library, whole.value.entry)
    found = None
    if not fits_a_character:
        with suppress(Refusal):  # its list of names would be a hidden one
            found = match(typed, own, "library-unknown")
    return await _standing(library, found.entry) if found else None


async def facing(ctx: Context, connection: Connection, typed: str) -> Npc[Any] | None:
    """A rival, by its whole name: any other may be someone new."""
    if not _may_be_npc(ctx, typed) or not (ctx.is_member or ctx.narrates):
        return None
    rules, kinds = Library(ctx, connection, as_narrator=True), _kinds(ctx)
    met = [Named((each.key, each.label), each.label) for each in ctx.all(NpcRecord) if each.known]
    for each in await Library(ctx, connection).candidates(typed, kinds):
        met.append(Named((each.entry.key, each.entry.name), each.entry.label))
    named = exactly(typed, met)
    if named is None:
        return None
    key, name = named.value
    found = await rules.by_key(kinds[0], key)
    if found is None or found.entry.name != name:  # a name that it was given since is still a secret
        return None
    return await _standing(rules, found.entry)


async def suggest(ctx: Context, connection: Connection, typed: str) -> Iterable[Suggestion]:
    if not ctx.narrates:
        return []
    found = await Library(ctx, connection).candidates(typed, _kinds(ctx))
    return [Suggestion(each.value.name) for each in ranked(typed, [Named(f.entry, f.entry.label) for f in found])]
