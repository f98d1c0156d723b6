"""`/sheet note`: a sheet's notes for the table, for its owner and the GM or for the GM, and the group's notebook."""

from typing import Literal, TypeAlias

from pydantic import Field

from bot.core import limits
from bot.core.play import Who, handler, numbered_notes
from bot.core.state import Context, Document, Note, Policy, Sheet, Table, key_digest, sheet_lookup
from bot.core.ui import Answer, Card, Markup, Mode, Reply, T, bold, notice, refuse, require_short, spaced, struck

Secrecy: TypeAlias = Literal["owner", "gm"]


class GmNotes(Document):
    """A GM's notes about one sheet. They stay at the table where they were written, for that GM and their co-GMs."""

    KIND = "sheet.gm-notes"
    OWN_WORDS = True
    POLICY = Policy.SECRET

    sheet: str
    notes: list[Note] = Field([], max_length=limits.NOTES)
    former_gm: str = ""  # a digest of the GM who wrote them, while someone else, or nobody, has the seat


class Notebook(Document):
    """The notes that a table's members keep together. Any of them may write, replace or remove one."""

    KIND = "table.notebook"
    MOST_ALIKE = 1

    notes: list[Note] = Field([], max_length=limits.NOTES)


def change_reader(ctx: Context, new_gm: int | None) -> None:
    """Put away the notes of the GM who is leaving the seat, and bring back any that the new one wrote before."""
    for each in ctx.all(GmNotes):
        each.former_gm = each.former_gm or key_digest(f"{ctx.table_id} {ctx.table.gm}")
        if new_gm and each.former_gm == key_digest(f"{ctx.table_id} {new_gm}"):
            each.former_gm = ""


def gm_notes_key(sheet_id: str, action: str) -> str:
    """Return an id that starts as the sheet's does, so that the notes are purged with it."""
    return f"{sheet_id}-notes-{action}"


def _gm_notes(ctx: Context, sheet: Sheet) -> GmNotes | None:
    return next((each for each in ctx.all(GmNotes) if each.sheet == sheet.id and not each.former_gm), None)


def group_note(ctx: Context, text: str | None, remove: int | None, for_a_sheet: bool = False) -> Reply:
    """Do with the group's notebook what `note` does with a sheet's notes."""
    ctx.require_member()
    if for_a_sheet:
        raise refuse("notebook.of-all")
    notebook = ctx.first(Notebook)
    text = (text or "").strip()
    if not text and remove is None:
        lines = numbered_notes(notebook.notes if notebook else [])
        return Reply([Card(T("notebook"), [*lines, T("notebook.how")])], private=True)
    _change(ctx, (notebook or ctx.add(Notebook())).notes, text, remove)
    return ctx.told_reply(T("notebook"))


@handler("notes.notebook", Table, Who.ANYONE, lasting=True)
def open_notebook(ctx: Context, _: Table, __: Answer) -> Reply:
    return group_note(ctx, None, None)


def note(ctx: Context, text: str | None, remove: int | None, secret: Secrecy | None, character: str | None) -> Reply:
    """Write a note, remove one, or with both options replace one. With neither, show the sheet's notes."""
    sheet = sheet_lookup.acting(ctx, Sheet, character)
    text = (text or "").strip()
    if not text and remove is None:
        return _read(ctx, sheet)
    if secret == "gm":
        if not ctx.is_gm:
            raise refuse("note-gm-only")
        blank = GmNotes(id=gm_notes_key(sheet.id, ctx.caller.action), sheet=sheet.id)
        _change(ctx, (_gm_notes(ctx, sheet) or ctx.add(blank)).notes, text, remove)
    elif secret == "owner":
        _change_secret(ctx, sheet, text, remove)
    else:
        _change(ctx, sheet.notes, text, remove)
    card = ctx.told_card(T("note-added" if text else "note-removed"), sheet)
    if secret:
        card.footer = T(f"sheet-notes.{secret}")
    return Reply([card], private=secret is not None)


def _change_secret(ctx: Context, sheet: Sheet, text: str, remove: int | None) -> None:
    """Change a sheet's secret notes. The GM numbers and changes only those that they may read."""
    kept = sheet.notes_kept_from_gm(ctx.table)
    unseen = 0 if sheet.owner == ctx.user else kept
    seen = sheet.secret_notes[unseen:]
    _change(ctx, seen, text, remove)
    sheet.secret_notes[unseen:] = seen
    if remove and not text and unseen + remove <= kept:
        kept -= 1
    sheet.share_notes(ctx.table, but_first=kept)


def _change(ctx: Context, notes: list[str], text: str, remove: int | None) -> None:
    """Remove the note of that number, if one is given, and write the text in its place or at the end."""
    if remove is not None:
        if not 1 <= remove <= len(notes):
            raise refuse("note-unknown", n=remove, count=len(notes))
        ctx.tell(struck(notes.pop(remove - 1)))
    if not text:
        return
    require_short(T("sheet-notes"), text, limits.NOTE)
    if len(notes) >= limits.NOTES:
        raise refuse("too-many-notes", most=limits.NOTES)
    place = remove or len(notes) + 1
    notes.insert(place - 1, text)
    ctx.tell(spaced(bold(Markup(f"{place}.")), text))


def _read(ctx: Context, sheet: Sheet) -> Reply:
    """Show the notes that the caller, who owns the sheet or is its GM, may read."""
    is_own = sheet.owner == ctx.user
    secret_notes = (sheet if is_own else sheet.as_gm_reads(ctx.table)).secret_notes
    lists = {"sheet-notes": sheet.notes, "sheet-notes.owner": secret_notes}
    if ctx.is_gm and (gm_notes := _gm_notes(ctx, sheet)):
        lists["sheet-notes.gm"] = gm_notes.notes
    cards = [sheet.card(T(title), *numbered_notes(notes)) for title, notes in lists.items() if notes]
    if not cards:
        return notice(T("notes-none"))
    reply = Reply(cards, private=True)
    kept = sheet.notes_kept_from_gm(ctx.table)
    if is_own and kept and ctx.table.gm not in (None, ctx.user):
        reply.cards.append(Card(lines=[T("notes-earlier", n=kept)]))
        reply.controls.append(share.button(T("notes-earlier.share"), sheet, ctx.table.gm_since))
    return reply


@handler("notes.share", Sheet, Who.SELF, lasting=True)
def share(ctx: Context, sheet: Sheet, answer: Answer) -> Reply:
    if answer.key != ctx.table.gm_since:
        raise refuse("click-stale")
    sheet.share_notes(ctx.table)
    return notice(T("notes-earlier.shared"), mode=Mode.REPLACE)
