"""The one path of every command, click and form: lock, load, act, write, commit."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias, TypeVar

from pydantic import ValidationError

from bot.core.play import Click, dispatch
from bot.core.state import Caller, Change, Context, Document, Journal, Row, require_exportable
from bot.core.ui import Answer, Reply, first_fault, refuse
from bot.dice import DiceSource
from bot.engine.batching import Batched
from bot.engine.db_handlers import _ERASURES, DB_HANDLERS
from bot.engine.event_log import event_of
from bot.engine.messages import Message
from bot.engine.replies import compose, to_messages
from bot.engine.workers import Workers
from bot.store import documents, events
from bot.store.database import Connection, Database

V = TypeVar("V")
# Game rules are synchronous and pure. Only shared use cases that read the log are given the connection.
Action: TypeAlias = Callable[[Context, Connection], Reply | Awaitable[Reply]]

KEPT_PARSED = 100


class _Replayed:
    """Dice that have fallen already, and after them new ones."""

    def __init__(self, fallen: Sequence[tuple[int, int]], source: DiceSource) -> None:
        self._fallen, self._source = deque(fallen), source

    def roll(self, sides: int) -> int:
        return self._fallen.popleft()[1] if self._fallen and self._fallen[0][0] == sides else self._source.roll(sides)


@contextmanager
def _within_limits() -> Iterator[None]:
    """The models hold the limits, for typed and imported values alike."""
    try:
        yield
    except ValidationError as error:
        raise refuse("invalid-change", fault=first_fault(error)) from error


def _conclude(ctx: Context, journal: Journal, reply: Reply) -> tuple[list[Reply], list[Change]]:
    replies = compose(ctx, journal, reply)
    return replies, [] if reply.form else ctx.documents.changes(ctx.caller.action)  # a form may be dismissed


class Engine:
    def __init__(self, database: Database, dice: DiceSource) -> None:
        self.database = database
        self.dice = dice
        self._workers = Workers()
        self._parsed: dict[Row, Document] = {}  # validating a sheet takes longer than rolling for it
        self._look = Batched(partial(documents.load_visible_to_each, database.reader))
        self._log = Batched(self._append)

    async def act(
        self,
        caller: Caller,
        action: Action,
        *,
        clicked: str = "",
        undoable: bool = True,
        fallen: Sequence[tuple[int, int]] = (),
    ) -> list[Message]:
        """One action is one transaction. When this returns it is on disk; when it raises, nothing changed."""
        journal = Journal()
        async with self.database.transaction() as connection:
            ctx = Context(
                caller, await documents.load_visible(connection, caller, clicked), _Replayed(fallen, self.dice), journal
            )
            with _within_limits():
                outcome = action(ctx, connection)
                reply = outcome if isinstance(outcome, Reply) else await outcome
                replies, changes = _conclude(ctx, journal, reply)
            messages = to_messages(ctx, replies)  # before the commit: what cannot be shown does not happen
            if changes or journal.rolled:
                for change in changes:
                    require_exportable(change)
                event = event_of(ctx, journal, replies, changes, undoable=undoable)
                await events.record(connection, event, [c for c in changes if c.matters] if event.undoable else [])
                await documents.write(connection, caller.server_id, changes)
        if reply.work:
            return to_messages(ctx, [reply.work.then(await self._workers.run(reply.work))])
        return messages

    async def roll(self, caller: Caller, action: Callable[[Context], Reply]) -> list[Message]:
        """`act` for a roll, which mostly changes no document and so needs no lock: it only adds its event.

        One that does change something is done again under the lock, with the dice as they fell.
        """
        journal = Journal()
        ctx = Context(caller, await self._look(caller), self.dice, journal, self._parsed)
        with _within_limits():
            replies, changes = _conclude(ctx, journal, action(ctx))
        if changes:
            return await self.act(caller, lambda ctx, _: action(ctx), fallen=journal.rolled)
        messages = to_messages(ctx, replies)
        if len(self._parsed) > KEPT_PARSED:
            self._parsed.clear()
        self._parsed |= ctx.documents.opened()
        if journal.rolled and not await self._log(event_of(ctx, journal, replies, [], undoable=False)):
            raise events.AlreadyDone
        return messages

    async def _append(self, batch: Sequence[events.Event]) -> list[bool]:
        async with self.database.transaction() as connection:
            return await events.append(connection, batch)

    async def click(self, caller: Caller, custom_id: str, answer: Answer) -> list[Message]:
        """A button, a menu or a submitted form. `answer` holds what was chosen or filled in."""
        click = Click.read(custom_id)
        if run := DB_HANDLERS.get(click.action):
            act = partial(self.act, caller, lambda ctx, connection: run(ctx, connection, click.argument))
            if click.action in _ERASURES:
                await act()
            return await act()
        answer = Answer(click.argument, answer.values, answer.fields)
        return await self.act(caller, lambda ctx, _: dispatch(ctx, click, answer), clicked=click.document)

    async def read(self, caller: Caller, look: Callable[[Context, Connection], Awaitable[V]]) -> V:
        """Look without the lock. Whatever `look` changes is dropped."""
        return await look(Context(caller, await self._look(caller), self.dice, Journal()), self.database.reader)
