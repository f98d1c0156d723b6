"""Nothing typed in a private thread or channel reaches the rest of the table unless its author confirms it.

An action that would put their words in a document that others can read is held whole, with its reply unseen, until
they do. So is one that would put on a player's sheet an entry that was revealed to them alone.
The check looks at an action's changes and not at its command, so a new command needs no code for it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from bot.core.play import Decision, Who, all_cards
from bot.core.state import (
    Change,
    Context,
    Document,
    Journal,
    Policy,
    Row,
    Sheet,
    Table,
    load,
    model_of,
    raw_fields,
    seat_key,
)
from bot.core.ui import (
    Answer,
    Bilingual,
    Card,
    Mode,
    Reply,
    Style,
    T,
    Text,
    Tone,
    italic,
    join,
    notice,
    plain,
    refuse,
    write,
)
from bot.engine.event_log import is_in_the_open
from bot.engine.handlers import database_handler
from bot.engine.kept_replies import KeptReply
from bot.store import documents
from bot.store.database import Connection
from bot.words import fold

QUOTED = 5  # texts, in the question

_AMOUNT = re.compile(r"[\dd+-]+")


class Withheld(Document):
    """An action that waits for its author's confirmation. Their next one at that table takes its place."""

    KIND = "withheld"
    LOAD_ON_CLICK = True
    POLICY = Policy.OFF_RECORD

    changes: list[tuple[str, str | None, Row | None]]  # each document's id, its revision before, and its row after
    replies: list[KeptReply]
    dice: list[tuple[int, int]]
    checks: list[tuple[str, Bilingual]]
    narrated: bool


def _key(ctx: Context) -> str:
    return f"w{seat_key(ctx.table_id, ctx.user)}"


def _strings(value: object, skipped: Collection[str] = ()) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)
    elif isinstance(value, dict):
        for name, each in value.items():
            if name not in skipped:
                yield from _strings(each)


def _readable(row: Row | None) -> set[str]:
    return set(_strings(raw_fields(row), model_of(row).SECRET_FIELDS)) if row else set()


def _words(texts: Iterable[str]) -> set[str]:
    text = " ".join(texts).casefold()
    return {*text.split(), *re.findall(r"\w+", text)}


def would_expose(ctx: Context, journal: Journal, rows: Sequence[Row], changes: Sequence[Change]) -> list[str]:
    """Return the caller's texts that these changes would show the whole table. `rows` are those loaded."""
    if not ctx.in_private or journal.knowingly_public:
        return []
    typed = _words(journal.comments)
    if not journal.typed_roll:
        typed |= _words(ctx.caller.typed)
    in_the_open = [change for change in changes if change.after and is_in_the_open(ctx, change)]
    known: set[str] = set()
    if typed and in_the_open:
        public = [row for row in rows if row.table == ctx.table_id and not model_of(row).POLICY.hidden]
        known = known.union(*map(_readable, public), (row.id for row in public))
    exposed = []
    for change in in_the_open:
        kind = model_of(change.row)
        if change.before is None and isinstance(sheet := load(change.row), Sheet):
            exposed.append(sheet.name)  # it may have been typed over several steps of a wizard
            continue
        for text in sorted(_readable(change.after) - known):
            if _words([text]) & typed and not (issubclass(kind, Decision) and _AMOUNT.fullmatch(text)):
                exposed.append(text)
    return list(dict.fromkeys(exposed))


def would_show_off(ctx: Context, journal: Journal, changes: Sequence[Change]) -> list[Text]:
    """Return the names of entries that one player alone was shown, and that these changes would put on their sheet."""
    if journal.knowingly_public or not ctx.stock.sections:
        return []
    names: list[Text] = []
    for change in changes:
        if not (change.before and change.after and is_in_the_open(ctx, change)):
            continue
        if issubclass(model_of(change.row), Sheet) and (theirs := ctx.library.shown_only_to(change.row.owner)):
            before, after = _pages(ctx, change.before), _pages(ctx, change.after)
            for entry in theirs:
                name = fold(plain(entry.name, ctx.table.language))
                if name in after and name not in before:
                    names.append(entry.name)
    return names


def _pages(ctx: Context, row: Row) -> str:
    """Return all that anyone at the table can read of a sheet, folded."""
    sheet = load(row)
    assert isinstance(sheet, Sheet)
    texts = [text for card in all_cards(ctx, sheet) for text in card.texts()]
    return fold(plain(join(texts), ctx.table.language))


def question(ctx: Context, journal: Journal, rows: Sequence[Row], changes: Sequence[Change]) -> Card | None:
    """Return what to ask the caller before these changes are made, if they would give a secret away."""
    if exposed := would_expose(ctx, journal, rows, changes):
        lines: list[Text] = [T("private-place.about"), *map(italic, exposed[:QUOTED]), T("private-place.hint")]
        return Card(T("private-place"), lines, tone=Tone.LIVE)
    if names := would_show_off(ctx, journal, changes):
        return Card(T("for-you-alone"), [T("for-you-alone.about"), *map(italic, names[:QUOTED])], tone=Tone.LIVE)
    return None


def hold(ctx: Context, journal: Journal, replies: Sequence[Reply], changes: Sequence[Change]) -> Withheld:
    """Pack an action's changes, replies and dice into a document, instead of carrying it out."""
    return Withheld(
        id=_key(ctx),
        owner=ctx.user,
        changes=[(each.id, each.before and each.before.rev, each.after) for each in changes],
        replies=[KeptReply.of(reply) for reply in replies],
        dice=journal.rolled,
        checks=[(sheet.id, write(label)) for sheet, label in journal.checks],
        narrated=ctx.narrates,
    )


def ask_to_publish(ctx: Context, withheld: Withheld, asked: Card) -> Reply:
    """Store a withheld action and ask about it. `ctx` is a fresh one, in which the action has not happened."""
    ctx.add(withheld)
    controls = [
        confirm.button(T("private-place.confirm"), argument=ctx.caller.action, style=Style.DANGER),
        cancel.button(T("cancel"), argument=ctx.caller.action),
    ]
    return Reply([asked], [*controls], private=True)


async def _take(ctx: Context, connection: Connection, action: str) -> Withheld:
    ctx.documents.include(await documents.by_id(connection, ctx.caller.server_id, [_key(ctx)]))
    withheld = ctx.get(Withheld, _key(ctx))
    if withheld.rev != action:
        raise refuse("click-stale")
    ctx.remove(withheld)
    return withheld


@database_handler("private.cancel", Table, Who.ANYONE)
async def cancel(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    await _take(ctx, connection, answer.key)
    return notice(T("cancelled"), mode=Mode.REPLACE)


@database_handler("private.confirm", Table, Who.ANYONE)
async def confirm(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Carry out a withheld action, unless what it touches has changed since."""
    withheld = await _take(ctx, connection, answer.key)
    if withheld.narrated:
        ctx.require_narrator()
    rows = await documents.by_id(connection, ctx.caller.server_id, (key for key, _, _ in withheld.changes))
    revisions = {row.id: row.rev for row in rows}
    if any(revisions.get(key) != rev for key, rev, _ in withheld.changes):
        raise refuse("private-place.changed")
    ctx.documents.include(rows)
    for key, _rev, after in withheld.changes:
        if after and after.table == ctx.table_id and issubclass(model_of(after), Sheet) and not ctx.admits(ctx.user):
            raise ctx.not_a_member()
        ctx.documents.restore(key, after)
    ctx.knowingly_public()
    ctx.count_dice(None, withheld.dice)
    for key, label in withheld.checks:
        ctx.note_check(ctx.get(Sheet, key), label)
    first, *rest = (each.reply() for each in withheld.replies)
    first.mode, first.then = Mode.SUPERSEDE, rest
    return first
