"""One program at a time plays on a database file, or replaces it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.schema import UnusableDatabase, beside, unusable


@contextmanager
def exclusive(database: Path) -> Iterator[None]:
    """The system releases the lock when the process dies, so a crash leaves nothing to clear by hand."""
    try:
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(beside(database, ".lock"), mode=0o600)
        lock.acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase("database-in-use", database) from None
    except OSError as error:
        raise unusable(database, error) from error
    try:
        yield
    finally:
        lock.release()
