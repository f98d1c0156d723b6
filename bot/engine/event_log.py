"""Makes the event of an action. Its summary comes from what the table was shown, so it cannot hold a secret."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from bot.core.state import KINDS, Change, Context, Document, Journal, Sheet
from bot.core.ui import Card, Reply, T, join, write
from bot.store.events import Event, Summary

Audience: TypeAlias = Literal["table", "actor", "nobody"]


def _on_record(change: Change) -> bool:
    kind = KINDS[change.row.kind]
    return change.matters and issubclass(kind, Document) and kind.ON_RECORD


def _audience(
    ctx: Context, journal: Journal, replies: Sequence[Reply], recorded: Sequence[Change]
) -> tuple[Audience, Card | None]:
    """Who may read of the action, and the card that they may read."""
    hidden = ctx.caller.secluded and ctx.table_id != ctx.caller.channel
    public = None if hidden else next((reply.cards[0] for reply in replies if reply.cards and not reply.private), None)
    card = next((reply.record for reply in replies if reply.record and not hidden), public)
    rows = (row for change in recorded for row in (change.before, change.after) if row)
    if any(row.table == ctx.table_id and (public or not row.shelved) for row in rows) or (public and journal.rolled):
        return "table", card
    if recorded or journal.typed_roll:  # a private roll, or the caller's own sheet at another table
        return "actor", next((reply.cards[0] for reply in replies if reply.cards), None)
    return "nobody", None


def event_of(
    ctx: Context, journal: Journal, replies: Sequence[Reply], changes: Sequence[Change], *, undoable: bool
) -> Event:
    recorded = [change for change in changes if _on_record(change)]
    audience, card = _audience(ctx, journal, replies, recorded)
    private_roll = audience == "actor" and all(change.row.shelved for change in recorded)
    sheets = {sheet.id: sheet.owner for sheet in journal.subjects.values()}
    sheets |= {c.id: c.row.owner for c in recorded if issubclass(KINDS[c.row.kind], Sheet)}
    return Event(
        interaction=ctx.caller.interaction,
        server_id=ctx.caller.server_id,
        table_id=ctx.table_id,
        actor=ctx.user,
        audience=audience,
        undoable=undoable and bool(recorded) and not private_roll,
        sheets=sheets,
        dice=journal.rolled
        or [die for _, dice in journal.counted for die in dice],  # revealing a roll counts as rolling
        tally=_tally(journal) if card else [],
        typed_roll=journal.typed_roll,
        summary=Summary() if audience == "nobody" else _summary(card or Card(T("history-private"))),
    )


def _summary(card: Card) -> Summary:
    author = card.author if isinstance(card.author, str) else ""
    return Summary(author=author, title=write(card.title), text=write(join(card.lines, "\n")))


def _tally(journal: Journal) -> list[tuple[str | None, int, int, int]]:
    counts: Counter[tuple[str | None, int]] = Counter()
    sums: Counter[tuple[str | None, int]] = Counter()
    for sheet, dice in journal.counted:
        for sides, face in dice:
            key = (sheet.id if sheet else None, sides)
            counts[key] += 1
            sums[key] += face
    return [(*key, count, sums[key]) for key, count in counts.items()]
