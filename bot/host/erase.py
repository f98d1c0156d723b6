"""`cubilete erase`: `/privacy forget` or `/privacy wipe`, for someone who can no longer reach the bot."""

import asyncio

from bot.core.state import Table
from bot.features.privacy.erase import finish_erasures
from bot.features.privacy.privacy_commands import sheet_kinds
from bot.host.console import Stop, words
from bot.startup import document_versions
from bot.store import erasures, personal, schema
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


async def _describe_user(backups: Backups, user: int) -> str:
    async with open_database(backups.database, document_versions()) as database:
        places = await personal.places_of(database.reader, user)
        sheets = await personal.count_owned(database.reader, user, sheet_kinds())
    if not places:
        raise Stop("erase-user.unknown", id=str(user))
    return words("erase-user", id=str(user), servers=len(places), sheets=sheets)


async def _describe_server(backups: Backups, server_id: int) -> str:
    async with open_database(backups.database, document_versions()) as database:
        kinds, events = await personal.server_counts(database.reader, server_id)
    if not kinds and not events:
        raise Stop("erase-server.unknown", id=str(server_id))
    tables, sheets = kinds.get(Table.KIND, 0), sum(kinds.get(kind, 0) for kind in sheet_kinds())
    return words("erase-server", id=str(server_id), tables=tables, sheets=sheets, events=events)


async def _erase(backups: Backups, whose: str, target: int) -> None:
    async with open_database(backups.database, document_versions()) as database:
        async with database.transaction() as connection:
            # The names that a user went by are found in the history.
            await erasures.request(connection, erasures.Erasure("user" if whose == "user" else "server", target))
        await finish_erasures(database)
        await database.scrub()
