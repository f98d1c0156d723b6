"""A sheet as the file that `/sheet export` writes."""

import json
import re
from collections import Counter
from collections.abc import Sequence

import pydantic_core

from bot.core import limits
from bot.core.content import Json
from bot.core.state.documents import Document
from bot.core.state.pictures import Picture
from bot.core.state.rows import Change, Row, read
from bot.core.state.sheets import Sheet
from bot.core.ui import refuse

SHEET_FORMAT = "cubilete-sheet"
# These say where a sheet is kept, and not what it is.
LOCAL_FIELDS = {*Document.model_fields, "seated", "visiting", "away", "notes_gm", "earlier_notes"}
_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')


def to_json(sheet: Sheet, pictures: Sequence[Picture] = ()) -> bytes:
    return file_of(sheet.GAME, sheet.version(), sheet.model_dump(mode="json"), pictures)


def file_of(game: str, version: int, fields: Json, pictures: Sequence[Picture] = ()) -> bytes:
    data = {name: value for name, value in fields.items() if name not in LOCAL_FIELDS}
    file = {"format": SHEET_FORMAT, "game": game, "version": version, "sheet": data}
    if pictures:
        file["picture"] = pictures[0].webp
    return pydantic_core.to_json(file, indent=2) + b"\n"


def require_exportable(change: Change, typed: Sequence[str]) -> None:
    """Refuse a change that makes a sheet larger than `/sheet import` takes back.

    Text that someone `typed` stops at the limit. The slack beyond it is for what the rules write, so that a full
    sheet can still be played, and imported afterwards.
    """
    before, after = change.before, change.after
    if after is None or len(after.body) <= max(limits.SHEET_BYTES // 8, len(before.body) if before else 0):
        return
    sheet = read(after)
    if not isinstance(sheet, Sheet):
        return
    most = limits.SHEET_BYTES + limits.SHEET_SLACK
    if before and _took_in(typed, before, after):
        most = limits.SHEET_BYTES
    if len(to_json(sheet)) > most:
        raise refuse("sheet-too-big", name=sheet.name, kb=limits.SHEET_BYTES // 1024)


def _took_in(typed: Sequence[str], before: Row, after: Row) -> bool:
    """Whether the sheet has gained a text that is all or part of what was typed."""
    gained = Counter(_JSON_STRING.findall(after.body)) - Counter(_JSON_STRING.findall(before.body))
    said = " ".join(" ".join(typed).split())
    texts = (" ".join(json.loads(each).split()) for each in gained)
    return any(text and text in said for text in texts)
