"""Backups: whole, verified and private, or not there at all."""

import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Event
from typing import Literal, NamedTuple, TypeAlias

from bot.store import schema
from bot.store.lock import exclusive
from bot.store.schema import UnusableDatabase, beside

Reason: TypeAlias = Literal["daily", "manual", "upgrade", "replaced"]
DAY = timedelta(days=1)
_STAMP = "%Y%m%dT%H%M%S%z"
_PARTIAL = ".partial"


class Backup(NamedTuple):
    time: datetime
    reason: str
    path: Path


def _now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Backups:
    """A backup's age is read from its name, which copying and moving do not change."""

    database: Path
    elsewhere: Path | None
    days: int
    now: Callable[[], datetime] = _now

    @property
    def folder(self) -> Path:
        return self.elsewhere or self.database.parent / "backups"

    def _files(self) -> list[Backup]:
        """Newest first, with unfinished files and the WALs that a restore kept. Never anyone else's file."""
        ours = re.compile(
            rf"{re.escape(self.database.stem)}-(\d{{8}}T\d{{6}}Z)-(daily|manual|upgrade|replaced)\.db"
            rf"(-wal|-shm)?(\{_PARTIAL}(-journal)?)?"
        )
        found = []
        for path in self.folder.iterdir() if self.folder.is_dir() else ():
            if name := ours.fullmatch(path.name):
                with suppress(ValueError):
                    found.append(Backup(datetime.strptime(name[1], _STAMP).astimezone(UTC), name[2], path))
        return sorted(found, reverse=True)

    def listed(self) -> list[Backup]:
        return [each for each in self._files() if each.path.suffix == ".db"]

    def newest(self) -> Backup | None:
        """Of those that were verified: what a restore replaced may be damaged."""
        return next((each for each in self.listed() if each.reason != "replaced" and each.time <= self._soon), None)

    @property
    def _soon(self) -> datetime:
        """A later name was written under a wrong clock, and must not put off the next backup."""
        return self.now() + timedelta(minutes=1)

    def _present(self) -> bool:
        """To SQLite an empty file is a sound database."""
        return self.database.exists() and self.database.stat().st_size > 0

    def require_not_lost(self) -> None:
        """A new database in a lost one's place would be backed up, and the lost one's backups would then expire."""
        try:
            lost = not self._present() and self.newest()
        except OSError as error:
            raise schema.unusable(self.database, error) from error
        if lost:
            raise UnusableDatabase("database-lost", self.database.resolve(), str(self.folder))

    def due(self) -> bool:
        return not any(each.reason == "daily" and self.now() - DAY < each.time <= self._soon for each in self.listed())

    def _new_name(self, reason: Reason) -> Path:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        time, taken = self.now().replace(microsecond=0), {each.time for each in self._files()}
        while time in taken:
            time += timedelta(seconds=1)
        return self.folder / f"{self.database.stem}-{time:%Y%m%dT%H%M%SZ}-{reason}.db"

    def take(self, reason: Reason, abandon: Event | None = None) -> Path:
        """Safe while the bot writes. Setting `abandon` from another thread makes it fail at once."""
        if not self._present():
            raise UnusableDatabase("database-missing", self.database)
        try:
            target = self._new_name(reason)
            with _whole_or_absent(target) as partial:
                _snapshot(self.database, partial, abandon or Event())
        except (OSError, sqlite3.DatabaseError) as error:
            if schema.trouble(error) == "damaged":
                raise schema.unusable(self.database, error) from error
            raise UnusableDatabase("backup-failed", self.folder, str(error)) from error
        return target

    def before_upgrade(self, kinds: Mapping[str, int]) -> Path | None:
        """Raises if the backup fails: an upgrade cannot be taken back without one."""
        return self.take("upgrade") if schema.needs_upgrade(self.database, kinds) else None

    def rotate(self) -> None:
        """Delete every kind by age, but for the newest sound one, which waits for its successor."""
        newest = self.newest()
        for each in self._files():
            life = timedelta(hours=6) if _PARTIAL in each.path.suffix else timedelta(days=self.days)
            if each != newest and self.now() - each.time >= life:
                each.path.unlink(missing_ok=True)

    def restore(self, source: Path, kinds: Mapping[str, int]) -> Path | None:
        """Put a verified copy of `source` in the database's place. Returns where the replaced file is kept."""
        with exclusive(self.database):
            schema.verify(source, kinds)
            try:
                with _whole_or_absent(self.database.resolve()) as partial:
                    _snapshot(source, partial, Event())
                    kept = self._keep_replaced()
                    for suffix in ("-wal", "-shm"):  # SQLite would replay the old WAL onto the restored file
                        beside(self.database, suffix).unlink(missing_ok=True)
            except (OSError, sqlite3.DatabaseError) as error:
                raise schema.unusable(self.database, error) from error
        return kept

    def _keep_replaced(self) -> Path | None:
        """Byte for byte, since SQLite may be unable to read it and a recovery tool may not."""
        present = [suffix for suffix in ("-wal", "") if beside(self.database, suffix).exists()]
        if not present:
            return None
        kept = self._new_name("replaced")
        for suffix in present:
            with _whole_or_absent(beside(kept, suffix)) as partial:
                shutil.copyfile(beside(self.database, suffix), partial)
        return kept if "" in present else beside(kept, "-wal")


def _snapshot(source: Path, target: Path, abandon: Event) -> None:
    """VACUUM INTO reads in one transaction, and copies no free space, where deleted data could linger."""
    with closing(schema.read_only(source)) as connection:
        connection.set_progress_handler(abandon.is_set, 10_000)
        connection.execute("VACUUM INTO ?", (str(target.resolve()),))
    with closing(schema.read_only(target)) as connection:
        connection.set_progress_handler(abandon.is_set, 10_000)
        schema.require_integrity(connection, source)


@contextmanager
def _whole_or_absent(target: Path) -> Iterator[Path]:
    """An empty private file to fill. It takes the name `target` only once it is on disk."""
    partial = target.with_name(target.name + _PARTIAL)
    leftovers = (partial, beside(partial, "-journal"))
    try:
        for path in leftovers:
            path.unlink(missing_ok=True)
        partial.touch(mode=0o600, exist_ok=False)
        yield partial
        _flush(partial, os.O_RDWR)
        partial.replace(target)
        with suppress(OSError):  # not every system can flush a folder
            _flush(target.parent, os.O_RDONLY)
    finally:
        for path in leftovers:
            path.unlink(missing_ok=True)


def _flush(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
