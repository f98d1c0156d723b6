"""`/sheet note`."""

from bot.core import limits
from bot.core.play import notes_card
from bot.core.state import Context, Sheet, seats
from bot.core.ui import Markup, Reply, T, bold, notice, refuse, require_short, spaced, struck


def note(ctx: Context, text: str | None, remove: int | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Sheet, character)
    text = (text or "").strip()
    if remove is not None:
        if not 1 <= remove <= len(sheet.notes):
            raise refuse("note-unknown", n=remove, count=len(sheet.notes))
        ctx.tell(struck(sheet.notes.pop(remove - 1)))
    require_short(T("sheet-notes"), text, limits.NOTE)
    if text:
        if len(sheet.notes) >= limits.NOTES:
            raise refuse("too-many-notes", most=limits.NOTES)
        place = remove or len(sheet.notes) + 1  # with both options, the new text takes the old one's place
        sheet.notes.insert(place - 1, text)
        ctx.tell(spaced(bold(Markup(f"{place}.")), text))
    elif remove is None:
        return Reply([notes_card(sheet)], private=True) if sheet.notes else notice(T("notes-none"))
    return Reply([ctx.told_card(T("note-added" if text else "note-removed"), sheet)])
