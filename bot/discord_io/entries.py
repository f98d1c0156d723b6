"""An option that names a library entry."""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, ParamSpec

from discord import Interaction

from bot.core.content import Entry
from bot.core.state import Context
from bot.core.ui import Filled, Refusal, Reply, Suggestion, Text, UnknownName, refuse, spaced
from bot.discord_io.calls import Completer, Suggest, act_on_database, completes_from_log
from bot.engine.library import Library
from bot.store.database import Connection

P = ParamSpec("P")


class EntryOption:
    """It offers and finds only what the caller may see. `complete` is its autocomplete."""

    def __init__(self, *kinds: str, narrator: bool = False, way_on: Text = "") -> None:
        """`kinds` are those of the table's game with these names. With `narrator`, it refuses anyone else.

        `way_on` ends the refusal of a name that is no entry's.
        """
        self._way_on = way_on
        self._kinds = kinds
        self._narrator = narrator
        self.complete = completes_from_log(self._suggest)

    def _reach(self, ctx: Context, connection: Connection) -> tuple[Library, list[type[Entry]]]:
        if self._narrator:
            ctx.require_narrator()
        library = Library(ctx, connection)
        return library, [kind for name, kind in library.kinds.items() if name in self._kinds]

    async def _suggest(self, ctx: Context, connection: Connection, typed: str, _: Filled) -> Iterable[Suggestion]:
        library, kinds = self._reach(ctx, connection)
        return await library.suggest(typed, kinds)

    async def act(
        self,
        interaction: Interaction,
        typed: str,
        action: Callable[Concatenate[Context, Any, P], Reply],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `action(ctx, entry, …)`, or refuse a name that is no entry's."""

        async def run(ctx: Context, connection: Connection) -> Reply:
            library, kinds = self._reach(ctx, connection)
            if ctx.table.system is None:
                raise refuse("table-no-game")
            try:
                found = await library.by_name(typed, kinds)
            except UnknownName as unknown:
                raise Refusal(spaced(unknown.text, self._way_on)) from None
            await library.hand_over([found.entry])
            return action(ctx, found.entry, *args, **kwargs)

        await act_on_database(interaction, run)

    # For an option that also takes other things, and whose action searches `ctx.catalogue` itself.

    async def _include(self, ctx: Context, connection: Connection, typed: str) -> None:
        library, kinds = self._reach(ctx, connection)
        await library.hand_over([each.entry for each in await library.candidates(typed, kinds)])

    def complete_among(self, suggest: Suggest) -> Completer:
        async def with_entries(ctx: Context, db: Connection, typed: str, filled: Filled) -> Iterable[Suggestion]:
            await self._include(ctx, db, typed)
            return suggest(ctx, typed, filled)

        return completes_from_log(with_entries)

    async def act_among(
        self,
        interaction: Interaction,
        typed: str,
        action: Callable[Concatenate[Context, P], Reply],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `action(ctx, …)` with the entries that `typed` may mean in `ctx.catalogue`."""

        async def run(ctx: Context, connection: Connection) -> Reply:
            await self._include(ctx, connection, typed)
            return action(ctx, *args, **kwargs)

        await act_on_database(interaction, run)
