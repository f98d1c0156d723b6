"""`/undo`: puts back the documents of whole actions, if nothing has touched them since."""

from bot.core.play import Combat, Decision, Interactive, game_of, pending
from bot.core.state import Change, Context, Document, Row, Sheet, Table, load
from bot.core.ui import Card, Field, Reply, T, Text, join, mention, notice, refuse
from bot.features.history.log_view import event_line
from bot.store import documents, events
from bot.store.database import Connection
from bot.store.events import Event


async def undo(ctx: Context, connection: Connection, steps: int = 1) -> Reply:
    """The caller's last changes at this table, or for the GM anyone's. All of the steps are undone, or none."""
    undone = await events.last_undoable(
        connection, ctx.caller.server_id, ctx.table_id, ctx.user, steps, anyones=ctx.is_gm
    )
    if len(undone) < steps:
        raise refuse("undo-fewer", n=len(undone), asked=steps) if undone else refuse("undo-nothing")
    state: dict[str, Row | None] = {}
    for event in undone:
        if event.dice and ctx.table.gm not in (None, ctx.user):
            raise refuse("undo-dice-gm", gm=mention(ctx.table.gm or 0), action=event_line(event))
        images = await events.images(connection, event)
        rows = await documents.by_id(connection, event.server_id, (image.id for image in images))
        ctx.documents.include(rows)
        state = {row.id: row for row in rows} | state
        for image in images:
            now = state.get(image.id)
            if (now and now.rev) != (image.after and image.after.rev):
                return await _touched_since(ctx, connection, event, image)
            await _require_safe(ctx, connection, event, image)
            state[image.id] = image.before
    for key, row in state.items():
        ctx.documents.restore(key, row)
    if len(ctx.all(Combat)) > 1:
        raise refuse("undo-second-fight")
    if ctx.table.id in state and not state[ctx.table.id] and ctx.all(Document):
        raise refuse("undo-table-in-use")
    await events.mark_undone(connection, undone)
    return _report(ctx, undone, set(state))


async def _require_safe(ctx: Context, connection: Connection, event: Event, image: Change) -> None:
    document = load(image.row)
    if isinstance(document, Table) and image.before:
        earlier = load(image.before)
        if isinstance(earlier, Table) and earlier.gm != document.gm:
            ctx.require_set_up()
    if isinstance(document, Sheet) and image.before is None:
        # Plain rolls are no steps, so an /undo meant for one would land here, and there is no redo.
        latest = await events.history(connection, event.server_id, event.table_id, ctx.user, document.id, 1)
        if latest and latest[0].seq > event.seq and latest[0].dice and not latest[0].undoable:
            raise refuse("undo-would-remove-sheet", name=document.name)


async def _touched_since(ctx: Context, connection: Connection, event: Event, image: Change) -> Reply:
    later = await events.last_to_touch(connection, event, image.id)
    document = load(image.row)
    what: Text = T("undo-the-fight" if isinstance(document, Combat) else "undo-the-same")
    if isinstance(document, Sheet):
        what = T("undo-the-sheet", name=document.name)
    if later is None or later.table_id != ctx.table_id or later.audience != "table":
        # Nobody here can undo what is in the way, so this step is given up and does not block the earlier ones.
        await events.give_up_undo(connection, event)
        return notice(T("undo-touched-elsewhere", action=event_line(event), what=what))
    raise refuse(
        "undo-touched", action=event_line(event), what=what, user=mention(later.actor), later=event_line(later)
    )


def _report(ctx: Context, undone: list[Event], restored: set[str]) -> Reply:
    """What was undone, how the characters stand, and the tracker and questions that came back."""
    ctx.table = ctx.find(Table, ctx.table.id) or ctx.table
    public = any(event.audience == "table" for event in undone)
    lines = [event_line(event) if event.audience == "table" or not public else T("history-private") for event in undone]
    card = Card(T("undo-title", n=len(undone)), lines)
    for sheet in ctx.all(Sheet):
        if sheet.id in restored:
            card.fields.append(Field(sheet.name, join(game_of(sheet).summary(sheet)[1:], "\n")))
    for decision in pending(ctx):
        if decision.id in restored:
            ctx.show_question(decision)
    for other in ctx.all(Interactive):  # a request or a secret roll that is open again
        if other.id in restored and not isinstance(other, Combat | Decision) and (shown := other.show(ctx)):
            ctx.post(shown)
    fight = ctx.first(Combat)
    reply = fight.show(ctx) if fight and fight.id in restored else Reply()
    reply.cards.insert(0, card)
    reply.private = not public
    reply.record = Card(card.title)  # the history marks the undone entries themselves
    return reply
