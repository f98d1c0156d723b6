"""`cubilete erase`: `/privacy forget` or `/privacy wipe`, for someone who can no longer reach the bot."""

import asyncio
from collections.abc import Iterable

from bot.core.state import KINDS, Sheet, Table
from bot.features.privacy.erase import forget
from bot.host.console import Stop, words
from bot.startup import document_versions
from bot.store import personal, schema
from bot.store.backups import Backups
from bot.store.database import open_database
from bot.store.lock import exclusive


def erase(backups: Backups, whose: str, target: int) -> None:
    """`whose` is `user` or `server`. Nothing is erased until the id is typed again."""
    kinds = document_versions()
    with exclusive(backups.database):
        schema.verify(backups.database, kinds)
        backups.before_upgrade(kinds)
        describe = _describe_user if whose == "user" else _describe_server
        print(asyncio.run(describe(backups, target)))
        if input(f"{words('erase-confirm')} ").strip() != str(target):
            raise Stop("erase-confirm.refused")
        asyncio.run(_erase(backups, whose, target))
    print(words("erase-done"))
    if schema.beside(backups.database, ".scrub").exists():
        print(words("erase-done.lingers"))
    if backups.listed():
        print(words("erase-done.backups", path=backups.folder, n=backups.days, run=backups.run))


def _sheets(kinds: Iterable[tuple[str, int]]) -> int:
    return sum(count for kind, count in kinds if issubclass(KINDS.get(kind, object), Sheet))


async def _describe_user(backups: Backups, user: int) -> str:
    async with open_database(backups.database, document_versions()) as database:
        places = await personal.places_of(database.reader, user)
        owned = await personal.owned(database.reader, user)
    if not places:
        raise Stop("erase-user.unknown", id=str(user))
    return words("erase-user", id=str(user), servers=len(places), sheets=_sheets((row.kind, 1) for _, row in owned))


async def _describe_server(backups: Backups, server_id: int) -> str:
    async with open_database(backups.database, document_versions()) as database:
        kinds, events = await personal.server_counts(database.reader, server_id)
    if not kinds and not events:
        raise Stop("erase-server.unknown", id=str(server_id))
    tables = kinds.get(Table.KIND, 0)
    return words("erase-server", id=str(server_id), tables=tables, sheets=_sheets(kinds.items()), events=events)


async def _erase(backups: Backups, whose: str, target: int) -> None:
    async with open_database(backups.database, document_versions()) as database:
        async with database.transaction() as connection:
            if whose == "user":
                await forget(connection, target, "")  # the names that they went by are found in the history
            else:
                await personal.erase_server(connection, target)
        await database.scrub()
