"""`/table export`. The file holds nothing that the caller could not read at the table."""

from collections.abc import AsyncIterator, Iterator

from pydantic_core import to_json

from bot.core import limits
from bot.core.content import ANY_GAME, Json
from bot.core.play import NpcRecord
from bot.core.rolls import Secret
from bot.core.state import Context, Row, Sheet, Shelf, load, model_of, raw_fields, read, require_served, with_pictures
from bot.core.ui import Card, File, Reply, T, refuse, write
from bot.features.by_post.setting import Sent
from bot.features.campaigns.file import FORMAT, VERSION, Carried, TableSettings, travels
from bot.features.campaigns.unclaimed import Unclaimed
from bot.features.gamebook.play.progress import Progress
from bot.features.history import past
from bot.features.history.log_view import named_in_both, player_names
from bot.features.rolls.requests import Request
from bot.features.sheets.notes import GmNotes
from bot.features.tables.table_setup import co_gms
from bot.store import lookups, personal, pictures, slices
from bot.store.database import Connection
from bot.store.events import Summary

_FRAME_BYTES = 200  # of the file, besides its settings and its lists


async def export(ctx: Context, connection: Connection) -> Reply:
    if not ctx.table_open:
        raise refuse("table-unopened")
    ctx.require_set_up()
    ctx.require_narrator()  # a moderator names a GM, and reads none of a GM's secrets
    settings = to_json(_settings(ctx))
    room = limits.CAMPAIGN_BYTES - _FRAME_BYTES - len(settings)
    carried = []
    async for each in _documents(ctx, connection):
        carried.append(to_json(each))
        room -= len(carried[-1]) + 2
        if room < 0 or len(carried) > limits.CAMPAIGN_DOCUMENTS:
            raise refuse("campaign-export.too-big", mb=limits.CAMPAIGN_BYTES // 2**20, most=limits.CAMPAIGN_DOCUMENTS)
    history: list[bytes] = []
    told = "campaign-export.history"
    async for entry in _history(ctx, connection):
        line = to_json(entry, exclude_none=True)
        room -= len(line) + 2
        if room < 0 or len(history) == limits.CAMPAIGN_HISTORY:
            told = "campaign-export.history-cut"
            break
        history.append(line)
    head = f'{{"format":"{FORMAT}","version":{VERSION},\n"table":'.encode() + settings
    content = head + b',\n"documents":' + _list(carried) + b',\n"history":' + _list(history[::-1])
    card = Card(T("campaign-export"), [T("campaign-export.about"), T(told, n=len(history))])
    inside, apart = [], []
    for picture in await pictures.used_by(connection, ctx.caller.server_id, map(bytes.decode, carried)):
        room -= len(picture.webp) + 4
        if room < 0:
            apart.append(picture)
        else:
            inside.append(to_json(picture.webp))
    if inside:
        content += b',\n"pictures":' + _list(inside)
    if apart:
        card.lines.append(T("campaign-export.pictures-apart"))
    packs = [File(f"pictures-{n}.toml", pack) for n, pack in enumerate(with_pictures([], apart), 1)]
    file = File("cubilete-campaign.json", content + b"}\n")
    return Reply([card], private=True, files=[file], then=[Reply(private=True, files=[pack]) for pack in packs])


def _list(lines: list[bytes]) -> bytes:
    return b"[\n" + b",\n".join(lines) + b"\n]"


def _narrators(ctx: Context) -> set[int]:
    return {ctx.table.gm or ctx.user, *co_gms(ctx)}


def _settings(ctx: Context) -> TableSettings:
    table = ctx.table
    return TableSettings(
        language=table.language,
        system=table.system,
        rules=table.rules,
        minutes=table.minutes,
        has_gm=table.gm is not None,
        narrators=[str(user) for user in sorted(_narrators(ctx))],
    )


async def _documents(ctx: Context, connection: Connection) -> AsyncIterator[Carried]:
    server_id, taken = ctx.caller.server_id, set()
    people = {None, *_narrators(ctx), *(sheet.owner for sheet in ctx.all(Sheet))}
    fired = {mark for sent in ctx.all(Sent) for mark in sent.marks}  # such a deadline would fire again once imported
    own_shelf = Shelf.of_table(ctx.table_id).prefix
    for kind in await lookups.kinds_at(connection, server_id, ctx.table_id):
        require_served(kind)  # or the file would silently lack a sheet of that game
    async for _, row in personal.documents_at(connection, server_id, ctx.table_id):
        if row.kind == Unclaimed.KIND:
            for each in _held_by(ctx, row):
                yield each
        elif travels(row.kind) and row.id not in fired and (row.owner in people or _is_prepared(ctx, row)):
            data = raw_fields(row)
            if _may_read(ctx, row, data):
                taken.add(row.id)
                yield _carried(ctx, row, data)
    # The GM's entries for this table become the table's own, since an import changes nothing outside it.
    prefix = Shelf.of_gm(ctx.table.gm or 0).prefix
    clause = "realm = :server_id AND id > :prefix AND id < :prefix || '~'"
    async for _, row in slices.documents(connection, clause, server_id=server_id, prefix=prefix):
        data = raw_fields(row)
        key = own_shelf + row.id.removeprefix(prefix)
        is_for_here = ctx.table_id in data.pop("prepared_for", ()) and data["game"] in (ctx.table.system, ANY_GAME)
        if is_for_here and key not in taken:
            yield _carried(ctx, row._replace(id=key), data)


def _is_prepared(ctx: Context, row: Row) -> bool:
    """Say whether a row is one of the table's entries, whoever wrote it."""
    shelves = (ctx.library.table_shelf, Shelf.common(ctx.table_id), Shelf.shown(ctx.table_id))
    return row.id.startswith(tuple(shelf.prefix for shelf in shelves))


def _may_read(ctx: Context, row: Row, data: Json) -> bool:
    if row.kind == Secret.KIND:
        return ctx.is_gm and data["visibility"] != "private" and bool(data.get("listed"))
    if row.kind == GmNotes.KIND:
        return ctx.is_gm and not data.get("former_gm")
    if ctx.is_gm or (ctx.narrates and _is_prepared(ctx, row)):
        return True
    if issubclass(model_of(row), Progress):  # with no GM, any member can turn to any section
        return ctx.narrates
    if row.kind == NpcRecord.KIND:
        return ctx.narrates and bool(data.get("known"))
    if row.kind == Request.KIND:
        return not data["blind"]
    return row.owner == ctx.user or not model_of(row).POLICY.hidden


def _carried(ctx: Context, row: Row, data: Json) -> Carried:
    """Put a document in the file's form. Someone else's sheet keeps only the secret notes that the caller may read."""
    if issubclass(model_of(row), Sheet) and row.owner != ctx.user:
        sheet = read(row)
        notes = sheet.as_gm_reads(ctx.table).secret_notes if ctx.is_gm and isinstance(sheet, Sheet) else []
        data = data | {"secret_notes": notes, "notes_gm": "", "earlier_notes": 0}
    owner = str(row.owner) if row.owner else None
    return Carried(id=row.id, kind=row.kind, version=row.version, owner=owner, data=data)


def _held_by(ctx: Context, row: Row) -> Iterator[Carried]:
    """Yield an unclaimed sheet and its belongings as if their earlier player had claimed them."""
    unclaimed = load(row)
    assert isinstance(unclaimed, Unclaimed)
    for key, packed in {unclaimed.sheet_id: unclaimed.sheet, **unclaimed.belongings}.items():
        body = to_json(packed.data).decode()
        held = row._replace(id=key, kind=packed.kind, version=packed.version, owner=unclaimed.player, body=body)
        if _may_read(ctx, held, dict(packed.data)):
            yield _carried(ctx, held, dict(packed.data))


async def _history(ctx: Context, connection: Connection) -> AsyncIterator[past.PastEntry]:
    """Yield the history, newest first, without anyone's private part, since another person may import it."""
    names, someone = player_names(ctx), write(T("history-someone"))

    def shared(summary: Summary) -> Summary:
        title, text = named_in_both(summary.title, names, someone), named_in_both(summary.text, names, someone)
        return Summary(author=summary.author, title=title, text=text)

    async for event in past.newest_first(ctx, connection):
        if event.audience == "table":
            summary = shared(event.summary)
            if ctx.is_gm and event.summary.for_gm:
                summary.for_gm = shared(event.summary.for_gm)
            time = event.time.replace(microsecond=0)
            yield past.PastEntry(time=time, summary=summary, sheets=[*event.sheets], undone=event.undone)
