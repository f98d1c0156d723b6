"""Makes the event of an action. Its summary comes from what the table was shown, so it cannot hold a secret."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from bot.core.context import Context
from bot.core.documents import KINDS, Document
from bot.core.reply import Card, Reply
from bot.core.sheets import Sheet
from bot.core.text import T, join, write
from bot.core.workspace import Change
from bot.store.events import Event, Summary


def _on_record(change: Change) -> bool:
    kind = KINDS[change.row.kind]
    return change.matters and issubclass(kind, Document) and kind.ON_RECORD


def event_of(ctx: Context, replies: Sequence[Reply], changes: Sequence[Change], *, undoable: bool) -> Event:
    recorded = [change for change in changes if _on_record(change)]
    here = any(row and row.table == ctx.place for change in recorded for row in (change.before, change.after))
    public = next((reply.cards[0] for reply in replies if reply.cards and not reply.private), None)
    card = next((reply.record for reply in replies if reply.record), public)
    private_roll = not public and bool(recorded) and all(change.row.shelved for change in recorded)
    audience: Literal["table", "actor", "nobody"] = "nobody"
    if (here and not private_roll) or (public and ctx.rolled):
        audience = "table"
    elif recorded:  # a private roll, or the caller's own sheet at another table
        audience, card = "actor", card or next((reply.cards[0] for reply in replies if reply.cards), None)
    sheets = {sheet.id: sheet.owner for sheet in ctx.subjects.values()}
    sheets |= {c.id: c.row.owner for c in recorded if issubclass(KINDS[c.row.kind], Sheet)}
    return Event(
        interaction=ctx.caller.interaction,
        realm=ctx.caller.realm,
        place=ctx.place,
        actor=ctx.user,
        audience=audience,
        undoable=undoable and bool(recorded) and not private_roll,
        sheets=sheets,
        dice=ctx.rolled,
        tally=_tally(ctx),
        typed_roll=ctx.typed_roll,
        summary=Summary() if audience == "nobody" else _summary(card or Card(T("history-private"))),
    )


def _summary(card: Card) -> Summary:
    author = card.author if isinstance(card.author, str) else ""
    return Summary(author=author, title=write(card.title), text=write(join(card.lines, "\n")))


def _tally(ctx: Context) -> list[tuple[str | None, int, int, int]]:
    counts: Counter[tuple[str | None, int]] = Counter()
    sums: Counter[tuple[str | None, int]] = Counter()
    for sheet, dice in ctx.counted:
        for sides, face in dice:
            key = (sheet.id if sheet else None, sides)
            counts[key] += 1
            sums[key] += face
    return [(*key, count, sums[key]) for key, count in counts.items()]
