"""Reads an upload or a paste into entries. It runs in the worker process."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from bot.core import limits
from bot.core.content import (
    Batch,
    Entry,
    Fault,
    Need,
    check_pack,
    kinds_of,
    lines_of_needs,
    pasted,
    read_entries,
    read_source,
)
from bot.core.state import Picture, StoredEntry
from bot.core.ui import refuse
from bot.features.library import table_reader  # noqa: F401 - it registers itself
from bot.features.library.shelves import first_of
from bot.systems import load_games

_PACK_LINE = re.compile(r"^[ \t]*(game[ \t]*=|\[\w+\.)", re.MULTILINE)


class Reading(NamedTuple):
    """What was understood of a file or a paste, as the worker hands it back."""

    game: str | None
    filed: tuple[StoredEntry, ...]
    keyed: bool = False  # its entries came with keys of their own
    faults: Sequence[Fault] = ()  # the first few, of the entries that were left out
    fault_count: int = 0
    doubts: Sequence[Fault] = ()  # the first few, of the entries that were kept
    doubt_count: int = 0
    lines: Mapping[tuple[str, Need], int] = {}  # where a pack's entries name others
    pictures: Sequence[Picture] = ()

    @classmethod
    def of(cls, batch: Batch) -> Self:
        filed = tuple(StoredEntry.of(each, batch.scenes.get(each.reference)) for each in batch.entries)
        faults, doubts = first_of(batch.faults), first_of(batch.doubts)
        return cls(batch.game, filed, batch.keyed, faults, len(batch.faults), doubts, len(batch.doubts))


def require_size(size: int) -> None:
    if size > limits.PACK_BYTES:
        raise refuse("library-import.too-big", kb=-(-size // 1024), most=limits.PACK_BYTES // 2**20)


def read_upload(content: bytes, filename: str, game: str | None, kind: str | None) -> Reading:
    """Read a file as a pack or, if it does not look like one, as entries of that kind."""
    load_games()
    source = read_source(content, filename)
    if kind is None or filename.lower().endswith(".toml") or _PACK_LINE.search(source.text):
        batch = check_pack(source.text, game)
        pictures = [Picture.imported(each) for each in batch.pictures]
        return Reading.of(batch)._replace(lines=lines_of_needs(source.text, batch.entries), pictures=pictures)
    return Reading.of(read_entries(kinds_of(game)[kind], source))


def read_paste(kind: type[Entry], text: str, name: str | None = None) -> Reading:
    load_games()
    return Reading.of(read_entries(kind, pasted(text, name)))
