"""`/table new`: closes the campaign, and leaves the same people at an empty table."""

from bot.core.play import Departure, Who, cancel
from bot.core.state import Context, Document, Link, Seat, Sheet, Shelf, StoredEntry, Table
from bot.core.ui import Answer, Mode, Reply, Style, T, notice, refuse
from bot.engine.handlers import database_handler
from bot.features.history.past import Past
from bot.features.sheets import moving
from bot.features.tables.table_setup import require_table
from bot.store import lookups
from bot.store.database import Connection


def _require_in_charge(ctx: Context) -> None:
    require_table(ctx)
    ctx.require_may_name_gm()


def _outlasts_the_campaign(ctx: Context, document: Document) -> bool:
    """Say whether a document stays. The people, the history and the library do, but not the library's reveals."""
    if isinstance(document, StoredEntry):
        return document.id.startswith((Shelf.of_table(ctx.table_id).prefix, Shelf.common(ctx.table_id).prefix))
    return isinstance(document, Table | Seat | Link | Departure | Past)


def ask(ctx: Context) -> Reply:
    _require_in_charge(ctx)
    confirm = start.button(T("campaign-new.yes"), argument=ctx.table.rev, style=Style.DANGER)
    return notice(T("campaign-new.ask", n=len(ctx.all(Sheet))), controls=[confirm, cancel.button(T("cancel"))])


@database_handler("table.new", Table, Who.ANYONE)
async def start(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Close the campaign. It is one action, so `/undo` brings the whole campaign back."""
    _require_in_charge(ctx)
    if answer.key != ctx.table.rev:
        raise refuse("click-stale")
    ctx.documents.include(await lookups.at_table(connection, ctx.caller.server_id, ctx.table_id, shelved_too=True))
    for sheet in ctx.all(Sheet):
        await moving.leave(ctx, connection, sheet, "")
    for document in ctx.all(Document):
        if document.POLICY.on_record and not _outlasts_the_campaign(ctx, document):
            ctx.remove(document)
    ctx.table.minutes, ctx.table.campaign = 0, ctx.table.campaign + 1
    ctx.tell(T("campaign-new.done"))
    return Reply([ctx.told_card(T("campaign-new"))], mode=Mode.SUPERSEDE)
