"""Erases one person: their own rows, and what other people's rows keep of them. It knows no game.

Other people's sheets, drafts and macros are those people's own words, and are not searched for names: anyone could
then blank a word on them by naming a character after it. A game that copies a character's name onto another's sheet
stores it as `name` beside that character's id as `sheet`, and that copy is blanked.
"""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.content import Json
from bot.core.play import Decision, Draft
from bot.core.rolls import PendingRoll, RollCollector, Secret
from bot.core.state import KINDS, Change, Row, Sheet, Table, load
from bot.core.ui import Bilingual, T, escape, write
from bot.features.rolls.macros import UserMacros
from bot.store import documents, personal
from bot.store.database import Connection
from bot.store.events import Event, Summary

NOBODY = 0  # in place of their id. With None as its opener, whoever came by could take a table's GM seat.
_BLANK = "…"
_IDENTIFIER = re.compile(r"[a-z0-9_.:|-]+")  # a stored id, which a name must not be mistaken for
_SNOWFLAKE = 2**32  # a number this large is no game's figure


def _is(row: Row, *kinds: type) -> bool:
    return issubclass(KINDS.get(row.kind, object), kinds)


@dataclass(frozen=True)
class _Place:
    documents: list[Row]
    events: list[Event]
    images: dict[int, list[Row]]

    @property
    def rows(self) -> list[Row]:
        return [*self.documents, *(row for rows in self.images.values() for row in rows)]


class _Traces:
    """How one person shows in one server: their id, their documents' ids, and the names they went by."""

    def __init__(self, user: int, display_name: str, places: Sequence[_Place]) -> None:
        self.user = user
        rows = [row for place in places for row in place.rows]
        events = [event for place in places for event in place.events]
        self.ids = {row.id for row in rows if row.owner == user}
        self.ids |= {key for event in events for key, owner in event.sheets.items() if owner == user}
        named = [(row.owner, json.loads(row.body)["name"]) for row in rows if _is(row, Sheet)]
        on_sheets = {name for _, name in named}
        for event in events:  # former names, and display names, outlive the images only as authors
            owners = {*event.sheets.values()} or {event.actor}
            if len(owners) == 1 and event.summary.author not in on_sheets:
                named.append((owners.pop(), event.summary.author))
        self.others = {name for owner, name in named if owner != user and name}
        self.names = {display_name, *(name for owner, name in named if owner == user)} - {""}
        # A name that someone else also goes by stays, as does one that cannot be told from a figure.
        self._hidden = _spellings(n for n in self.names - self.others if len(n) > 1 and not n.isdigit())
        known = sorted(self._hidden | _spellings(self.others), key=len, reverse=True)  # "Ana María" before "Ana"
        words = "|".join(map(re.escape, known)) or "(?!)"
        self._pattern = re.compile(rf"(?P<mention>\\?<@!?{user}>)|(?<!\w)(?:{words})(?!\w)")

    def hide(self, text: str, stand_in: str = _BLANK) -> str:
        return self._pattern.sub(lambda m: stand_in if m["mention"] or m[0] in self._hidden else m[0], text)

    def hide_written(self, text: Bilingual) -> Bilingual:
        someone = write(T("privacy-someone"))
        return Bilingual(es=self.hide(text.es, someone.es), en=self.hide(text.en, someone.en))


def _spellings(names: Iterable[str]) -> set[str]:
    return {spelling for name in names for spelling in (name, escape(name))}


async def forget(connection: Connection, user: int, display_name: str) -> None:
    if not (found := await personal.places_of(connection, user)):
        return
    for server_id, channels in found.items():
        places = [
            _Place(
                await personal.documents_at(connection, server_id, channel),
                await personal.events_at(connection, server_id, channel),
                await personal.images_at(connection, server_id, channel),
            )
            for channel in channels
        ]
        traces = _Traces(user, display_name, places)
        for place in places:
            await _clear(connection, server_id, place, traces)
    await personal.erase_user(connection, user)


async def _clear(connection: Connection, server_id: int, place: _Place, traces: _Traces) -> None:
    others = [event for event in place.events if event.actor != traces.user]
    deserted = not others and _people(place.documents) <= {traces.user}
    changes = [Change(row.id, row, None if deserted else _cleared(row, traces)) for row in place.documents]
    await documents.write(connection, server_id, [change for change in changes if change.before != change.after])
    # Undoing half an action would break its rules, so an event that kept anything of theirs is no longer undoable.
    holding = [seq for seq, rows in place.images.items() if any(_cleared(row, traces) != row for row in rows)]
    await personal.drop_images(connection, holding)
    cleared = ((event, _cleared_event(event, place.images.get(event.seq, []), traces)) for event in others)
    await personal.rewrite_events(connection, [new for old, new in cleared if new != old])


def _people(rows: Sequence[Row]) -> set[int | None]:
    tables = [json.loads(row.body) for row in rows if _is(row, Table)]
    seated = {table[role] for table in tables for role in ("opener", "gm")}
    return ({row.owner for row in rows} | seated) - {None, NOBODY}


def _cleared(row: Row, traces: _Traces) -> Row | None:
    """The row without the person, or None if it goes with them. It keeps its revision, so its buttons still work."""
    if row.owner == traces.user:
        return None
    if row.kind not in KINDS or _is(row, Draft, UserMacros):
        return row
    body = json.loads(row.body)
    # A question that comes from their sheet may quote it. An id with a dash after it points into the sheet.
    if _is(row, Decision) and any(isinstance(v, str) and v.partition("-")[0] in traces.ids for v in body.values()):
        return None
    if _is(row, Secret) and body["held"]["sheet"] in traces.ids:
        return None
    if _is(row, Sheet):
        new = _without_copies(body, traces)
    else:
        new = _unseated(body, traces.user) if _is(row, Table) else _without(body, traces, _is(row, RollCollector))
    if new == body:
        return row
    cleared = row._replace(body=json.dumps(new, ensure_ascii=False, separators=(",", ":")))
    try:
        load(cleared)
    except RuntimeError:  # it cannot stand without them
        return row if _is(row, Sheet) else None
    return cleared


def _without_copies(value: Any, traces: _Traces) -> Any:
    if isinstance(value, list):
        return [_without_copies(each, traces) for each in value]
    if not isinstance(value, dict):
        return value
    if "name" in value and str(value.get("sheet")) in traces.ids:
        return value | {"name": _BLANK}
    return {key: _without_copies(each, traces) for key, each in value.items()}


def _unseated(table: Json, user: int) -> Json:
    gm = None if table["gm"] == user else table["gm"]
    return table | {"gm": gm, "opener": (gm or NOBODY) if table["opener"] == user else table["opener"]}


def _is_a_name(field: str) -> bool:
    """Its text is then a name even in lower case."""
    return field.endswith("name") or any(field in kind.PERSONAL_NAMES for kind in KINDS.values())


def _without(value: Any, traces: _Traces, by_sheet: bool, key: str = "") -> Any:
    """`by_sheet`: entries under their sheets' ids go. Elsewhere an id is left to dangle, as after a deletion."""
    if isinstance(value, dict):
        if value.keys() == Bilingual.model_fields.keys():
            return traces.hide_written(Bilingual(**value)).model_dump()
        if (
            value.keys() == PendingRoll.model_fields.keys() and value["sheet"] in traces.ids
        ):  # a contest still needs its dice
            value = value | {"title": write(T("privacy-erased")).model_dump(), "text": Bilingual().model_dump()}
        return {k: _without(v, traces, by_sheet, k) for k, v in value.items() if not (by_sheet and k in traces.ids)}
    if isinstance(value, list):
        return [_without(each, traces, by_sheet, key) for each in value]
    if isinstance(value, str):
        return value if not _is_a_name(key) and _IDENTIFIER.fullmatch(value) else traces.hide(value)
    return NOBODY if value == traces.user and (key in ("roller", "opener") or traces.user >= _SNOWFLAKE) else value


def _cleared_event(event: Event, images: Sequence[Row], traces: _Traces) -> Event:
    sheets = {key: owner for key, owner in event.sheets.items() if owner != traces.user}
    summary = event.summary
    if summary != Summary() and (sheets != event.sheets or any(row.owner == traces.user for row in images)):
        # It tells of their sheet, and may quote it. Only another character's own part of the story is kept.
        if sheets and summary.author in traces.others - traces.names:
            text = Bilingual(es=_until_named(summary.text.es, traces), en=_until_named(summary.text.en, traces))
            summary = Summary(author=summary.author, title=summary.title, text=text)
        else:
            summary = Summary(title=write(T("privacy-erased")))
    return replace(
        event,
        sheets=sheets,
        tally=[entry for entry in event.tally if entry[0] not in traces.ids],
        typed_roll=traces.hide(event.typed_roll),
        summary=Summary(
            author=traces.hide(summary.author, ""),
            title=traces.hide_written(summary.title),
            text=traces.hide_written(summary.text),
        ),
    )


def _until_named(text: str, traces: _Traces) -> str:
    lines = text.split("\n")
    first = next((n for n, line in enumerate(lines) if traces.hide(line) != line), None)
    return text if first is None else "\n".join([*lines[:first], _BLANK])
