"""`/sheet item`: things found, left and wielded, and making room for them."""

import re
from typing import get_args

from bot.core import limits
from bot.core.play import Gear, Who, ask, carried, handler, require_enough, require_space
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Form,
    MenuItem,
    Named,
    Number,
    Pick,
    Reply,
    T,
    Text,
    TextBox,
    change,
    exactly,
    refuse,
)
from bot.systems.aquelarre.content import MOST_MULTIPLIER, TABLES, Kind
from bot.systems.aquelarre.model.items import Item, capacity_rule, overfull
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play.belongings import MakeRoom, exchange
from bot.systems.aquelarre.views.labels import described, label, listed

_COUNTED = {"bolts": limits.QUANTITY, "maravedies": limits.MONEY}
NAME = TextBox("name", T("field-name"))
KIND = Pick("kind", T("aq-form-kind"), [MenuItem(kind, T(f"aq-form-kind.{kind}")) for kind in get_args(Kind)])
SLOTS = Number("slots", T("aq-form-slots"), 0, TABLES.capacity["backpack"], default=1)
FIGURE = Number("figure", T("aq-form-figure"), 1, MOST_MULTIPLIER, default=1)
QUANTITY = Number("quantity", T("combat-how-many"), 1, limits.ITEMS, default=1)


def _known() -> list[Text]:
    return [T(f"aq-item-{key}") for key in TABLES.items]


def _count(ctx: Context, sheet: Character, name: str, amount: int) -> Reply | None:
    """Bolts and money are counted, not carried as items."""
    if (counted := exactly(name, [Named(key, label(key)) for key in _COUNTED])) is None:
        return None
    had = getattr(sheet, counted.value)
    if not 0 <= had + amount <= _COUNTED[counted.value]:
        raise refuse("field-range", label=counted.label, low=0, high=_COUNTED[counted.value], now=had, n=had + amount)
    setattr(sheet, counted.value, had + amount)
    ctx.tell(change(counted.label, had, had + amount))
    return Reply([ctx.told_card(T("aq-belongings"), sheet)])


def add(ctx: Context, sheet: Character, name: str, quantity: int) -> Reply:
    if quantity == 1 and (numbered := re.fullmatch(r"([1-9]\d{0,2}) (.+)", name)):  # "3 antorchas", as the book says
        quantity, name = int(numbered[1]), numbered[2]
    if reply := _count(ctx, sheet, name, quantity):
        return reply
    own = [Named(item, item.name) for item in sheet.items if item.name]
    if found := exactly(name, [*own, *(Named(Item.listed(key), T(f"aq-item-{key}")) for key in TABLES.items)]):
        return _receive(ctx, sheet, [found.value] * quantity)
    form = Form(T("aq-form-item"), [NAME.showing(name), KIND, SLOTS, FIGURE, QUANTITY.showing(quantity)])
    return add_found.form(form, sheet)


def _with_figures(answer: Answer) -> Item:
    kind, figure = KIND.read(answer), FIGURE.read(answer)
    if figure > 1 and kind in ("object", "shield"):
        raise refuse("aq-figure-needs-kind")
    return Item.model_validate(
        {
            "name": NAME.read(answer),
            "kind": kind,
            "slots": SLOTS.read(answer) if kind == "object" else 0,
            "multiplier": 1 if kind == "armour" else figure,
            "protection": figure if kind == "armour" else 0,
        }
    )


@handler("aq.item.add", Character, Who.ACTOR, lasting=True)
def add_found(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    return _receive(ctx, sheet, [_with_figures(answer)] * QUANTITY.read(answer))


def _receive(ctx: Context, sheet: Character, items: list[Item]) -> Reply:
    require_space(sheet.items, len(items))
    if place := overfull(items):
        raise refuse("aq-never-fits", items=listed(items), rule=capacity_rule(place))
    ask(ctx, MakeRoom(found=items), sheet)
    return ctx.told_reply(T("aq-belongings"), sheet)


def remove(ctx: Context, sheet: Character, name: str, quantity: int) -> Reply:
    if reply := _count(ctx, sheet, name, -quantity):
        return reply
    items = carried(sheet.items, name)
    require_enough(items[0], len(items), quantity)
    exchange(ctx, sheet, items[-quantity:], [])
    return Reply([ctx.told_card(T("aq-belongings"), sheet)])


def use(ctx: Context, sheet: Character, name: str) -> Reply:
    item = carried(sheet.items, name)[0]
    if item.kind != "melee":
        raise refuse("aq-use-shoots" if item.shoots else "aq-use-other", item=item.label)
    sheet.in_hand = item.id
    ctx.tell(T("aq-wields", item=described(item)))
    return Reply([ctx.told_card(T("aq-belongings"), sheet)])


def edit(ctx: Context, sheet: Character, name: str) -> Reply:
    item = carried(sheet.items, name)[0]
    figure = item.protection if item.kind == "armour" else item.multiplier
    inputs = (NAME.showing(item.label), KIND.showing(item.kind), SLOTS.showing(item.slots), FIGURE.showing(figure))
    return edit_item.form(Form(T("aq-form-item"), inputs), sheet, item.id)


@handler("aq.item.edit", Character, Who.ACTOR)
def edit_item(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    place, old = next((n, item) for n, item in enumerate(sheet.items) if str(item.id) == answer.key)
    sheet.items[place] = new = _with_figures(answer)
    new.id, new.key = old.id, old.key
    if old.key and exactly(new.name or "", [Named(None, T(f"aq-item-{old.key}"))]):
        new.name = None  # still the listed name, which is shown in each reader's language
    if full := overfull(sheet.items):
        raise refuse("aq-never-fits", items=described(new), rule=capacity_rule(full))
    ctx.tell(change("", described(old), described(new)))
    return Reply([ctx.told_card(T("aq-belongings"), sheet)])


GEAR = Gear(_known, lambda sheet: [item.label for item in sheet.items], add, remove, use, edit)
