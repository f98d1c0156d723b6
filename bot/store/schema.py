"""Checks that a database file is ours, sound and of a usable version, and migrates an older one."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from threading import Event

APPLICATION_ID = int.from_bytes(b"CUBI", "big")
OLDEST_SQLITE = (3, 27, 0)  # for VACUUM INTO


class UnusableDatabase(Exception):
    """A database or a backup cannot be used, and is left as it is. `key` names the message that says why."""

    def __init__(self, key: str, path: Path, detail: str = "") -> None:
        super().__init__(key, path, detail)
        self.key, self.path, self.detail = key, path, detail

    @property
    def arguments(self) -> dict[str, str]:
        return {"path": str(self.path), "detail": self.detail}


def beside(database: Path, suffix: str) -> Path:
    """Return the path of a companion file, such as the WAL. It lies beside the real file, not beside a symlink."""
    return Path(f"{database.resolve()}{suffix}")


def sqlite_will_do() -> bool:
    """Whether the system's SQLite is new enough and has the JSON functions, which were optional before 3.38."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT json('1')")
        except sqlite3.OperationalError:
            return False
    return sqlite3.sqlite_version_info >= OLDEST_SQLITE


def migrations() -> list[str]:
    """Return the SQL scripts in order. Each has its own transaction, and sets `user_version` to its number."""
    scripts = sorted(
        (f for f in (files("data") / "migrations").iterdir() if f.name.endswith(".sql")), key=lambda f: f.name
    )
    return [script.read_text(encoding="utf-8") for script in scripts]


def read_only(path: Path, abandon: Event | None = None) -> sqlite3.Connection:
    """Open a file for reading, once SQLite has rolled back any write to it that a kill cut short.

    A new, restored or rewritten file uses a rollback journal until it has been switched to WAL. A read-only connection
    cannot roll that journal back, and fails. Setting `abandon` from another thread makes a long statement fail at once.
    """
    uri = path.resolve().as_uri()
    if beside(path, "-journal").exists():
        with closing(sqlite3.connect(f"{uri}?mode=rw", uri=True)) as connection:
            connection.execute("PRAGMA user_version")
    connection = sqlite3.connect(f"{uri}?mode=ro", uri=True)
    if abandon:
        connection.set_progress_handler(abandon.is_set, 10_000)
    return connection


def copy(source: Path, target: Path, abandon: Event | None = None) -> None:
    """Copy a database into an empty file. This is safe while the bot writes.

    VACUUM INTO reads in one transaction, and copies no free space, where deleted data could linger.
    """
    with closing(read_only(source, abandon)) as connection:
        connection.execute("VACUUM INTO ?", (str(target.resolve()),))


def needs_upgrade(path: Path, kinds: Mapping[str, int]) -> bool:
    """Whether the file holds data in an older shape. Raise if it is newer, foreign or unreadable."""
    try:
        if not path.exists():
            return False
        with closing(read_only(path)) as connection:
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                return False
            if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise UnusableDatabase("database-foreign", path)
            version: int = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > len(migrations()):
                raise UnusableDatabase("database-newer", path)
            stored = connection.execute("SELECT kind, version FROM kinds").fetchall()
    except (OSError, sqlite3.DatabaseError) as error:
        raise unusable(path, error) from error
    if any(was > kinds.get(kind, was) for kind, was in stored):
        raise UnusableDatabase("database-newer", path)
    return version < len(migrations()) or any(was < kinds.get(kind, was) for kind, was in stored)


def require_integrity(connection: sqlite3.Connection, path: Path) -> None:
    if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise UnusableDatabase("database-damaged", path, verdict.splitlines()[-1])


def verify(path: Path, kinds: Mapping[str, int], abandon: Event | None = None) -> None:
    """Read the whole file, and raise unless it is a sound Cubilete database that this version can open."""
    if not path.is_file():
        raise UnusableDatabase("database-missing", path)
    needs_upgrade(path, kinds)
    try:
        with closing(read_only(path, abandon)) as connection:
            if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:  # it may be empty
                raise UnusableDatabase("database-foreign", path)
            require_integrity(connection, path)
    except sqlite3.DatabaseError as error:
        raise unusable(path, error) from error


def migrate(path: Path, kinds: Mapping[str, int]) -> None:
    """Create the file if need be, run the migrations that it lacks, and record the documents' versions."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("PRAGMA journal_mode = WAL")
            for script in migrations()[connection.execute("PRAGMA user_version").fetchone()[0] :]:
                connection.executescript(script)
            connection.executemany("INSERT OR REPLACE INTO kinds VALUES (?, ?)", kinds.items())
            connection.commit()
    except (OSError, sqlite3.DatabaseError) as error:
        if isinstance(error, OSError) or trouble(error):
            raise unusable(path, error) from error
        raise UnusableDatabase("database-not-upgraded", path, str(error)) from error


def trouble(error: BaseException) -> str | None:
    """Classify an SQLite error as `full`, `locked`, `damaged` or `unwritable`. Any other error gives None."""
    return {
        sqlite3.SQLITE_FULL: "full",
        sqlite3.SQLITE_BUSY: "locked",
        sqlite3.SQLITE_CORRUPT: "damaged",
        sqlite3.SQLITE_NOTADB: "damaged",
        sqlite3.SQLITE_IOERR: "unwritable",
        sqlite3.SQLITE_READONLY: "unwritable",
        sqlite3.SQLITE_CANTOPEN: "unwritable",
    }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def unusable(path: Path, error: Exception) -> UnusableDatabase:
    """Turn an error of SQLite or of the system into one that tells the host its cause."""
    return UnusableDatabase(f"database-{trouble(error) or 'unwritable'}", path, str(error))
