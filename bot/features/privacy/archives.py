"""A user's data as zip files. It names what may go in, so a new kind of document stays out until it is named."""

import io
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZipFile

from bot.core.content import Json
from bot.core.play import Draft
from bot.core.state import KINDS, Row, Sheet, load, to_json
from bot.core.ui import File, T, plain
from bot.features.rolls.macros import UserMacros
from bot.i18n import Language
from bot.store import personal
from bot.store.database import Connection
from bot.store.events import Event

FILE_BYTES = 8 * 2**20  # of the 10 MiB that Discord takes
CHUNK_BYTES = 2**20
_ZIP_HEADERS = 400  # bytes for each entry, at most


@dataclass(frozen=True)
class Found:
    user: int
    owned: list[tuple[int, Row]]
    earlier: list[tuple[int, Row]]
    tables: list[tuple[int, Row]]
    events: list[Event]


async def gather(connection: Connection, user: int) -> Found:
    return Found(
        user,
        await personal.owned(connection, user),
        await personal.earlier_versions(connection, user),
        await personal.tables_led(connection, user),
        await personal.events_of(connection, user),
    )


def _is(row: Row, *kinds: type) -> bool:
    return issubclass(KINDS.get(row.kind, object), kinds)


def _document(server_id: int, row: Row) -> Json:
    """A secret roll or a waiting question can hold what its owner may not see: it is listed, and not opened."""
    entry = {
        "server": str(server_id),
        "channel": str(row.table),
        "id": row.id,
        "kind": row.kind,
        "version": row.version,
    }
    return entry | ({"data": json.loads(row.body)} if _is(row, Sheet, Draft, UserMacros) else {"withheld": True})


def _seat(user: int, server_id: int, row: Row) -> Json:
    table = json.loads(row.body)
    return {"server": str(server_id), "channel": str(row.table)} | {
        role: table[role] == user for role in ("opener", "gm")
    }


def _event(user: int, event: Event, language: Language) -> Json:
    """Never `event.dice`, which has the secret ones too."""
    own = event.actor == user
    return {
        "time": event.time.isoformat(timespec="seconds"),
        "server": str(event.server_id),
        "channel": str(event.table_id),
        "by_you": own,
        "undone": bool(event.undone),
        "typed": event.typed_roll if own else "",
        "author": event.summary.author,
        "title": plain(event.summary.title, language),
        "text": plain(event.summary.text, language),
        "open_dice": [
            {"sides": sides, "count": count, "sum": total}
            for sheet, sides, count, total in event.tally
            if (event.sheets.get(sheet) == user if sheet else own)
        ],
    }


def _chunks(name: str, records: Iterable[Json]) -> Iterator[tuple[str, bytes]]:
    """JSON arrays of about `CHUNK_BYTES`, with one record to a line."""
    groups: list[list[bytes]] = [[]]
    size = 0
    for record in records:
        if size > CHUNK_BYTES:
            groups.append([])
            size = 0
        groups[-1].append(line := json.dumps(record, ensure_ascii=False).encode())
        size += len(line)
    for number, group in enumerate(groups, 1):
        yield f"{name}-{number}.json" if number > 1 else f"{name}.json", b"[\n" + b",\n".join(group) + b"\n]\n"


def _entries(found: Found, language: Language) -> Iterator[tuple[str, bytes]]:
    yield "README.txt", (plain(T("privacy-readme", user=str(found.user)), language) + "\n").encode()
    for server_id, row in found.owned:
        if _is(row, Sheet) and isinstance(sheet := load(row), Sheet):
            yield f"sheets/{server_id}-{row.id}.json", to_json(sheet)
    yield from _chunks("documents", (_document(*each) for each in found.owned))
    yield from _chunks("tables", (_seat(found.user, *each) for each in found.tables))
    yield from _chunks("history", (_event(found.user, event, language) for event in found.events))
    yield from _chunks("earlier", (_document(*each) for each in found.earlier))


def archives(found: Found, language: Language) -> list[File]:
    """As many as it takes, each a whole zip file."""
    parts: list[list[tuple[str, bytes]]] = [[]]
    size = 0
    for name, content in _entries(found, language):
        packed = len(zlib.compress(content)) + _ZIP_HEADERS
        if size and size + packed > FILE_BYTES:
            parts.append([])
            size = 0
        parts[-1].append((name, content))
        size += packed
    files = []
    for number, part in enumerate(parts, 1):
        with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, content in part:
                archive.writestr(name, content)
        files.append(File(f"cubilete-data{f'-{number}' if len(parts) > 1 else ''}.zip", buffer.getvalue()))
    return files
