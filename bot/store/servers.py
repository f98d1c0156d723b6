"""Which servers a database holds data of."""

from contextlib import closing
from pathlib import Path

from bot.store import schema

# A DM is stored as a server whose only table has the same id.
_SERVERS = """SELECT realm FROM documents WHERE place AND place != realm
    UNION SELECT realm FROM events WHERE place != realm"""


def stored_servers(database: Path) -> set[int]:
    with closing(schema.read_only(database)) as connection:
        return {server_id for (server_id,) in connection.execute(_SERVERS)}
