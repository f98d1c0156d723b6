"""`/sheet export`, as JSON, Markdown and PDF, and `/sheet import`."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from bot import drawing
from bot.core import limits
from bot.core.content import MOST_VALUES, Json, is_too_large
from bot.core.play import GAMES, NumberField, all_cards, announce_sheet, game_of, welcome
from bot.core.state import LOCAL_FIELDS, SHEET_FORMAT, Context, Picture, Sheet, require_served, sheet_lookup, to_json
from bot.core.ui import (
    Card,
    Field,
    File,
    InvalidField,
    Paper,
    PaperBox,
    Refusal,
    Reply,
    T,
    Text,
    Work,
    escape,
    first_fault,
    join,
    plain,
    refuse,
    render,
    shorten,
    span_lines,
    spans,
)
from bot.engine import pictures
from bot.features.sheets import unreadable
from bot.i18n import Language
from bot.store.database import Connection
from bot.store.pictures import used_by
from bot.words import fold

_BOXES_ACROSS = 6
_LONGEST_TRACK = 40  # squares; a larger pool is only a number
MOST_PRINTED_BREAKS = 1_000  # typed into one sheet. Each line costs as much to lay out as a paragraph does.


def to_markdown(sheet: Sheet, cards: list[Card], language: Language) -> bytes:
    blocks = [f"# {escape(sheet.name)}"]
    for card in cards:
        title = render(card.title, language)
        blocks += [f"## {title}" if title else "", render(join(card.lines, "\n"), language)]
        for field in card.fields:
            blocks += [f"### {render(field.name, language)}", render(field.value, language) or "—"]
        blocks.append(render(card.footer, language))
    return ("\n\n".join(block.replace("\n", "  \n") for block in blocks if block) + "\n").encode()


async def export(ctx: Context, connection: Connection, character: str | None) -> Reply:
    if row := unreadable.meant(ctx, character):
        return unreadable.export(row)
    sheet = sheet_lookup.look_up(ctx, Sheet, character, elsewhere=True)
    ctx.require_control(sheet)
    if sheet.owner != ctx.user:
        sheet = sheet.as_gm_reads(ctx.table)
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(sheet.name))) or "sheet"
    readable = to_markdown(sheet, all_cards(ctx, sheet), ctx.caller.language)
    portrait = await used_by(connection, ctx.caller.server_id, [sheet.portrait])
    files = [File(f"{stem}.json", to_json(sheet, portrait)), File(f"{stem}.md", readable)]

    def exported(*lines: Text, pdf: Sequence[File] = ()) -> Reply:
        card = sheet.card(T("export-title"), T("export-title.about"), *lines)
        return Reply([card], private=True, files=[*files, *pdf])

    def with_pdf(drawn: drawing.Drawn) -> Reply:
        missing = T("print-missing", characters=shorten(" ".join(drawn.missing), 60)) if drawn.missing else ""
        return exported(T("print-done"), missing, pdf=[File(f"{stem}.pdf", drawn.content)])

    work = Work(drawing.draw, ("sheet", to_print(ctx, sheet), "pdf"), with_pdf, otherwise=exported(T("print-failed")))
    return Reply(private=True, work=work)


def require_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise refuse("import-too-big", kb=-(-size // 1024), most=limits.IMPORT_BYTES // 1024)


def require_size_in_form(box: str, size: int) -> None:
    """Refuse a file that is too large for a form's box, which takes a picture or else a sheet."""
    if box == pictures.PICTURE_BOX:
        pictures.require_size(size)
    else:
        require_size(size)


def _invalid(field: str, cause: Text) -> Refusal:
    return refuse("import-fault", fault=T("invalid-field", field=field, cause=cause))


def _once_each(pairs: list[tuple[str, Any]]) -> Json:
    """Make a JSON object, and refuse one that has a key twice, of which `json` would silently keep the last."""
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise _invalid(repr(key)[1:-1][:100], T("invalid-twice"))
        found[key] = value
    return found


def from_json(content: bytes) -> Sheet:
    """Read an exported sheet of any version, or refuse it and name the fault."""
    require_size(len(content))
    try:
        file = json.loads(content, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        raise refuse("import-not-json", line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise refuse("import-not-utf8") from None
    except (ValueError, RecursionError):
        raise refuse("import-not-sheet", field="format") from None
    if not isinstance(file, dict) or file.get("format") != SHEET_FORMAT:
        raise refuse("import-not-sheet", field="format")
    for field, shape in (("game", str), ("version", int), ("sheet", dict)):
        if type(file.get(field)) is not shape or (field == "version" and file[field] < 1):
            raise refuse("import-not-sheet", field=field)
    require_served(file["game"])
    if file["game"] not in GAMES:
        raise refuse("import-game", game=ascii(file["game"])[:60], games=join(sorted(GAMES)))
    kind: type[Sheet] = GAMES[file["game"]].sheet
    if file["version"] > kind.version():
        raise refuse("import-newer", version=min(file["version"], 10**9), most=kind.version())
    if is_too_large(file):
        raise refuse("import-fault", fault=T("too-many-values", most=MOST_VALUES))
    data = {key: value for key, value in file["sheet"].items() if key not in LOCAL_FIELDS}
    try:
        sheet = kind.model_validate_json(json.dumps(kind.upgraded(data, file["version"])), strict=True)
    except ValidationError as error:
        raise refuse("import-fault", fault=first_fault(error)) from None
    try:
        sheet.require_within_play()
    except InvalidField as error:
        raise _invalid(error.field, error.cause) from None
    return sheet


def import_sheet(ctx: Context, content: bytes) -> Reply:
    sheet = from_json(content)
    if portrait := json.loads(content).get("picture"):
        ctx.documents.put(Picture.imported(portrait))
    return admit(ctx, sheet)


def admit(ctx: Context, sheet: Sheet) -> Reply:
    """Make an imported sheet the caller's, and show it to the table."""
    if any(fold(other.name) == fold(sheet.name) for other in ctx.mine(Sheet)):
        ctx.tell(T("import-namesake", name=sheet.name))
    welcome(ctx, sheet)
    return announce_sheet(ctx, sheet, T("import-done", name=sheet.name))


def to_print(ctx: Context, sheet: Sheet) -> Json:
    """Return a sheet as the data that `data/drawing/sheet.typ` draws."""
    language = ctx.caller.language
    front, *others = all_cards(ctx, sheet)
    run_on = sheet.model_dump_json().count("\\n") > MOST_PRINTED_BREAKS
    paper = _paper(ctx, sheet)
    lists = [field for field in front.fields if field.name not in paper.instead_of]
    present = [field.name for field in lists]
    lists += [Field(name, "") for name in paper.always if name not in present]
    return {
        "language": language,
        "name": sheet.name,
        "game": plain(T(f"game-{sheet.GAME}"), language),
        "lines": span_lines(join(front.lines, "\n"), language, run_on=run_on),
        "figures": [[_figure(figure, language) for figure in row] for row in paper.figures],
        "lists": [_field(field, language, run_on) for field in lists],
        "parts": [_part(card, language, run_on) for card in [*others, *paper.appendix] if card.lines or card.fields],
        "jottings": plain(T("print-jottings"), language),
        "missing_note": plain(T("print-missing.footer"), language),
    }


def _paper(ctx: Context, sheet: Sheet) -> Paper:
    """Return the game's printed boxes or, if it lays out none, one for each number that `/sheet edit` knows."""
    game = game_of(sheet)
    if game.paper:
        return game.paper(ctx, sheet)
    figures = [PaperBox(each.label, each.value) for each in game.fields(ctx, sheet) if isinstance(each, NumberField)]
    return Paper([figures[at : at + _BOXES_ACROSS] for at in range(0, len(figures), _BOXES_ACROSS)])


def _figure(figure: PaperBox, language: Language) -> Json:
    return {
        "label": spans(figure.label, language),
        "value": spans(figure.value, language),
        "note": spans(figure.note, language),
        "squares": figure.squares if figure.squares <= _LONGEST_TRACK else 0,
        "used": figure.used,
    }


def _field(field: Field, language: Language, run_on: bool) -> Json:
    return {"name": spans(field.name, language), "lines": span_lines(field.value, language, run_on=run_on)}


def _part(card: Card, language: Language, run_on: bool) -> Json:
    return {
        "title": spans(card.title, language),
        "lines": span_lines(join([*card.lines, card.footer], "\n"), language, run_on=run_on),
        "fields": [_field(field, language, run_on) for field in card.fields],
    }
