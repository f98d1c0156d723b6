"""Turns a campaign file into rows for one table. It runs in the worker process, and trusts nothing in the file.

Every id is made anew and every row is placed here, so no file can name something outside the table. The only owner that
a row gets is the importer.
"""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError

from bot.core import limits
from bot.core.content import MOST_VALUES, decode, is_too_large
from bot.core.play import GAMES, Decision
from bot.core.rolls import Secret
from bot.core.state import (
    KINDS,
    SEATS_RULE,
    SEATS_VALUES,
    Document,
    Picture,
    Row,
    Sheet,
    Shelf,
    StoredEntry,
    base36,
    dump,
)
from bot.core.ui import Bilingual, InvalidField, Refusal, T, Text, first_fault, refuse, write
from bot.features.campaigns.file import FORMAT, VERSION, Campaign, Carried, TableSettings, travels
from bot.features.campaigns.unclaimed import Unclaimed, unclaimed_key
from bot.features.campaigns.within_play import excesses, require_within_play
from bot.features.history.past import PER_DOCUMENT, Past, PastEntry
from bot.features.sheets.notes import GmNotes, gm_notes_key
from bot.systems import load_games

FAULTS_NAMED = 20
_MADE_ID = re.compile(r"[01][0-9a-z]{14,15}")  # as `ctx.add` makes them


class Destination(NamedTuple):
    """The table that a campaign is imported to, who imports it, and in which action."""

    table_id: int
    importer: int
    action: str


class ParsedCampaign(NamedTuple):
    """The faults of a campaign file or, if it has none, its settings and its rows."""

    faults: Sequence[Bilingual] = ()
    settings: TableSettings | None = None
    rows: Sequence[Row] = ()
    pictures: Sequence[Picture] = ()


def read_campaign(content: bytes, destination: Destination, kinds: Sequence[type]) -> ParsedCampaign:
    """Parse a campaign file. Unpickling `kinds` imports their modules in the worker, which registers them."""
    load_games()
    try:
        return _Reader(_parsed(content), destination).read()
    except Refusal as refusal:
        return ParsedCampaign([write(refusal.text)])


def _parsed(content: bytes) -> Campaign:
    try:
        file = json.loads(decode(content))
        text = json.dumps(file, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise refuse("campaign-fault.not-json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):  # half a character, a figure that is none, or nesting without end
        raise refuse("campaign-fault.not-campaign") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT or type(file.get("version")) is not int:
        raise refuse("campaign-fault.not-campaign")
    if file["version"] > VERSION:
        raise refuse("campaign-fault.newer")
    parts = [each for value in file.values() for each in (value if isinstance(value, list) else [value])]
    if any(map(is_too_large, [list(file), *parts])):
        raise refuse("too-many-values", most=MOST_VALUES)
    try:
        return Campaign.model_validate_json(text)
    except ValidationError as error:
        raise Refusal(first_fault(error)) from None


class _Reader:
    """Checks a campaign's documents, gives them new ids, and places them at the destination."""

    def __init__(self, campaign: Campaign, destination: Destination) -> None:
        self.campaign, self.to = campaign, destination
        self.faults: list[Text] = []
        self._made = 0
        self._new_ids: dict[str, str] = {}
        for old in sorted({each.id.partition("-")[0] for each in campaign.documents}):  # which keeps their order
            if _MADE_ID.fullmatch(old):
                self._new_ids[old] = self._fresh_id()

    def _fresh_id(self) -> str:
        self._made += 1
        return self.to.action + base36(self._made, 2)

    def _renamed(self, value: Any) -> Any:
        """Replace every id in a value, even one that the file lacks, which could otherwise point at another table."""
        if isinstance(value, list):
            return [self._renamed(each) for each in value]
        if isinstance(value, dict):
            return {self._renamed(key): self._renamed(each) for key, each in value.items()}
        if not isinstance(value, str):
            return value
        old, dash, rest = value.partition("-")
        if old not in self._new_ids and len(old) == 15 and _MADE_ID.fullmatch(old):
            self._new_ids[old] = self._fresh_id()
        return self._new_ids.get(old, old) + dash + rest

    def read(self) -> ParsedCampaign:
        self._check_settings()
        found = []
        for number, carried in enumerate(self.campaign.documents, 1):
            try:
                found.append((carried, self._document(carried)))
            except Refusal as refusal:
                self.faults.append(T("campaign-fault.document", n=number, kind=carried.kind[:60], fault=refusal.text))
            if len(self.faults) > FAULTS_NAMED:
                return self._refused()
        if too_much := excesses(found):
            self.faults += too_much
            return self._refused()
        placed = [*self._assigned(found), *self._history()]
        self._check_ids(placed)
        if self.faults:
            return self._refused()
        for document in placed:
            document.table, document.rev = self.to.table_id, self.to.action
        pictures = [Picture.imported(each) for each in self.campaign.pictures]
        return ParsedCampaign(settings=self.campaign.table, rows=[dump(each) for each in placed], pictures=pictures)

    def _refused(self) -> ParsedCampaign:
        more = [T("campaign-fault.more")] if len(self.faults) > FAULTS_NAMED else []
        return ParsedCampaign([write(each) for each in (*self.faults[:FAULTS_NAMED], *more)])

    def _check_settings(self) -> None:
        settings = self.campaign.table
        if settings.system is not None and settings.system not in GAMES:
            self.faults.append(T("campaign-fault.game", game=settings.system[:60]))
        rules = {f"{key}.{rule}": values for key, game in GAMES.items() for rule, values in game.rules.items()}
        rules[SEATS_RULE] = SEATS_VALUES
        for rule, value in settings.rules.items():
            if value not in rules.get(rule, ()):
                self.faults.append(T("campaign-fault.rule", rule=rule[:60], value=value[:60]))

    def _check_ids(self, placed: Sequence[Document]) -> None:
        for ids in ([each.id for each in self.campaign.documents], [each.id for each in placed]):
            if repeated := [key for key, count in Counter(ids).items() if count > 1]:
                self.faults.append(T("campaign-fault.repeated", id=repeated[0]))
                break

    def _document(self, carried: Carried) -> Document:
        if not travels(carried.kind):
            raise refuse("campaign-fault.kind")
        kind = KINDS[carried.kind]
        if carried.version > kind.version():
            raise refuse("campaign-fault.newer")
        try:
            data = kind.upgraded(self._renamed(carried.data), carried.version)
            document = kind.model_validate_json(json.dumps(data))
            assert isinstance(document, Document)
            document.owner = document.table = None
            return self._identified(document, carried)
        except ValidationError as error:
            raise Refusal(first_fault(error)) from None
        except InvalidField as error:
            raise refuse("invalid-field", field=error.field, cause=error.cause) from None
        except (LookupError, TypeError, AttributeError, ValueError):  # an upgrade expects the shape that it once wrote
            raise refuse("campaign-fault.shape") from None

    def _identified(self, document: Document, carried: Carried) -> Document:
        """Give a document its new id, and refuse it if play could not have made it."""
        if isinstance(document, StoredEntry):
            return self._shelved(document, carried)
        old, _, rest = carried.id.partition("-")
        document.id = self._new_ids.get(old) or self._fresh_id()
        require_within_play(document)
        if isinstance(document, Sheet):
            document.visiting = None
        elif isinstance(document, GmNotes):
            document.id = gm_notes_key(document.id, self.to.action)
        elif rest:
            document.id = self._fresh_id()
        return document

    def _shelved(self, filed: StoredEntry, carried: Carried) -> StoredEntry:
        """Put an entry on this table's shelf. One revealed to a single player waits until they claim their sheet."""
        filed = StoredEntry.of(filed.entry(), filed.scene)
        if len(filed.model_dump_json().encode()) > 2 * limits.ENTRY_BYTES:
            raise refuse("campaign-fault.entry", kb=limits.ENTRY_BYTES // 1024)
        if carried.id.startswith("e-u-"):
            return filed.model_copy(update={"id": f"e-u-{self._fresh_id()}"})
        shelf = Shelf.of_table(self.to.table_id)
        if carried.id.startswith("e-s-"):
            shelf = Shelf.shown(self.to.table_id)
        elif carried.id.startswith("e-c-"):
            shelf = Shelf.common(self.to.table_id)
        # What others wrote becomes the table's, so that it is not erased with the importer.
        return filed.on(shelf, self.to.importer if carried.owner == str(self.to.importer) else None)

    def _assigned(self, found: Sequence[tuple[Carried, Document]]) -> list[Document]:
        """Wrap each sheet, with whatever else was its player's, in an `Unclaimed`. Return all that is to be stored."""
        waiting: dict[str, Unclaimed] = {}
        sheets = [(carried, sheet) for carried, sheet in found if isinstance(sheet, Sheet)]
        for carried, sheet in sorted(sheets, key=lambda pair: pair[1].seated):
            player = int(carried.owner or self.to.importer)
            waiting[sheet.id] = Unclaimed(
                id=unclaimed_key(sheet.id), name=sheet.name, player=player, sheet=sheet.pack()
            )
        placed: list[Document] = [*waiting.values()]
        for carried, document in found:
            if isinstance(document, Sheet):
                continue
            theirs = {key: each for key, each in waiting.items() if str(each.player) == carried.owner}
            about = _sheet_of(document)
            if document.table or (carried.owner is None and not isinstance(document, StoredEntry)):
                placed.append(document)
            elif about in theirs:
                theirs[about].belongings[document.id] = document.pack()
            elif carried.owner in self.campaign.table.narrators:
                placed.append(self._importers(document))
            elif theirs:
                [*theirs.values()][-1].belongings[document.id] = document.pack()
            else:
                self.faults.append(T("campaign-fault.no-sheet", id=carried.id))
        return placed

    def _importers(self, document: Document) -> Document:
        """Give the importer a document that belonged to one of the old table's narrators."""
        if isinstance(document, StoredEntry):
            return document.on(Shelf.shown(self.to.table_id, self.to.importer), self.to.importer)
        document.owner = self.to.importer
        return document

    def _history(self) -> list[Past]:
        entries = [self._past(each) for each in self.campaign.history]
        pages = (entries[start : start + PER_DOCUMENT] for start in range(0, len(entries), PER_DOCUMENT))
        return [Past(id=f"h{self.to.action}{number:04}", entries=page) for number, page in enumerate(pages)]

    def _past(self, entry: PastEntry) -> PastEntry:
        summary = entry.summary.model_copy(update={"for_actor": None})
        return entry.model_copy(update={"summary": summary, "sheets": self._renamed(entry.sheets)})


def _sheet_of(document: Document) -> str:
    if isinstance(document, Secret):
        return document.held.sheet or ""
    if isinstance(document, Decision):
        return document.sheet or ""
    return ""
