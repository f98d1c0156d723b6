"""Takes, rotates and restores backups. A backup gets its name only once it is whole, verified and on disk."""

import logging
import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Event
from typing import Literal, NamedTuple, TypeAlias

from bot.store import schema
from bot.store.files import PARTIAL, exclusive, flush_folder, unfinished, whole_or_absent
from bot.store.schema import UnusableDatabase, beside

log = logging.getLogger(__name__)

Reason: TypeAlias = Literal["daily", "manual", "upgrade", "replaced"]
DAY = timedelta(days=1)
RUN = 7  # an old backup is deleted only once this many later days have a sound one
_ABANDONED = timedelta(hours=6)  # an unfinished file this old is no longer being written
_STAMP = "%Y%m%dT%H%M%S%z"


class Backup(NamedTuple):
    """A file in the backup folder, with the time and the reason that its name gives."""

    time: datetime
    reason: str
    path: Path


def _now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Backups:
    """The backups of one database, which are kept for `days` in `elsewhere` or in a folder beside it.

    A backup's age is read from its name, which copying and moving do not change.
    """

    database: Path
    elsewhere: Path | None
    days: int
    now: Callable[[], datetime] = _now

    @property
    def folder(self) -> Path:
        return self.elsewhere or self.database.parent / "backups"

    def _files(self) -> list[Backup]:
        """List this database's files in the folder, newest first, with unfinished ones and the WALs of restores."""
        ours = re.compile(
            rf"{re.escape(self.database.stem)}-(\d{{8}}T\d{{6}}Z)-(daily|manual|upgrade|replaced)\.db"
            rf"(-wal|-shm)?(\{PARTIAL}(-journal)?)?"
        )
        found = []
        for path in self.folder.iterdir() if self.folder.is_dir() else ():
            if name := ours.fullmatch(path.name):
                with suppress(ValueError):
                    found.append(Backup(datetime.strptime(name[1], _STAMP).astimezone(UTC), name[2], path))
        return sorted(found, reverse=True)

    def listed(self) -> list[Backup]:
        """List the finished backups, newest first."""
        return [each for each in self._files() if each.path.suffix == ".db"]

    def newest(self) -> Backup | None:
        """Return the newest verified backup. A file that a restore replaced does not count: it may be damaged."""
        return next((each for each in self.listed() if each.reason != "replaced" and each.time <= self._soon), None)

    @property
    def _soon(self) -> datetime:
        """The latest time that a backup can really have.

        A backup with a later name was made under a wrong clock, and must not put off the next one.
        """
        return self.now() + timedelta(minutes=1)

    def _present(self) -> bool:
        """Whether the database exists and is not empty. SQLite would take an empty file for a sound database."""
        return self.database.exists() and self.database.stat().st_size > 0

    def require_not_lost(self) -> None:
        """Raise if the database is missing although it has backups.

        Otherwise the bot would start on an empty database, and the lost one's backups would expire.
        """
        try:
            lost = not self._present() and self.newest()
        except OSError as error:
            raise schema.unusable(self.database, error) from error
        if lost:
            raise UnusableDatabase("database-lost", self.database.resolve(), str(self.folder))

    def due(self) -> bool:
        """Whether no daily backup has been taken in the last day."""
        return not any(each.reason == "daily" and self.now() - DAY < each.time <= self._soon for each in self.listed())

    def _new_name(self, reason: Reason) -> Path:
        """Return an unused path for a backup taken now, creating the folder if need be."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        time, taken = self.now().replace(microsecond=0), {each.time for each in self._files()}
        while time in taken:
            time += timedelta(seconds=1)
        return self.folder / f"{self.database.stem}-{time:%Y%m%dT%H%M%SZ}-{reason}.db"

    def take(self, reason: Reason, abandon: Event | None = None) -> Path:
        """Take a backup and return its path. This is safe while the bot writes.

        Setting `abandon` from another thread makes it fail at once.
        """
        if not self._present():
            raise UnusableDatabase("database-missing", self.database)
        try:
            target = self._new_name(reason)
            with whole_or_absent(target) as partial:
                _snapshot(self.database, partial, abandon)
        except (OSError, sqlite3.DatabaseError) as error:
            if schema.trouble(error) == "damaged":
                raise schema.unusable(self.database, error) from error
            raise UnusableDatabase("backup-failed", self.folder, str(error)) from error
        return target

    def before_upgrade(self, kinds: Mapping[str, int]) -> Path | None:
        """Take a backup if the database needs an upgrade. Raise if that fails, since an upgrade cannot be undone."""
        return self.take("upgrade") if schema.needs_upgrade(self.database, kinds) else None

    @property
    def run(self) -> int:
        """The number of later days that must have a sound backup before an old one is deleted."""
        return min(RUN, self.days)

    def rotate(self, abandon: Event | None = None) -> list[Path]:
        """Delete the superseded backups and the abandoned files, and return their paths."""
        doomed = [*self._abandoned(), *self._superseded(abandon)]
        for path in doomed:
            path.unlink(missing_ok=True)
            log.info("Deleted the old backup %s", path)
        return doomed

    def _abandoned(self) -> list[Path]:
        """List the unfinished files that a killed backup or restore left behind."""
        before = self.now() - _ABANDONED
        of_backups = [each.path for each in self._files() if PARTIAL in each.path.suffix and each.time <= before]
        of_restore = [path for path in unfinished(self.database.resolve()) if path.exists()]
        return of_backups + [path for path in of_restore if path.stat().st_mtime <= before.timestamp()]

    def _superseded(self, abandon: Event | None) -> list[Path]:
        """List the expired backups that have sound ones from `run` different days after them.

        Going by age alone would empty the folder of a bot that had been off for a holiday.
        """
        expiry = self.now() - self.days * DAY
        old = [each for each in self._files() if PARTIAL not in each.path.suffix and each.time <= expiry]
        if not old:
            return []
        later = [each for each in self.listed() if each.reason != "replaced" and old[-1].time < each.time <= self._soon]
        if len({each.time.date() for each in later}) < self.run:
            return []
        days = set()
        for successor in later:  # read again, since a file can spoil after it was made
            if successor.time.date() not in days and _is_sound(successor.path, abandon):
                days.add(successor.time.date())
                if len(days) == self.run:
                    return [each.path for each in old if each.time < successor.time]
        return []

    def restore(self, source: Path, kinds: Mapping[str, int]) -> Path | None:
        """Put a verified copy of `source` in the database's place, and return where the replaced file is kept."""
        with exclusive(self.database):
            schema.verify(source, kinds)
            try:
                with whole_or_absent(self.database.resolve()) as partial:
                    _snapshot(source, partial)
                    kept = self._keep_replaced()
                    _retire_wal(self.database)
            except (OSError, sqlite3.DatabaseError) as error:
                raise schema.unusable(self.database, error) from error
        return kept

    def _keep_replaced(self) -> Path | None:
        """Copy the database and its WAL to the backup folder before a restore replaces them.

        The copy is byte for byte, since a recovery tool may be able to read what SQLite cannot.
        """
        present = [suffix for suffix in ("-wal", "") if beside(self.database, suffix).exists()]
        if not present:
            return None
        kept = self._new_name("replaced")
        for suffix in present:
            with whole_or_absent(beside(kept, suffix)) as partial:
                shutil.copyfile(beside(self.database, suffix), partial)
        return kept if "" in present else beside(kept, "-wal")


def _snapshot(source: Path, target: Path, abandon: Event | None = None) -> None:
    """Copy a database and check the copy."""
    schema.copy(source, target, abandon)
    with closing(schema.read_only(target, abandon)) as connection:
        schema.require_integrity(connection, source)


def _is_sound(backup: Path, abandon: Event | None) -> bool:
    """Whether a backup could be restored. One that could not is logged."""
    try:
        schema.verify(backup, {}, abandon)
    except UnusableDatabase as error:
        if not (abandon and abandon.is_set()):
            log.warning("The backup %s cannot be restored: %s", backup, error.detail or error.key)
        return False
    return True


def _pad_to_its_size(database: Path, connection: sqlite3.Connection) -> None:
    """Extend a truncated database with zeros, since SQLite will not write a WAL into a file that is too short."""
    (pages,) = connection.execute("PRAGMA page_count").fetchone()
    (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    if database.stat().st_size < pages * page_size:
        os.truncate(database, pages * page_size)


def _retire_wal(database: Path) -> None:
    """Write the WAL into its database and delete it, so that the database file alone can be replaced.

    SQLite would otherwise replay the old WAL onto the restored file, and no system call replaces both at once.
    """
    if database.exists():
        try:
            with closing(sqlite3.connect(database)) as connection:
                connection.execute("PRAGMA fullfsync = ON")
                _pad_to_its_size(database, connection)
                busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if busy:
                raise UnusableDatabase("database-locked", database, "database is locked")
        except sqlite3.DatabaseError as error:
            if schema.trouble(error) != "damaged":  # a damaged database is unreadable with or without its WAL
                raise
    for suffix in ("-wal", "-shm", "-journal"):
        beside(database, suffix).unlink(missing_ok=True)
    flush_folder(database.resolve().parent)
