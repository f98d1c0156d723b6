"""A sheet as the file that `/sheet export` writes."""

import json

from bot.core import limits
from bot.core.state.documents import Document
from bot.core.state.sheets import Sheet
from bot.core.state.workspace import Change, load
from bot.core.ui.refusal import refuse

SHEET_FORMAT = "cubilete-sheet"
LOCAL_FIELDS = {*Document.model_fields, "seated", "visiting", "away"}  # where a sheet is kept, not what it is


def to_json(sheet: Sheet) -> bytes:
    data = sheet.model_dump(mode="json", exclude=LOCAL_FIELDS)
    file = {"format": SHEET_FORMAT, "game": sheet.GAME, "version": sheet.version(), "sheet": data}
    return (json.dumps(file, ensure_ascii=False, indent=2) + "\n").encode()


def require_exportable(change: Change) -> None:
    """A sheet never grows past what `/sheet import` takes back."""
    grew = change.after and len(change.after.body) > max(
        limits.SHEET_BYTES // 8, len(change.before.body) if change.before else 0
    )
    if grew and isinstance(sheet := load(change.row), Sheet) and len(to_json(sheet)) > limits.SHEET_BYTES:
        raise refuse("sheet-too-big", name=sheet.name, kb=limits.SHEET_BYTES // 1024)
