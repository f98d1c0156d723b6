"""`/sheet note`: notes for the whole table, for a sheet's owner and the GM, or for the GM alone."""

from typing import Literal, TypeAlias

from pydantic import Field

from bot.core import limits
from bot.core.play import numbered_notes
from bot.core.state import Context, Document, Note, Sheet, base36, seats
from bot.core.ui import Markup, Reply, T, bold, notice, refuse, require_short, spaced, struck

Secrecy: TypeAlias = Literal["owner", "gm"]


class GmNotes(Document):
    """About one sheet. They stay at the table where they were written."""

    KIND = "sheet.gm-notes"
    OWN_WORDS = True
    HIDDEN = True

    sheet: str
    notes: list[Note] = Field([], max_length=limits.NOTES)


def gm_notes_key(sheet_id: str, table_id: int) -> str:
    return f"{sheet_id}-notes-{base36(table_id, 1)}"


def _gm_notes(ctx: Context, sheet: Sheet) -> GmNotes:
    if not ctx.is_gm:
        raise refuse("note-gm-only")
    key = gm_notes_key(sheet.id, ctx.table_id)
    return ctx.find(GmNotes, key) or ctx.add(GmNotes(id=key, sheet=sheet.id))


def note(ctx: Context, text: str | None, remove: int | None, secret: Secrecy | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Sheet, character)
    text = (text or "").strip()
    if not text and remove is None:
        return _read(ctx, sheet)
    notes = sheet.notes
    if secret == "owner":
        notes = sheet.secret_notes
    elif secret == "gm":
        notes = _gm_notes(ctx, sheet).notes
    if remove is not None:
        if not 1 <= remove <= len(notes):
            raise refuse("note-unknown", n=remove, count=len(notes))
        ctx.tell(struck(notes.pop(remove - 1)))
    if text:
        _write(ctx, notes, text, remove or len(notes) + 1)  # with both options, it takes the old one's place
    card = ctx.told_card(T("note-added" if text else "note-removed"), sheet)
    if secret:
        card.footer = T(f"sheet-notes.{secret}")
    return Reply([card], private=secret is not None)


def _write(ctx: Context, notes: list[str], text: str, place: int) -> None:
    require_short(T("sheet-notes"), text, limits.NOTE)
    if len(notes) >= limits.NOTES:
        raise refuse("too-many-notes", most=limits.NOTES)
    notes.insert(place - 1, text)
    ctx.tell(spaced(bold(Markup(f"{place}.")), text))


def _read(ctx: Context, sheet: Sheet) -> Reply:
    """All that the caller, who owns the sheet or is its GM, may read."""
    lists = {"sheet-notes": sheet.notes, "sheet-notes.owner": sheet.secret_notes}
    gm_notes = ctx.find(GmNotes, gm_notes_key(sheet.id, ctx.table_id))
    if gm_notes and ctx.is_gm:
        lists["sheet-notes.gm"] = gm_notes.notes
    cards = [sheet.card(T(title), *numbered_notes(notes)) for title, notes in lists.items() if notes]
    if not cards:
        return notice(T("notes-none"))
    return Reply(cards, private=True)
