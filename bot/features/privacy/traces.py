"""Finds the traces of one person in a server: their id, their documents' ids, and the names that they used."""

import re
from collections.abc import Iterable

from bot.core.content import Model
from bot.core.play import Departure
from bot.core.state import KINDS, Row, Sheet, is_known, raw_fields
from bot.core.ui import Bilingual, T, escape, write
from bot.features.campaigns.unclaimed import Unclaimed
from bot.features.sheets.bin import DeletedSheet, bin_key
from bot.store import documents, personal
from bot.store.database import Connection

BLANK = "…"


def is_a(row: Row, *kinds: type) -> bool:
    """Whether the row stores a document of one of these classes."""
    return is_known(row.kind) and issubclass(KINDS[row.kind], kinds)


def subject(key: str) -> str:
    """Return the id of the document that an id refers to, which is the part before its first dash."""
    return key.partition("-")[0]


class Survey(Model):
    """Where a person appears in one server, and under which ids and names.

    It is stored until the erasure ends, because the erasure destroys the rows that it was made from.
    """

    server_id: int
    tables: list[int]
    ids: set[str]
    names: set[str]
    others: set[str]  # the names that other people at those tables go by


class _Sightings:
    """Collects a person's ids and names, and other people's names, from the rows that a survey reads."""

    def __init__(self, user: int) -> None:
        self.user = user
        self.ids: set[str] = set()
        self.names: set[str] = set()
        self.others: set[str] = set()

    def note_name(self, owner: int | None, name: str) -> None:
        if owner == self.user:
            self.names.add(name)
        else:
            self.others.add(name)

    def note_row(self, row: Row) -> None:
        if is_a(row, Unclaimed):
            row = row._replace(owner=raw_fields(row).get("player"))
        if is_a(row, Sheet, DeletedSheet, Unclaimed):
            self.note_name(row.owner, raw_fields(row).get("name", ""))
        if row.owner == self.user:
            self.ids.add(subject(row.id) if is_a(row, DeletedSheet, Departure, Unclaimed) else row.id)


async def survey(connection: Connection, user: int, display_name: str) -> list[Survey]:
    """Survey each server in which the user appears."""
    places = await personal.places_of(connection, user)
    seen = {server_id: _Sightings(user) for server_id in places}
    async for server_id, row in personal.owned(connection, user):
        seen.setdefault(server_id, _Sightings(user)).note_row(row)
    surveys = []
    for server_id, found in seen.items():
        tables = sorted(places.get(server_id, set()) - {0})
        await _look_through(connection, server_id, tables, found)
        await _spare_handed_on(connection, server_id, found)
        names, others = (found.names | {display_name}) - {""}, found.others - {""}
        surveys.append(Survey(server_id=server_id, tables=tables, ids=found.ids, names=names, others=others))
    return surveys


async def _look_through(connection: Connection, server_id: int, tables: list[int], found: _Sightings) -> None:
    """Note the ids and names in those tables' documents, undo images and history."""
    for table_id in tables:
        async for _, row in personal.documents_at(connection, server_id, table_id):
            found.note_row(row)
        async for row in personal.images_at(connection, server_id, table_id):
            found.note_row(row)
    on_sheets = found.names | found.others
    for table_id in tables:  # once old images are pruned, former names survive only as the authors of events
        async for actor, sheets, authors in personal.authors_at(connection, server_id, table_id):
            found.ids |= {key for key, owner in sheets.items() if owner == found.user}
            owner, *more = set(sheets.values()) or {actor}
            if not more:
                for author in set(authors) - on_sheets:
                    found.note_name(owner, author)


async def _spare_handed_on(connection: Connection, server_id: int, found: _Sightings) -> None:
    """Leave out the sheets that the person gave to someone else, which stay whole and keep their names."""
    for row in await documents.by_id(connection, server_id, [*found.ids, *map(bin_key, found.ids)]):
        if row.owner != found.user and is_a(row, Sheet, DeletedSheet):
            found.ids.discard(subject(row.id))
            found.note_row(row)


class Traces:
    """Recognises a surveyed person's ids, mentions and names, and hides them in text."""

    def __init__(self, user: int, found: Survey) -> None:
        self.user, self.ids = user, found.ids
        self.only_others = found.others - found.names
        # A name that someone else also goes by stays, as does one that cannot be told from a figure.
        self._hidden = _spellings(name for name in found.names - found.others if len(name) > 1 and not name.isdigit())
        known = sorted(self._hidden | _spellings(found.others), key=len, reverse=True)  # "Ana María" before "Ana"
        words = "|".join(map(re.escape, known)) or "(?!)"
        self._pattern = re.compile(rf"(?P<mention>\\?<@!?{user}>)|(?<!\w)(?:{words})(?!\w)")
        self._someone = write(T("privacy-someone"))
        self.erased = write(T("privacy-erased"))

    def hide(self, text: str, stand_in: str = BLANK) -> str:
        """Replace the person's mentions and names with `stand_in`."""

        def hidden(found: re.Match[str]) -> str:
            return stand_in if found["mention"] or found[0] in self._hidden else found[0]

        return self._pattern.sub(hidden, text)

    def hide_written(self, text: Bilingual) -> Bilingual:
        """Replace the person's mentions and names with "someone", in each language."""
        return Bilingual(es=self.hide(text.es, self._someone.es), en=self.hide(text.en, self._someone.en))


def _spellings(names: Iterable[str]) -> set[str]:
    """Return each name as it was typed, and as it is stored once escaped for Discord."""
    return {spelling for name in names for spelling in (name, escape(name))}
