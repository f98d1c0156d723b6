"""Works out what is left of a document or an event once one person is erased. It names no game.

What other people wrote (`OWN_WORDS`) is not searched for names: anyone could then blank a word in it by naming a
character after it. A game that copies a character's name onto another's sheet stores it as `name` beside that
character's id as `sheet`, and that copy is blanked.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.core.content import Json
from bot.core.play import Decision, Departure
from bot.core.rolls import PendingRoll, RollCollector, Secret
from bot.core.state import KINDS, UNREADABLE, Change, Row, Seat, Sheet, Table, is_known, model_of, raw_fields, read
from bot.core.ui import Bilingual
from bot.engine.private_places import Withheld
from bot.features.campaigns.unclaimed import Unclaimed
from bot.features.history.past import Past
from bot.features.privacy.traces import BLANK, Traces, is_a, subject
from bot.features.rolls.unknown_rolls import UnknownRolls
from bot.features.sheets.bin import DeletedSheet
from bot.features.sheets.notes import GmNotes
from bot.store.events import Event, Summary
from bot.store.personal import SNOWFLAKE

NOBODY = 0  # replaces the person's id. None would not do: anyone can take the GM's seat at a table with no opener.
_IDENTIFIER = re.compile(r"[a-z0-9_.:|-]+")  # matches stored ids, which stay even if they spell a name


def _holds_a_sheet(row: Row) -> bool:
    return is_a(row, Sheet, DeletedSheet, Departure, Unclaimed)


def is_removal(row: Row) -> bool:
    """Whether the row bars its owner from a table. That is a moderator's or a GM's decision, so an erasure keeps it."""
    return is_a(row, Seat) and raw_fields(row).get("role") == "removed"


def cleared(row: Row, traces: Traces) -> Row | None:
    """Return the row without the person's traces, or None if it must be deleted with them.

    The row keeps its revision, so its buttons still work.
    """
    if row.owner == traces.user or (row.owner is None and subject(row.id) in traces.ids):
        return None
    if is_a(row, GmNotes) and raw_fields(row).get("sheet") in traces.ids:
        return None
    if not is_known(row.kind) or (model_of(row).OWN_WORDS and not _holds_a_sheet(row)):
        return row
    body = raw_fields(row)
    if body.keys() == {UNREADABLE}:  # a damaged row has no fields to search
        return row
    if _quotes_them(row, body, traces):
        return None
    if is_a(row, Departure, Unclaimed):  # these hold a sheet and its open questions
        new = _without(body, traces, by_sheet=False) | {"sheet": _without_copies(body["sheet"], traces)}
    elif _holds_a_sheet(row):
        new = _without_copies(body, traces)
    elif is_a(row, Table):
        new = _unseated(body, traces.user)
    elif is_a(row, Past):
        entries = [entry for entry in body["entries"] if traces.ids.isdisjoint(entry["sheets"])]
        new = {"entries": _without(entries, traces, by_sheet=False)}
    else:
        new = _without(body, traces, by_sheet=is_a(row, RollCollector, UnknownRolls))
    if new == body:
        return row
    changed = row._replace(body=json.dumps(new, ensure_ascii=False, separators=(",", ":")))
    if read(changed) is None:  # the document is invalid without the person
        return row if _holds_a_sheet(row) else None
    return changed


def _quotes_them(row: Row, body: Json, traces: Traces) -> bool:
    """Whether the row is a question, a secret roll or a withheld action that may hold part of the person's sheet."""
    if is_a(row, Decision):
        return any(isinstance(value, str) and subject(value) in traces.ids for value in body.values())
    if is_a(row, Secret):
        return body["held"]["sheet"] in traces.ids
    if is_a(row, Withheld):  # a withheld action holds whole rows as text, so its text is searched
        words = set(re.findall(r"\w+", row.body))
        return str(traces.user) in words or bool(words & traces.ids) or traces.hide(row.body) != row.body
    return False


def _without_copies(value: Any, traces: Traces) -> Any:
    """Blank the names of the person's characters wherever a game copied them onto someone else's sheet."""
    if isinstance(value, list):
        return [_without_copies(each, traces) for each in value]
    if not isinstance(value, dict):
        return value
    if "name" in value and str(value.get("sheet")) in traces.ids:
        return value | {"name": BLANK}
    return {key: _without_copies(each, traces) for key, each in value.items()}


def _unseated(table: Json, user: int) -> Json:
    """Return a table's settings without the person as its GM or its opener."""
    table = dict(table)
    if table["gm"] == user:
        table["gm"] = None
    if table["opener"] == user:
        table["opener"] = table["gm"] or NOBODY
    return table


def _is_a_name(field: str) -> bool:
    """Whether a field holds a character's name, which must be blanked even if it looks like a stored id."""
    return field.endswith("name") or any(field in kind.PERSONAL_NAMES for kind in KINDS.values())


def _without(value: Any, traces: Traces, by_sheet: bool, key: str = "") -> Any:
    """Return a JSON value with the person's id and names blanked. `key` is the field that holds the value.

    With `by_sheet`, entries keyed by the id of one of their sheets are dropped. Other references to their sheets stay
    and lead nowhere, as they do when a sheet is deleted.
    """
    if isinstance(value, dict):
        if value.keys() == Bilingual.model_fields.keys():
            return traces.hide_written(Bilingual(**value)).model_dump()
        if value.keys() == PendingRoll.model_fields.keys() and value["sheet"] in traces.ids:
            # A contest still needs its dice.
            value = value | {"title": traces.erased.model_dump(), "text": Bilingual().model_dump()}
        kept = [name for name in value if not (by_sheet and name in traces.ids)]
        return {name: _without(value[name], traces, by_sheet, name) for name in kept}
    if isinstance(value, list):
        return [_without(each, traces, by_sheet, key) for each in value]
    if isinstance(value, str):
        hidden = traces.hide(value)
        if hidden != value and _IDENTIFIER.fullmatch(value) and not _is_a_name(key):
            return value
        return hidden
    if value == traces.user and (key in ("roller", "opener", "giver") or traces.user >= SNOWFLAKE):
        return NOBODY
    return value


def cleared_event(event: Event, images: Sequence[Change], traces: Traces) -> tuple[Event, list[Change]] | None:
    """Return the event and its undo images without the person's traces, or None if the event must be deleted."""
    kept = [left for image in images if (left := _cleared_image(image, traces))]
    sheets = {}
    for key, owner in event.sheets.items():
        if owner != traces.user:
            sheets[key] = owner
        elif key not in traces.ids:  # the sheet has a new owner since this event
            sheets[key] = None
    tally = [entry for entry in event.tally if entry[0] not in traces.ids]
    if event.actor == traces.user:
        return _anonymous(replace(event, sheets=sheets), kept, traces)
    summary = event.summary
    of_theirs = any(image.id in traces.ids and not is_a(image.row, Seat) for image in images)
    if of_theirs or len(sheets) < len(event.sheets):
        summary = _without_their_part(summary, traces, bool(sheets))
    left_over = replace(
        event,
        undoable=bool(kept),
        sheets=sheets,
        tally=tally,
        typed_roll=traces.hide(event.typed_roll),
        summary=_without_names(summary, traces),
    )
    return left_over, kept


def _cleared_image(image: Change, traces: Traces) -> Change | None:
    """Clear both sides of an undo image. Return None if either side must be deleted with the person."""
    before, after = (row and cleared(row, traces) for row in (image.before, image.after))
    if (image.before and not before) or (image.after and not after):
        return None
    return Change(image.id, before, after)


def _anonymous(event: Event, images: list[Change], traces: Traces) -> tuple[Event, list[Change]] | None:
    """Keep the person's own action, without their id or their words, only if others may need to undo it."""
    images = [image for image in images if is_known(image.row.kind)]
    if event.audience != "table":  # others can undo an unseen action only where it changed what they own
        images = [image for image in images if image.row.owner is not None]
    if not any(_is_others_work(image.row) for image in images):
        return None
    names = [raw_fields(image.row).get("name", "") for image in images if is_a(image.row, Sheet)]
    summary = Summary(author=", ".join(names) if event.audience == "table" else "", title=traces.erased)
    return replace(event, actor=NOBODY, tally=[], typed_roll="", summary=summary), images


def _is_others_work(row: Row) -> bool:
    """Whether someone else wrote the document, or it is part of the table's play, such as a fight or a reading."""
    if is_a(row, Seat, Table):
        return False
    return row.owner is None or model_of(row).OWN_WORDS


def _without_their_part(summary: Summary, traces: Traces, about_others_too: bool) -> Summary:
    """Shorten the summary of someone else's action on the person's sheet, since it may quote that sheet.

    If another character acted, their part is kept, up to the first line that names the person.
    """
    if summary == Summary():
        return summary
    left = Summary(title=traces.erased)
    if about_others_too and summary.author in traces.only_others:
        text = Bilingual(es=_until_named(summary.text.es, traces), en=_until_named(summary.text.en, traces))
        left = Summary(author=summary.author, title=summary.title, text=text)
    left.for_actor = summary.for_actor and _without_their_part(summary.for_actor, traces, about_others_too)
    left.for_gm = summary.for_gm and _without_their_part(summary.for_gm, traces, about_others_too)
    return left


def _without_names(summary: Summary, traces: Traces) -> Summary:
    """Return the summary with the person's names and mentions replaced."""
    return Summary(
        author=traces.hide(summary.author, ""),
        title=traces.hide_written(summary.title),
        text=traces.hide_written(summary.text),
        for_actor=summary.for_actor and _without_names(summary.for_actor, traces),
        for_gm=summary.for_gm and _without_names(summary.for_gm, traces),
    )


def _until_named(text: str, traces: Traces) -> str:
    """Cut the text at the first line that names the person."""
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if traces.hide(line) != line:
            return "\n".join([*lines[:number], BLANK])
    return text
