"""The last word on what a guest may change, whichever command or button they used."""

from collections.abc import Sequence

from bot.core.state import Change, Context, Row, Seat, Sheet, model_of


def require_within_rights(ctx: Context, changes: Sequence[Change], *, was_member: bool) -> None:
    """At the table, a guest changes only what is theirs and takes no seat."""
    if was_member or ctx.caller.manages or not changes:
        return
    if any(change.after is None and model_of(change.row).INVITES for change in changes):
        return
    rows = [row for change in changes for row in (change.before, change.after) if row and row.table == ctx.table_id]
    if any(row.owner != ctx.user or row.kind == Seat.KIND for row in rows if not _comes_with_a_seat(ctx, row)):
        raise ctx.not_a_member()


def _comes_with_a_seat(ctx: Context, row: Row) -> bool:
    """Where anyone may sit down, their first sheet may also choose the table's game."""
    return row.id == ctx.table.id and ctx.documents.exists(Sheet, table=ctx.table_id, owner=ctx.user)
