"""Works out what taking back some events would do, checks that the caller may, and does it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

from bot.core import limits
from bot.core.play import Combat, unseat
from bot.core.state import (
    Change,
    Context,
    Document,
    Link,
    Row,
    Seat,
    Sheet,
    Shelf,
    StoredEntry,
    Table,
    base36,
    load,
    model_of,
    require_served,
    seat_key,
)
from bot.core.ui import Refusal, T, Text, mention, refuse
from bot.features.history import merging
from bot.features.history.log_view import event_line
from bot.features.sheets.bin import bin_key, move_to_bin
from bot.features.tables.links import visit
from bot.store import documents, events, reversals
from bot.store.database import Connection
from bot.store.events import Event


@dataclass
class Plan:
    """What taking back some events would do to each document."""

    events: Sequence[Event]
    now: dict[str, Row | None] = field(default_factory=dict)  # each document touched, as it is
    then: dict[str, Row | None] = field(default_factory=dict)  # and as it will be

    def changes(self) -> list[Change]:
        return [Change(key, row, self.then[key]) for key, row in self.now.items() if row != self.then[key]]

    def removed_sheets(self) -> list[Sheet]:
        gone = (row for key, row in self.now.items() if row and self.then[key] is None)
        return [cast(Sheet, load(row)) for row in gone if issubclass(model_of(row), Sheet)]


async def plan(ctx: Context, connection: Connection, taken_back: Sequence[Event]) -> Plan:
    """Work out how to take back these events, given newest first. Refuse unless all of them can be."""
    made = Plan(taken_back)
    for event in taken_back:
        images = await events.images(connection, event)
        _require_right(ctx, event, images)
        rows = {row.id: row for row in await documents.by_id(connection, event.server_id, (i.id for i in images))}
        for image in images:
            made.now.setdefault(image.id, rows.get(image.id))
            try:
                made.then[image.id] = merging.without(image, made.then.get(image.id, rows.get(image.id)))
            except merging.Conflict:
                raise await _in_the_way(ctx, connection, event, image) from None
    return made


def require_may_reroll(ctx: Context, event: Event) -> None:
    """Leave undoing or redoing dice to the GM, if there is one, since it gives a second try."""
    if event.dice and ctx.table.gm is not None and not ctx.is_gm:
        raise refuse("undo-dice-gm", gm=mention(ctx.table.gm), action=event_line(ctx, event))


def _require_right(ctx: Context, event: Event, images: Sequence[Change]) -> None:
    require_may_reroll(ctx, event)
    for image in images:
        require_served(image.row.kind)
        kind = model_of(image.row)
        if kind is Table:
            _require_right_over_table(ctx, image)
        elif kind is Link:
            ctx.require_set_up()
        elif kind is Seat and image.row.table == ctx.table_id:
            _require_right_over_seat(ctx, image)
        if kind is not Table and image.row.owner != ctx.user and base36(event.interaction, 13) < _standing_since(ctx):
            ctx.require_narrator()
        if kind is StoredEntry and image.row.table:
            _require_right_over_shelf(ctx, image)


def _standing_since(ctx: Context) -> str:
    """Return when the GM or the caller's role last changed. The caller may have had more rights before then."""
    seat = ctx.documents.find(Seat, seat_key(ctx.table_id, ctx.user))
    return max(ctx.table.gm_since, seat.rev if seat else "")


def _require_right_over_shelf(ctx: Context, image: Change) -> None:
    ctx.require_narrator()
    if ctx.table.gm is None and image.id.startswith(Shelf.of_table(ctx.table_id).prefix):
        raise refuse("library-gone")


def _require_right_over_table(ctx: Context, image: Change) -> None:
    before, after = (load(row) if row else None for row in (image.before, image.after))
    if not (isinstance(before, Table) and isinstance(after, Table)):
        ctx.require_set_up()
    elif before.gm != after.gm:
        ctx.require_may_name_gm()
    elif (before.chosen_language, before.system) != (after.chosen_language, after.system):
        require_served(before.system)
        require_served(after.system)
        ctx.require_set_up()
    elif not ctx.may_set_up:
        ctx.require_narrator()


def _require_right_over_seat(ctx: Context, image: Change) -> None:
    seats = [load(row) for row in (image.before, image.after) if row]
    roles = {seat.role for seat in seats if isinstance(seat, Seat)}
    if "co_gm" in roles:
        ctx.require_may_name_gm()
    elif "removed" in roles and not (ctx.is_gm or ctx.moderates):
        raise refuse("members-who-removes")


async def _in_the_way(ctx: Context, connection: Connection, event: Event, image: Change) -> Refusal:
    """Make the refusal that names the later action on the same thing, if the caller may know of it."""
    document = load(image.row)
    what: Text = T("undo-the-fight" if isinstance(document, Combat) else "undo-the-same")
    if isinstance(document, Sheet):
        what = T("undo-the-sheet", name=document.name)
    action = event_line(ctx, event)
    for later in await reversals.later_changes(connection, event, image.id):
        if later.audience == "table" and await _began_the_conflict(connection, later, image):
            user = mention(later.actor) if later.actor else T("history-someone")  # who has been erased
            return refuse("undo-touched", action=action, what=what, user=user, later=event_line(ctx, later))
    return refuse("undo-touched-elsewhere", action=action, what=what)


async def _began_the_conflict(connection: Connection, later: Event, image: Change) -> bool:
    theirs = next(each for each in await events.images(connection, later) if each.id == image.id)
    return _can_take_back(image, theirs.before) and not _can_take_back(image, theirs.after)


def _can_take_back(image: Change, row: Row | None) -> bool:
    try:
        merging.without(image, row)
    except merging.Conflict:
        return False
    return True


async def carry_out(ctx: Context, connection: Connection, made: Plan) -> None:
    """Put each document as the plan says, and refuse if that leaves the table in an impossible state."""
    ctx.knowingly_public()
    ctx.note_reversal()
    ctx.documents.include(row for row in made.now.values() if row)
    for key, row in made.then.items():
        if row and not row.rev:
            ctx.documents.put(load(row))
        else:
            ctx.documents.restore(key, row)
    table = ctx.documents.find(Table, ctx.table.id)
    if ctx.table.id in made.then and table is None and ctx.all(Document):
        raise refuse("undo-table-in-use")
    ctx.table = table or ctx.table
    if len(ctx.all(Combat)) > 1:
        raise refuse("undo-second-fight")
    for sheet in made.removed_sheets():
        _set_aside(ctx, sheet)
    for key, row in made.then.items():
        was = made.now[key]
        if row and row.table and row.table != (was and was.table) and (sheet_back := ctx.documents.find(Sheet, key)):
            await _check_return(ctx, connection, sheet_back)


def _set_aside(ctx: Context, sheet: Sheet) -> None:
    """Move a removed sheet to the bin if it is the caller's. Another's only leaves the table."""
    if sheet.owner == ctx.user:
        move_to_bin(ctx, sheet)
        ctx.tell(T("sheet-deleted.undo", days=limits.RESTORE_DAYS))
        return
    ctx.documents.restore(bin_key(sheet.id), None)
    ctx.documents.put(sheet)
    unseat(ctx, sheet)
    ctx.tell(T("members-unseated", name=sheet.name, user=mention(sheet.owner or 0)))


async def _check_return(ctx: Context, connection: Connection, sheet: Sheet) -> None:
    """Refuse to return a sheet to a table where its owner could not seat it. Tell another table of its return."""
    there = ctx
    if sheet.table != ctx.table_id:
        there = await visit(ctx, connection, sheet.table or 0)
    if not there.table_open or there.role_of(sheet.owner or 0) == "removed":
        raise refuse("undo-no-seat", name=sheet.name)
    if len(there.all(Sheet)) > limits.SEATS:
        raise refuse("table-full", most=limits.SEATS)
    if there is not ctx:
        ctx.announce(there.table, sheet.card(T("sheet-returns", name=sheet.name)))
