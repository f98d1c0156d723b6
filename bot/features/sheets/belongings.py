"""Finds, adds and removes the things in an inventory by their names and counts as typed."""

import re
from collections.abc import Sequence
from typing import TypeVar

from bot.core import limits
from bot.core.play import Inventory, Labelled, NumberField
from bot.core.rolls import roll_amount
from bot.core.state import Context
from bot.core.ui import (
    Named,
    Reply,
    T,
    Text,
    change,
    counted,
    exactly,
    match,
    meant,
    near_misses,
    not_found,
    plain,
    refuse,
    without_article,
)

L = TypeVar("L", bound=Labelled)

_NONE_OR_FEWER = re.compile(r"(?P<count>0+|[-−–][0-9]+) (?P<name>.+)")
_DICE_FIRST = re.compile(r"(?P<dice>[0-9]*d[0-9]\S*+(?: (?:[-+−*×x] ?)?[0-9]\S*+)*+) (?P<name>.+)", re.IGNORECASE)


def carry_out(inventory: Inventory[L], verb: str, name: str, quantity: int) -> Reply:
    """Add, remove, use or edit the thing of that name."""
    if verb == "add":
        return add(inventory, name, quantity)
    if verb == "remove":
        return remove(inventory, name, quantity)
    item = _carried(inventory, name)[0]
    return inventory.use_item(item) if verb == "use" else inventory.edit_item(item)


def prepared(inventory: Inventory[L], typed: str) -> list[Named[L]]:
    return [each for each in inventory.listed(typed) if inventory.is_prepared(each.value)]


def on_sale(inventory: Inventory[L], name: str) -> L:
    found = _new(inventory, name, ())
    if found is None:
        priced = [each for each in inventory.listed(name) if inventory.list_price(each.value)]
        raise not_found(name, priced, "buy.unknown")
    return found


def parts(inventory: Inventory[L], name: str, quantity: int) -> list[tuple[L, int]]:
    """Return the items that make up so many of that name, and how many of each."""
    items = _carried(inventory, name)
    held = sum(map(inventory.count_of, items))
    if quantity > held:
        raise refuse("item-fewer", n=held, name=items[0].label)
    taken = []
    for item in items:
        count = min(quantity, inventory.count_of(item))
        if count:
            taken.append((item, count))
            quantity -= count
    return taken


def read_count(inventory: Inventory[L], typed: str, quantity: int) -> tuple[str, int]:
    """Split `2 antorchas` into the name and the quantity. The 9 of `9 mm Parabellum` stays in the name."""
    too_few = _NONE_OR_FEWER.fullmatch(typed)
    if too_few and _knows(inventory, too_few["name"]) and not exactly(typed, _names(inventory, typed)):
        raise refuse("item-too-few", typed=too_few["count"])
    count, name = counted(typed)
    if count is None or _knows(inventory, typed) or not (count == 1 or _is_countable(inventory, name)):
        return typed, quantity
    if quantity not in (1, count):
        raise refuse("item-two-counts", typed=count, option=quantity)
    require_few_enough(inventory, name, count)
    return name, count


def require_few_enough(inventory: Inventory[L], name: str, count: int) -> None:
    """Refuse more of an item than can be carried. Money and other counters have their own limits."""
    if count > limits.QUANTITY and not inventory.counter(name):
        raise refuse("number-range", label=T("combat-how-many"), low=1, high=limits.QUANTITY, typed=str(count))


def roll_count(ctx: Context, inventory: Inventory[L], typed: str, quantity: int) -> tuple[str, int]:
    """Read a name and its quantity, and roll the dice of `2d8 monedas`. The dice may give a quantity of 0."""
    found = _DICE_FIRST.fullmatch(typed)
    if found is None or _knows(inventory, typed) or not _is_countable(inventory, found["name"]):
        return read_count(inventory, typed, quantity)
    if quantity != 1:
        raise refuse("item-two-counts", typed=found["dice"][:40], option=quantity)
    most = limits.MONEY if inventory.counter(found["name"]) else limits.QUANTITY
    return found["name"], roll_amount(ctx, found["dice"], T("combat-how-many"), 1, most)


def _is_countable(inventory: Inventory[L], name: str) -> bool:
    """Say whether a figure before these words counts them, and is not a part of the name."""
    is_plural = any(word.endswith("s") for word in name.lower().split()[:2])
    return is_plural or _knows(inventory, name) or bool(similar_names(inventory, name))


def similar_names(inventory: Inventory[L], name: str) -> list[Text]:
    """Return what may have been meant, if the name finds nothing."""
    if _knows(inventory, name):
        return []
    return [each.label for each in near_misses(name, _names(inventory, name))]


def add(inventory: Inventory[L], name: str, quantity: int) -> Reply:
    name, quantity = read_count(inventory, name, quantity)
    if counter := inventory.counter(name):
        return _count(inventory, counter, quantity)
    found = _new(inventory, name, inventory.invented())
    if found is None:
        return inventory.receive_unlisted(name, quantity)
    return inventory.receive(found, quantity)


def remove(inventory: Inventory[L], name: str, quantity: int) -> Reply:
    name, quantity = read_count(inventory, name, quantity)
    if counter := inventory.counter(name):
        return _count(inventory, counter, -quantity)
    return inventory.give_up(parts(inventory, name, quantity))


def _new(inventory: Inventory[L], name: str, invented: Sequence[Named[L]]) -> L | None:
    """Make the item that a name means. Of things with one name, the library's comes first."""
    own, listed = prepared(inventory, name), inventory.listed(name)
    found = exactly(name, [*own, *invented, *listed])
    found = found or meant(name, own) or meant(name, invented) or meant(name, listed)
    if found is None:
        return None
    return inventory.as_called(found.value, name)


def _names(inventory: Inventory[L], typed: str) -> list[Named[None]]:
    things: list[Labelled] = [*inventory.counters(), *inventory.items(), *inventory.listed(typed)]
    return [Named(None, label) for label in dict.fromkeys(each.label for each in things)]


def _knows(inventory: Inventory[L], name: str) -> bool:
    return any(meant(name, [each]) for each in _names(inventory, name))


def _count(inventory: Inventory[L], counter: NumberField, amount: int) -> Reply:
    had, has = counter.value, counter.value + amount
    if counter.set is None or not counter.low <= has <= counter.high:
        raise refuse("field-range", label=counter.label, low=counter.low, high=counter.high, now=had, n=has)
    counter.set(has)
    return inventory.report(change(counter.label, had, has))


def _carried(inventory: Inventory[L], name: str) -> list[L]:
    """Return every item of the name typed, a library's before a plain one, or refuse if there is none."""
    items = sorted(inventory.items(), key=lambda item: not inventory.is_prepared(item))
    labels: dict[str, Text] = {}  # an entry's name and a player's own may read the same
    for item in items:
        labels.setdefault(plain(item.label, "es"), item.label)
    named = [Named(each, each) for each in labels.values()]
    found = meant(name, named)
    wanted = found.value if found else match(without_article(name), named, "item-not-carried")
    return [item for item in items if item.label == wanted]
