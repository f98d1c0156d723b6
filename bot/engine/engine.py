"""The one path of every command, click and form: load, act, render, write, commit, answer."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from pydantic import ValidationError

from bot.core.play import HANDLERS, Click, Combat, Handler, cancel
from bot.core.state import (
    Caller,
    Change,
    Context,
    Journal,
    Row,
    Seat,
    Sheet,
    Table,
    link_key,
    model_of,
    require_exportable,
    require_served,
    seat_key,
)
from bot.core.ui import Answer, Refusal, Reply, Work, first_fault, refuse
from bot.dice import DiceSource
from bot.engine import pictures, private_places
from bot.engine.batching import Batches
from bot.engine.event_log import announcement_of, event_of
from bot.engine.handlers import DatabaseHandler, Preparation
from bot.engine.mentions import Mentions
from bot.engine.messages import Message, present
from bot.engine.refused_forms import REOPEN, RefusedForms
from bot.engine.replies import compose, to_messages
from bot.engine.stocks import Stocks
from bot.engine.transfers import Transfers
from bot.engine.workers import Workers
from bot.store import documents
from bot.store.database import Connection, Database
from bot.store.documents import Viewer
from bot.store.ledger import Ledger

V = TypeVar("V")
# Game rules are synchronous. Only shared use cases, such as those that read the log, await the connection.
Action: TypeAlias = Callable[[Context, Connection], Reply | Awaitable[Reply]]


def is_for_privacy(action: str) -> bool:
    """Whether a click belongs to `/privacy`, which answers even where the host has shut everything else off."""
    return action.startswith("privacy.") or action == cancel.action


class _Outcome(NamedTuple):
    ctx: Context
    reply: Reply
    messages: list[Message]


@contextmanager
def _within_limits() -> Iterator[None]:
    """Turn a model's validation error into a refusal, since the models hold the limits."""
    try:
        yield
    except ValidationError as error:
        raise refuse("invalid-change", fault=first_fault(error)) from error


def _if_served(action: Action) -> Action:
    """Have an action refused at a table whose game is switched off, so that the table stays as it was left."""

    def checked(ctx: Context, connection: Connection) -> Reply | Awaitable[Reply]:
        require_served(ctx.table.system)
        return action(ctx, connection)

    return checked


def _conclude(ctx: Context, journal: Journal, reply: Reply) -> tuple[list[Reply], list[Change]]:
    replies = compose(ctx, journal, reply)
    if reply.form:  # it may be dismissed
        return replies, []
    return replies, ctx.documents.changes(ctx.caller.action)


def _require_room(ctx: Context, changes: list[Change]) -> None:
    """Refuse a change that makes a sheet too large to export, unless the action affects the whole table."""
    sheets = [change for change in changes if issubclass(model_of(change.row), Sheet)]
    moves_the_table = any(issubclass(model_of(change.row), Table | Combat) for change in changes)
    for change in sheets:
        if change.before is None or (len(sheets) == 1 and not moves_the_table):
            require_exportable(change, ctx.caller.typed)


def _guest_may_make(ctx: Context, changes: Sequence[Change]) -> bool:
    """Whether a guest may make these changes. As a rule they may change only what is theirs, and take no seat."""
    if ctx.table.gm == ctx.user:  # the players have consented
        return True
    seat = seat_key(ctx.table_id, ctx.user)
    if ctx.table.gm is None and any(change.id == seat and change.before is None for change in changes):
        return True  # with no GM, anyone who was never removed may join, with a sheet or without
    if any(change.after is None and model_of(change.row).INVITES for change in changes):
        return True
    rows = [row for change in changes for row in (change.before, change.after) if row and row.table == ctx.table_id]
    if ctx.caller.manages:  # they say whether their own channel is linked
        rows = [row for row in rows if row.id != link_key(ctx.caller.channel)]
    if any(row.id == ctx.table.id for row in rows) and ctx.user in ctx.players():  # a first sheet may choose the game
        rows = [row for row in rows if row.id != ctx.table.id]
    return all(row.owner == ctx.user and row.kind != Seat.KIND for row in rows)


class _Action:
    """Holds an action's context while its rule runs, and then checks and records what the rule did."""

    def __init__(self, caller: Caller, rows: list[Row], dice: DiceSource) -> None:
        self._rows, self._dice = rows, dice
        self.journal = Journal()
        self.ctx = Context(caller, rows, dice, self.journal)
        # This is settled before the action, which may seat its caller.
        self._as_a_guest = None if self.ctx.is_member or self.ctx.moderates else self.ctx.not_a_member()

    def record(self, ledger: Ledger, reply: Reply) -> _Outcome:
        """Check what the action changed, render its reply, and hand its changes and event to the ledger."""
        ctx, journal = self.ctx, self.journal
        replies, changes = _conclude(ctx, journal, reply)
        if self._as_a_guest and not _guest_may_make(ctx, changes):
            raise self._as_a_guest
        _require_room(ctx, changes)
        if asked := private_places.question(ctx, journal, self._rows, changes):
            withheld = private_places.hold(ctx, journal, replies, changes)
            instead = _Action(ctx.caller, self._rows, self._dice)
            question = private_places.ask_to_publish(instead.ctx, withheld, asked)
            return instead.record(ledger, replace(question, speech=reply.speech))
        if (changes or journal.rolled) and not reply.form and ctx.note_language():
            changes = ctx.documents.changes(ctx.caller.action)
        messages = to_messages(ctx, replies)  # before anything is kept: what cannot be shown does not happen
        if changes or journal.rolled or journal.reverses:
            event = event_of(ctx, journal, replies, changes)
            if journal.announcement:
                table, card = journal.announcement
                messages += present(Reply([card], channel=table.table), table.language)
                ledger.record(event, changes, announcement_of(event, table, card))
            else:
                ledger.record(event, changes)
        return _Outcome(ctx, reply, messages)


class Engine:
    """Runs every command, click and form against the database."""

    def __init__(self, database: Database, dice: DiceSource) -> None:
        self.database = database
        self.dice = dice
        self.workers = Workers()
        self.transfers = Transfers()
        self._forms = RefusedForms()
        self._stocks = Stocks()
        self._mentions = Mentions()
        self._batches: Batches[_Outcome] = Batches(database)

    async def act(self, caller: Caller, action: Action, *, clicked: str = "", privacy: bool = False) -> list[Message]:
        """Run an action. When this returns, the action is on disk. When it raises, nothing changed."""
        action = action if privacy else _if_served(action)
        viewer = Viewer.of(caller, clicked)

        async def perform(ledger: Ledger) -> _Outcome:
            outcome = await self._run(caller, viewer, action, ledger)
            await self._mentions.limit(outcome.ctx, ledger.connection, outcome.messages)
            return outcome

        return await self._answer(await self._batches.run(viewer, perform))

    async def _run(self, caller: Caller, viewer: Viewer, action: Action, ledger: Ledger) -> _Outcome:
        sight = await ledger.sight_of(viewer)
        under_way = _Action(caller, sight.rows, self.dice)
        await self._stocks.supply(under_way.ctx, ledger.connection, sight.library_revision)
        with _within_limits():
            reply = action(under_way.ctx, ledger.connection)
            if isinstance(reply, Reply) and not under_way.journal.sequel:
                return under_way.record(ledger, reply)
            async with ledger.direct_access():
                if not isinstance(reply, Reply):  # a coroutine, which has not begun yet
                    reply = await reply
                if sequel := under_way.journal.sequel:
                    under_way.ctx.post(await sequel(under_way.ctx, ledger.connection))
                return under_way.record(ledger, reply)

    async def look(self, caller: Caller, action: Action, *, privacy: bool = False) -> list[Message]:
        """Run a command that changes nothing. It takes no lock, so however long it reads, nobody waits."""
        action = action if privacy else _if_served(action)
        journal = Journal()
        async with self.database.own_reader() as connection:
            ctx = await self._context(caller, connection, journal)
            with _within_limits():
                reply = action(ctx, connection)
                if not isinstance(reply, Reply):
                    reply = await reply
                replies, changes = _conclude(ctx, journal, reply)
        if changes or journal.rolled:
            raise RuntimeError("an action that changes documents or rolls dice must go through Engine.act")
        return await self._answer(_Outcome(ctx, reply, to_messages(ctx, replies)))

    async def calculate(self, caller: Caller, function: Callable[..., V], *arguments: object) -> V:
        """Run slow work that comes before an action, such as reading a file, in a worker process."""
        result: V = await self.workers.run(caller, Work(function, arguments, then=lambda _: Reply()))
        return result

    async def _answer(self, outcome: _Outcome) -> list[Message]:
        """Return the action's messages. Slow work that its reply needs is done now, when no lock is held."""
        work, messages = outcome.reply.work, outcome.messages
        if isinstance(work, Preparation):
            result = await self.workers.run(outcome.ctx.caller, work)
            return await self.act(outcome.ctx.caller, lambda ctx, _: work.action(ctx, result))
        if work:
            reply = await self.workers.answer(outcome.ctx.caller, work)
            messages = to_messages(outcome.ctx, [reply, *reply.then])
        if messages and messages[0].form:
            self._forms.opened(outcome.ctx.caller, messages[0].form)
        await pictures.attach(self.database, outcome.ctx.caller.server_id, messages)
        return messages

    async def click(self, caller: Caller, custom_id: str, answer: Answer) -> list[Message]:
        """Run the handler of a button, a menu or a form. `answer` holds what was chosen or filled in."""
        click = Click.read(custom_id)
        if click.action == REOPEN:
            return self._forms.reopen(caller, click.argument)
        try:
            return await self._click(caller, click, answer)
        except Refusal as refusal:
            self._forms.offer(caller, custom_id, answer, refusal)
            raise

    async def _click(self, caller: Caller, click: Click, answer: Answer) -> list[Message]:
        found, answer = HANDLERS.get(click.action), replace(answer, key=click.argument)
        privacy = is_for_privacy(click.action)
        act = partial(self.act, clicked=click.document)
        if isinstance(found, Handler):
            return await act(caller, lambda ctx, _: found.run(ctx, found.admit(ctx, click), answer), privacy=privacy)
        if not isinstance(found, DatabaseHandler):
            raise refuse("click-gone")

        async def run(ctx: Context, connection: Connection) -> Reply:
            return await found.run(ctx, connection, found.admit(ctx, click), answer)

        if found.exports:
            self.transfers.admit(caller.user)
        perform = self.look if found.looks else act
        messages = await perform(caller, run, privacy=privacy)
        if found.then:
            await found.then(self.database)
        return messages

    async def read(self, caller: Caller, look: Callable[[Context, Connection], Awaitable[V]]) -> V:
        """Take a quick look without the lock, as autocomplete does. Whatever `look` changes is dropped."""
        async with self.database.quick_reader() as reader:
            return await look(await self._context(caller, reader, Journal()), reader)

    async def _context(self, caller: Caller, reader: Connection, journal: Journal) -> Context:
        [sight] = await documents.load_visible_to_each(reader, [Viewer.of(caller)])
        ctx = Context(caller, sight.rows, self.dice, journal)
        await self._stocks.supply(ctx, reader, sight.library_revision)
        return ctx
