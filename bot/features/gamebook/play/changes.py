"""Applies a book's gains and losses to sheets, and restores sheets when a chapter restarts."""

from collections.abc import Sequence
from typing import Any

from bot.core import limits
from bot.core.play import Inventory, NumberField, SheetChange, game_of
from bot.core.rolls import read_amount, result_line
from bot.core.state import Context, Packed, Sheet
from bot.core.ui import Markup, Named, Refusal, T, Text, bold, change, join, plain, spaced
from bot.features.gamebook.parsing.book import GainOrLoss, Offer
from bot.features.gamebook.parsing.glossary import book_calls, by_name, rules_of
from bot.features.sheets import belongings


def figure(ctx: Context, sheet: Sheet, name: Text) -> NumberField | None:
    """Find the sheet's number that a book calls by that name."""
    fields = [Named(each, each.label) for each in game_of(sheet).fields(ctx, sheet) if isinstance(each, NumberField)]
    found = by_name(plain(name, "es"), fields)
    return found.value if found else None


def carried(ctx: Context, sheet: Sheet, name: str) -> list[Any]:
    """List the sheet's items that a book calls by that name."""
    items = game_of(sheet).inventory(ctx, sheet).items()
    return [item for item in items if book_calls(name, item.label)]


def describe(ctx: Context, sheet: Sheet | None, changes: Sequence[GainOrLoss]) -> Text:
    """Word gains and losses for a button or a question: `+6 Maravedíes, Antorcha`."""
    return join(_described(ctx, sheet, each) for each in changes)


def _described(ctx: Context, sheet: Sheet | None, each: GainOrLoss) -> Text:
    if each.kind == "health":
        return _health_line(each, each.amount)
    if each.sets:
        return spaced(each.name, Markup(f"= {each.amount}"))
    if each.kind != "item" or sheet is None:
        field = figure(ctx, sheet, each.name) if sheet and each.kind == "figure" else None
        sign = "−" if each.loss else "+"
        return spaced(Markup(sign + each.amount), field.label if field else each.name)
    listed = by_name(each.name, game_of(sheet).inventory(ctx, sheet).listed(each.name))
    things: Text = listed.label if listed else _capitalised(each.name)
    if each.amount != "1":
        things = spaced(Markup(f"{each.amount} ×"), things)
    if each.loss:
        return T("gamebook-offer.lose", things=things)
    return things


def _health_line(each: GainOrLoss, amount: Text) -> Text:
    return T("gamebook-harm" if each.loss else "gamebook-healing", n=amount)


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def price_of(price: GainOrLoss) -> Text:
    """Word a price as its author did, so that the noun agrees with the number."""
    return spaced(price.amount, price.name)


def offer_label(ctx: Context, sheet: Sheet | None, offer: Offer) -> Text:
    things, first = describe(ctx, sheet, offer.changes), offer.changes[0]
    if offer.price:
        return T("gamebook-offer.buy", things=things, price=price_of(offer.price))
    if first.kind == "item" and not first.loss:
        return T("gamebook-offer.take", things=things)
    return things


def affected(ctx: Context, readers: Sequence[Sheet], each: GainOrLoss) -> Sequence[Sheet]:
    """Choose who is affected: the first reader gains money and items, the richest pays, and a carrier loses an item."""
    if each.kind == "item" and each.loss:
        return [sheet for sheet in readers if carried(ctx, sheet, each.name)][:1]
    if each.kind == "item":
        return readers[:1]
    if not readers or not book_calls(each.name, rules_of(readers[0].GAME).money):
        return readers
    if each.loss:
        return [max(readers, key=lambda sheet: value_of(ctx, sheet, each.name))]
    return readers[:1]


def value_of(ctx: Context, sheet: Sheet, name: Text) -> int:
    field = figure(ctx, sheet, name)
    return field.value if field else 0


class BookChanges(SheetChange):
    """Applies one character's share of a section's gains and losses."""

    KIND = "gamebook.changes"

    changes: list[GainOrLoss]

    def describe(self, ctx: Context) -> Text:
        return describe(ctx, ctx.get(Sheet, self.sheet), self.changes)

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Sheet, self.sheet)
        ctx.involve(sheet)
        earlier = ctx.take_told()
        for each in self.changes:
            if rules_of(sheet.GAME).fallen(sheet):
                break
            try:
                _apply(ctx, sheet, each)
            except Refusal as refusal:  # one thing that does not fit must not stop the page from turning
                ctx.tell(refusal.text)
        changed = ctx.take_told()
        ctx.tell(*earlier)
        if changed:
            ctx.tell(bold(sheet.name), *changed)


def _apply(ctx: Context, sheet: Sheet, each: GainOrLoss) -> None:
    amount = read_amount(each.amount).amount
    result = amount.roll(ctx, sheet)
    points, rules = result.total, rules_of(sheet.GAME)
    if each.kind == "health" and amount.dice_count:
        ctx.tell(_health_line(each, result_line(result)))
    elif amount.dice_count:
        ctx.tell(join([_capitalised(each.name), result_line(result)], ": "))
    elif each.kind == "health" and not rules.life and (each.loss or rules.hurt(sheet)):
        ctx.tell(_health_line(each, each.amount))
    if points <= 0:
        return
    if each.kind == "item":
        _change_item(ctx, sheet, each, min(points, limits.ITEMS))
    elif each.kind == "figure":
        shift(ctx, sheet, each.name, -points if each.loss else points)
    elif rules.life:
        shift(ctx, sheet, rules.life, -points if each.loss else points)
    elif each.loss:
        rules.harm(ctx, sheet, points)
    elif rules.hurt(sheet):
        rules.heal(ctx, sheet, points)


def shift(ctx: Context, sheet: Sheet, name: Text, points: int, *, harmless: bool = False) -> int:
    """Move a figure within its range, and return how far it moved. A `harmless` loss stops at 1, since 0 can kill."""
    field = figure(ctx, sheet, name)
    if field is None or field.set is None:
        return 0
    low = max(field.low, min(1, field.value)) if harmless else field.low
    now = max(low, min(field.high, field.value + points))
    if now != field.value:
        ctx.tell(change(field.label, field.value, now))
        field.set(now)
    return now - field.value


def _change_item(ctx: Context, sheet: Sheet, each: GainOrLoss, quantity: int) -> None:
    """Give or take an item, and tell on the page what the inventory replied."""
    inventory: Inventory[Any] = game_of(sheet).inventory(ctx, sheet)
    if not each.loss:
        listed = by_name(each.name, [*inventory.invented(), *inventory.listed(each.name)])
        item = listed.value if listed else rules_of(sheet.GAME).trinket(_capitalised(each.name))
        reply = inventory.receive(item, quantity)
    elif items := carried(ctx, sheet, each.name):
        alike = [item for item in items if item.label == items[0].label]
        held = sum(map(inventory.count_of, alike))
        reply = belongings.remove(inventory, plain(items[0].label, "es"), min(quantity, held))
    else:
        return
    for card in reply.cards:
        ctx.tell(*card.lines or [card.title])


def game_part(sheet: Sheet) -> Packed:
    """Pack a sheet without its name, notes and macros, which a restart leaves as they are."""
    packed = sheet.pack()
    packed.data = {name: value for name, value in packed.data.items() if name not in Sheet.model_fields}
    return packed


class Restored(SheetChange):
    """Puts a character back as it was at a checkpoint."""

    KIND = "gamebook.restored"

    saved: Packed

    def describe(self, ctx: Context) -> Text:
        return T("gamebook-restart.offer")

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Sheet, self.sheet)
        kept = sheet.model_dump(mode="json", include=set(Sheet.model_fields))
        earlier = self.saved.model_copy(update={"data": {**self.saved.data, **kept}}).unpack()
        for name in type(sheet).model_fields.keys() - Sheet.model_fields.keys():
            setattr(sheet, name, getattr(earlier, name))
        ctx.involve(sheet)
        ctx.tell(T("gamebook-restart.restored", name=sheet.name))
