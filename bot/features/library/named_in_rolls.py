"""Entries that a check names, as `Cordura` does a horror. Their figures are written into the roll before it is read."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Concatenate, ParamSpec

from bot.core.content import Entry, kinds_of, shipped
from bot.core.rolls import leading, tidy
from bot.core.state import Context
from bot.core.ui import Filled, Named, Reply, Suggestion, plain, ranked
from bot.engine.library import Library
from bot.features.rolls import roll_suggestions
from bot.store.database import Connection

P = ParamSpec("P")

SUGGESTED = 10


def places(ctx: Context, typed: str) -> list[tuple[type[Entry], int]]:
    """Told without the database, so that other rolls pay nothing for the library."""
    return [(kind, start) for kind in kinds_of(ctx.table.system).values() for start in kind.starts_in_roll(tidy(typed))]


async def spelt_out(ctx: Context, connection: Connection, typed: str) -> str:
    library, typed = Library(ctx, connection), tidy(typed)
    for kind, start in places(ctx, typed):
        names = []
        for shelf in reversed(library.shelves):
            names += [
                Named(key, name) for key, known in (await library.names_on(shelf, kind)).items() for name in known
            ]
        named = leading(typed[start:], [*names, *(Named(each.key, each.label) for each in shipped(kind))])
        found = await library.by_key(kind, named[0]) if named else None
        if named and found and found.shelf:
            return found.entry.in_roll(typed, start, start + named[1])
        if found:
            break
    return typed


def then(
    action: Callable[Concatenate[Context, str, P], Reply],
) -> Callable[Concatenate[Context, Connection, str, P], Awaitable[Reply]]:
    """For an action whose first argument is a typed roll."""

    async def run(ctx: Context, connection: Connection, typed: str, /, *args: P.args, **kwargs: P.kwargs) -> Reply:
        return action(ctx, await spelt_out(ctx, connection, typed), *args, **kwargs)

    return run


async def suggest(ctx: Context, connection: Connection, typed: str) -> list[Suggestion]:
    typed = tidy(typed)
    suggestions: dict[str, Suggestion] = {}
    for kind, start in places(ctx, typed) or places(ctx, f"{typed} x"):  # or only the check's name so far
        found = await Library(ctx, connection).candidates(typed[start:], [kind])
        for each in ranked(typed[start:], [Named(one.entry, one.entry.label) for one in found])[:SUGGESTED]:
            text = f"{typed[:start].rstrip()} {plain(each.value.name, ctx.caller.language)}"
            if len(text) <= roll_suggestions.LONGEST:
                suggestions.setdefault(each.value.key, Suggestion(text))
    return list(suggestions.values())


async def suggest_requested(ctx: Context, connection: Connection, typed: str, filled: Filled) -> Iterable[Suggestion]:
    return [*await suggest(ctx, connection, typed), *roll_suggestions.requested_rolls(ctx, typed, filled)]
