"""A document as a row of the database, and back."""

import json
import logging
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pydantic import ValidationError

from bot.core.content import Json
from bot.core.state.documents import KINDS, Document
from bot.core.state.tables import Table
from bot.core.ui import Refusal, T

log = logging.getLogger(__name__)
UNREADABLE = "unreadable"  # the one field of a row that is no JSON object


class Row(NamedTuple):
    """A document as the database holds it. A `shelved` one is not loaded with its table."""

    id: str
    kind: str
    version: int
    rev: str
    owner: int | None
    table: int | None
    shelved: bool
    body: str


class Change(NamedTuple):
    """One row before and after an action. It is None where the row did not exist."""

    id: str
    before: Row | None
    after: Row | None

    @property
    def row(self) -> Row:
        row = self.after or self.before
        assert row is not None
        return row

    @property
    def matters(self) -> bool:
        """Whether anything but the row's revision differs."""
        return not (self.before and self.after and self.before._replace(rev=self.after.rev) == self.after)


def model_of(row: Row) -> type[Document]:
    model = KINDS[row.kind]
    assert issubclass(model, Document)
    return model


class Unreadable(Refusal):
    """The refusal of an action that needs a row which its model does not accept."""

    def __init__(self) -> None:
        super().__init__(T("unreadable.needed"))


def load(row: Row) -> Document:
    """Parse a row, upgrading it if it is in an older shape. Raise `Unreadable` if it cannot be read."""
    kind = model_of(row)
    try:
        if row.version == kind.version():
            document = kind.model_validate_json(row.body)
        else:
            document = kind.model_validate(kind.upgraded(json.loads(row.body), row.version))
    except (ValueError, LookupError, TypeError, AttributeError) as error:  # an upgrade trusts the shape it is given
        _log_once(row.kind, row.id, row.rev)
        raise Unreadable from error
    return _placed(document, row)


def read(row: Row) -> Document | None:
    """Parse a row, or return None if it cannot be read."""
    try:
        return load(row)
    except Unreadable:
        if row.kind == Table.KIND:
            return _placed(_salvaged_table(row), row)
        return None


def raw_fields(row: Row) -> Json:
    """Return what can be made out of a row without its model."""
    try:
        fields = json.loads(row.body)
    except ValueError:
        fields = None
    if isinstance(fields, dict):
        return fields
    return {UNREADABLE: row.body}


def _salvaged_table(row: Row) -> Table:
    """Return a damaged table with the settings that can be read. Taken for absent, it would be anyone's to run."""
    table = Table(gm=0, opener=0)  # nobody runs it until a moderator names a GM
    for name, value in Table.upgraded(raw_fields(row), row.version).items():
        with suppress(ValidationError):
            table = Table.model_validate(table.model_dump() | {name: value})
    return table


def _placed(document: Document, row: Row) -> Document:
    document.id, document.rev, document.owner, document.table = row.id, row.rev, row.owner, row.table
    return document


@lru_cache(maxsize=1024)
def _log_once(kind: str, key: str, rev: str) -> None:
    """Log that a row cannot be read. The cause is left out, since it would quote what a player wrote."""
    log.error("The stored %s %s, written by action %s, cannot be read", kind, key, rev)


def dump(d: Document) -> Row:
    return Row(d.id, d.KIND, d.version(), d.rev, d.owner, d.table, d.shelved, d.model_dump_json())
