"""`/sheet edit` and `/sheet counter`: one field changes, and the reply shows everything that followed from it."""

import re
from functools import partial

from bot.core import limits
from bot.core.play import NumberField, TextField, Who, game_of, handler
from bot.core.rolls import TypedAmount, read_amount, result_line, with_sign
from bot.core.state import PORTRAIT, SCHEME, Context, Counter, Picture, Sheet, clean_name, sheet_lookup
from bot.core.ui import (
    Answer,
    Form,
    Markup,
    Named,
    Refusal,
    Reply,
    T,
    Text,
    Upload,
    change,
    exactly,
    is_called,
    italic,
    match,
    not_found,
    ranked,
    refuse,
    require_lasting,
    require_short,
    spaced,
)
from bot.engine.handlers import prepared
from bot.engine.pictures import PICTURE_BOX, scaled
from bot.words import plain_signs

CLEAR = "-"
PORTRAIT_FILE = Upload(PICTURE_BOX, T("portrait-upload.file"))


def _rename(sheet: Sheet, name: str) -> None:
    if not name:
        raise refuse("form-empty", label=T("field-name"))
    sheet.name = clean_name(name)


def _set_portrait(sheet: Sheet, address: str) -> None:
    address = address.strip("<>")
    if len(address) > limits.PORTRAIT_URL or not re.fullmatch(PORTRAIT, address):
        raise refuse("portrait-bad", most=limits.PORTRAIT_URL)
    require_lasting(address)
    sheet.portrait = address


@handler("sheet.portrait", Sheet, Who.ACTOR, lasting=True)
def upload_portrait(ctx: Context, sheet: Sheet, answer: Answer) -> Reply:
    arguments = (PORTRAIT_FILE.read(answer), limits.PORTRAIT_SIDE, limits.PORTRAIT_BYTES)
    return prepared(scaled, arguments, partial(_keep_portrait, sheet.id))


def _keep_portrait(sheet_id: str, ctx: Context, content: bytes) -> Reply:
    sheet, picture = ctx.get(Sheet, sheet_id), Picture.of(content)
    ctx.act_as(sheet)
    ctx.documents.put(picture)
    sheet.portrait = picture.reference
    ctx.note_comment(picture.reference)  # so that one uploaded in a private place is asked about, as words would be
    card = ctx.told_card(T("field-edited", label=T("field-portrait")), sheet)
    card.picture = sheet.portrait
    return Reply([card])


def _describe(sheet: Sheet, text: str) -> None:
    require_short(T("field-description"), text, limits.DESCRIPTION)
    sheet.description = text


def fields_of(ctx: Context, sheet: Sheet) -> list[NumberField | TextField]:
    portrait: Text = T("portrait-upload.done") if sheet.portrait.startswith(SCHEME) else sheet.portrait
    return [
        *game_of(sheet).all_fields(ctx, sheet),
        TextField(T("field-name"), sheet.name, partial(_rename, sheet)),
        TextField(T("field-portrait"), portrait, partial(_set_portrait, sheet)),
        TextField(T("field-description"), sheet.description, partial(_describe, sheet)),
    ]


def edit(ctx: Context, field: str, value: str, character: str | None) -> Reply:
    sheet = sheet_lookup.acting(ctx, Sheet, character)
    before = fields_of(ctx, sheet)
    chosen = match(field, [Named(each, each.label) for each in before], "field-unknown")
    value = value.strip()
    if chosen.label == T("field-portrait") and is_called(value, T("portrait-upload")):
        return upload_portrait.form(Form(T("field-portrait"), [PORTRAIT_FILE]), sheet)
    if isinstance(chosen, TextField):
        chosen.set("" if plain_signs(value) == CLEAR else value)
    elif chosen.set is None:
        raise refuse("field-derived", label=chosen.label)
    elif chosen.dice and _read(ctx, sheet, chosen, value.removeprefix("=")).amount.dice_count:
        chosen.dice.set(value.removeprefix("="))
    else:
        chosen.set(_new_number(ctx, sheet, chosen, value))
    was = {each.label: each.value for each in before}
    after = sorted(fields_of(ctx, sheet), key=lambda each: each.label != chosen.label)
    changed = [each for each in after if was.get(each.label, each.value) != each.value]
    lines: list[Text] = [change(each.label, _shown(was[each.label]), _shown(each.value)) for each in changed]
    card = ctx.told_card(T("field-edited", label=chosen.label), sheet)
    card.lines[:0] = lines or [T("field-same")]
    return Reply([card])


def counter(ctx: Context, name: str, value: str | None, most: int | None, character: str | None) -> Reply:
    """Make, change, show or remove a counter. A `most` of 0 takes its maximum away."""
    sheet = sheet_lookup.acting(ctx, Sheet, character)
    name, value = clean_name(name), (value or "").strip()
    found, known = sheet.counter(name), [Named(each, each.label) for each in sheet.counters]
    if plain_signs(value) == CLEAR:
        gone = match(name, known, "counter-unknown")
        sheet.counters.remove(gone)
        return Reply([sheet.card(T("counters"), T("counter-removed", name=gone.label))])
    if not found and with_sign(value).startswith(("+", "-")) and ranked(name, known):
        raise not_found(name, known, "counter-unknown")
    kept = found or _new_counter(ctx, sheet, name)
    before = kept.value
    if most is not None:
        kept.most = most or None
        kept.set(before)
    if value:
        kept.set(_new_number(ctx, sheet, NumberField(kept.label, kept.value, high=kept.top, clamps=True), value))
    if found and kept.value != before:
        ctx.tell(change(kept.label, before, kept.value))
    return Reply([ctx.told_card(kept.line(), sheet)])


def _new_counter(ctx: Context, sheet: Sheet, name: str) -> Counter:
    """Add a counter, unless a formula or `/sheet edit` would take its name for something else."""
    if not re.match(r"[^\W\d_]", name) or re.match(r"d(\d|%|f$)", name, re.IGNORECASE):
        raise refuse("counter-bad-name", typed=name)
    game = game_of(sheet)
    fields = [Named(each.value, each.label) for each in fields_of(ctx, sheet)]
    known: list[Named[object]] = [*fields, *game.values(sheet), *game.checks(ctx, sheet)]
    if taken := exactly(name, known):
        raise refuse("counter-taken", label=taken.label)
    return sheet.add_counter(Counter(name=name))


def _shown(value: Text) -> Text:
    return Markup("—") if value == "" else value


def _new_number(ctx: Context, sheet: Sheet, figure: NumberField, typed: str) -> int:
    """Work out a field's new value: `7` sets it, `+2` and `-1d6` change it, and `=-1` sets a negative number."""
    text = with_sign(typed)
    relative = text.startswith(("+", "-"))
    text = text.removeprefix("=").strip()
    amount, tags, _ = _read(ctx, sheet, figure, text)
    if tags:
        ctx.tell(italic(", ".join(tags)))
    result = amount.roll(ctx, sheet)
    if not re.fullmatch(r"-?\d+", str(amount.formula)):
        ctx.tell(result_line(result))
    number = figure.value + result.total if relative else result.total
    if figure.low <= number <= figure.high:
        return number
    if not amount.dice_count and not (relative and figure.clamps):
        cause = T("field-range", label=figure.label, low=figure.low, high=figure.high, now=figure.value, n=number)
        raise Refusal(spaced(cause, figure.hint))
    number = max(figure.low, min(figure.high, number))
    ctx.tell(T("field-stops", label=figure.label, n=number))
    return number


def _read(ctx: Context, sheet: Sheet, figure: NumberField, text: str) -> TypedAmount:
    not_a_number = refuse("field-number", label=figure.label, typed=text[:100])
    if re.fullmatch(r"[+-]?\s*\d+(?:[.,\s]+\d+)+|[^\d+-]*", text):  # `1.000`, or only words
        raise not_a_number
    read = read_amount(text, sheet, ctx.table.language)
    if read.name or any(tag[0].isdecimal() for tag in read.tags):
        raise not_a_number
    if read.amount.formula.subtracts_then_adds:
        raise refuse("field-brackets", typed=text[:100], rest=text[1:100])
    return read
