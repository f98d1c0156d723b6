"""`/sheet import` of a character written as text: it is read, shown with its doubts, and kept with one click."""

from collections.abc import Sequence

from pydantic import ValidationError

from bot.core import limits
from bot.core.content import Part, Source, pasted, read_source, straightened
from bot.core.play import GAMES, Who, handler, require_room, shown_cards
from bot.core.state import Context, Document, Packed, Policy, Sheet, Table
from bot.core.ui import Answer, Card, Form, Mode, Reply, Style, T, TextBox, Tone, first_fault, notice, refuse, width
from bot.engine.handlers import prepared
from bot.features.library import shelves
from bot.features.sheets import transfer
from bot.features.sheets.paper_reader import PaperReader

TEXT = TextBox("text", T("paper.box"), T("paper.hint"), most=limits.BOX, long=True)


class PendingSheet(Document):
    """A sheet that was read from text, and waits for its writer's click. Their next one takes its place."""

    KIND = "sheet.import"
    POLICY = Policy.OFF_RECORD
    OWN_WORDS = True

    sheet: Packed
    text: str  # as it was written, or "" if it does not fit in the form


def _lines_of(source: Source) -> tuple[list[Part], str]:
    if len(source.text) > limits.PAPER_LENGTH or len(source.parts) > limits.PAPER_LINES:
        raise refuse("paper.too-long", most=limits.PAPER_LENGTH, lines=limits.PAPER_LINES)
    return straightened(source.parts), source.text if width(source.text) <= limits.BOX else ""


def read_file(content: bytes, filename: str) -> tuple[list[Part], str]:
    """Return a file's lines, and its text if the form can hold it. It runs in the worker."""
    return _lines_of(read_source(content, filename))


def read_paste(text: str) -> tuple[list[Part], str]:
    return _lines_of(pasted(text))


def ask_for_text(ctx: Context, shown: str = "") -> Reply:
    require_room(ctx)
    return take_text.form(Form(T("paper"), [TEXT.showing(shown)]))


def import_file(ctx: Context, content: bytes, filename: str) -> Reply:
    """Import an exported sheet at once, or preview one that is written as text."""
    if filename.lower().endswith(".json") or content.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{"):
        return transfer.import_sheet(ctx, content)
    require_room(ctx)
    return prepared(read_file, (content, filename), preview)


@handler("sheet.paste", Table, Who.ANYONE, lasting=True)
def take_text(ctx: Context, _: Table, answer: Answer) -> Reply:
    text = TEXT.read(answer)
    if text.startswith("{"):
        return transfer.import_sheet(ctx, text.encode())
    return prepared(read_paste, (text,), preview)


def _likeliest_reader(ctx: Context, parts: Sequence[Part]) -> PaperReader:
    """Read the lines in each game, and return the reading that has most of its figures. The table's game wins a tie."""
    games = sorted((game for game in GAMES.values() if game.transcript), key=lambda game: game.id != ctx.table.system)
    best = max((PaperReader(ctx, game, parts) for game in games), key=lambda reader: reader.fit)
    if best.fit <= 1 / 2:
        raise refuse("paper.no-figures")
    return best


def preview(ctx: Context, read: tuple[list[Part], str]) -> Reply:
    parts, text = read
    require_room(ctx)
    reader = _likeliest_reader(ctx, parts)
    try:
        copied = reader.sheet()
        sheet = type(copied).model_validate(copied.model_dump())
    except ValidationError as error:
        raise refuse("import-fault", fault=first_fault(error)) from None
    ctx.take_told()  # the fields tell of changes to a sheet that nobody has yet
    for earlier in ctx.mine(PendingSheet):
        ctx.remove(earlier)
    pending = ctx.add(PendingSheet(owner=ctx.user, sheet=sheet.pack(), text=text))
    doubts = shelves.listed(reader.doubts, len(reader.doubts), "⚠️")
    controls = [keep.button(T("library-import.confirm"), pending, style=Style.MAIN)]
    if text:
        controls.append(correct.button(T("paper.correct"), pending))
    question = Card(T("paper.preview", name=sheet.name), doubts or [T("paper.no-doubts")], tone=Tone.LIVE)
    return Reply([*shown_cards(ctx, sheet), question], [*controls, drop.button(T("cancel"), pending)], private=True)


@handler("sheet.import", PendingSheet, Who.SELF)
def keep(ctx: Context, pending: PendingSheet, _: Answer) -> Reply:
    sheet = pending.sheet.unpack()
    assert isinstance(sheet, Sheet)
    ctx.remove(pending)
    ctx.post(transfer.admit(ctx, sheet))
    return notice(T("import-done", name=sheet.name), mode=Mode.REPLACE)


@handler("sheet.import.correct", PendingSheet, Who.SELF)
def correct(ctx: Context, pending: PendingSheet, _: Answer) -> Reply:
    return ask_for_text(ctx, pending.text)


@handler("sheet.import.cancel", PendingSheet, Who.SELF)
def drop(ctx: Context, pending: PendingSheet, _: Answer) -> Reply:
    ctx.remove(pending)
    return notice(T("cancelled"), mode=Mode.REPLACE)
