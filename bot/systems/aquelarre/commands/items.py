"""`/sheet item`: things found, traded, left, used and corrected."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, get_args

from bot.core import limits
from bot.core.play import Inventory, NumberField, Who, handler, own_name, require_space
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Form,
    Input,
    MenuItem,
    Named,
    Number,
    Pick,
    Reply,
    T,
    Text,
    TextBox,
    change,
    refuse,
    require_current,
)
from bot.systems.aquelarre.content import MOST_MULTIPLIER, MOST_PROTECTION, TABLES, ItemEntry, Kind
from bot.systems.aquelarre.model import Character, Fight, Item, capacity_rule, overfull
from bot.systems.aquelarre.play import belongings
from bot.systems.aquelarre.views import described, label, listed

NAME = TextBox("name", T("field-name"), T("aq-form-item.name"))
KIND = Pick("kind", T("aq-form-kind"), [MenuItem(kind, T(f"aq-form-kind.{kind}")) for kind in get_args(Kind)])
SLOTS = Number("slots", T("aq-form-slots"), 0, TABLES.capacity["backpack"], default=1)
MULTIPLIER = Number("multiplier", T("aq-form-item.multiplier"), 1, MOST_MULTIPLIER, default=1)
PROTECTION = Number("protection", T("aq-form-item.protection"), 0, MOST_PROTECTION, default=1)


@dataclass
class Belongings(Inventory[Item]):
    """This is a character's inventory, as `/sheet item` and trade use it."""

    ctx: Context
    sheet: Character

    def __post_init__(self) -> None:
        self._bolts_before = self.sheet.bolts

    def items(self) -> list[Item]:
        return self.sheet.items

    def listed(self, typed: str) -> list[Named[Item]]:
        return [Named(Item.of(entry), entry.label) for entry in self.ctx.catalogue(ItemEntry).fitting(typed)]

    def invented(self) -> list[Named[Item]]:
        catalogue = self.ctx.catalogue(ItemEntry)
        plain = [item for item in self.sheet.items if item.entry is None]  # a narrator's item is not copied by name
        return [Named(item, item.label) for item in plain if item.name or item.key not in catalogue]

    def is_prepared(self, item: Item) -> bool:
        return item.entry is not None

    def counters(self) -> list[NumberField]:
        return [NumberField.stored(label("bolts"), self.sheet, "bolts", 0, limits.QUANTITY), self.purse()]

    def purse(self) -> NumberField:
        return NumberField.stored(label("maravedies"), self.sheet, "maravedies", 0, limits.MONEY)

    def list_price(self, item: Item) -> int:
        entry = item.entry or self.sheet.catalogue(ItemEntry).get(item.key)
        return entry.price if entry else 0

    def about_prices(self) -> Text:
        return T("aq-item.no-prices")

    def describe(self, item: Item, count: int) -> Text:
        return listed([item] * count)

    def text_of(self, item: Item) -> Text:
        return item.entry.text if item.entry else ""

    def require_at_hand(self, item: Item, count: int) -> None:
        for fight in self.ctx.all(Fight):
            if any(each.sheet == self.sheet.id and item.id in each.dropped for each in fight.fighters):
                raise refuse("give.not-at-hand", item=item.label)

    def stow(self, item: Item, quantity: int) -> None:
        require_space(self.sheet.items, quantity)
        arriving = [item] * quantity
        if place := overfull([*self.sheet.items, *arriving]):
            raise refuse("aq-item.no-room", items=listed(arriving), rule=capacity_rule(place))
        for each in arriving:
            self.sheet.take(each)

    def hand_over(self, parts: Sequence[tuple[Item, int]], receiver: Self) -> None:
        """Give items to another character. A quiver arrives with the bolts that left with it, and is not refilled."""
        bolts = self.sheet.bolts + receiver.sheet.bolts
        for item, _ in parts:
            receiver.stow(item, 1)
            self.sheet.lose(item)
        receiver.sheet.bolts = bolts - self.sheet.bolts

    def consequences(self) -> list[Text]:
        if self.sheet.bolts == self._bolts_before:
            return []
        return [change(label("bolts"), self._bolts_before, self.sheet.bolts)]

    def receive(self, item: Item, quantity: int) -> Reply:
        self.ctx.tell(*filter(None, [self.text_of(item)]))
        return belongings.receive(self.ctx, self.sheet, item, quantity)

    def receive_unlisted(self, name: str, quantity: int) -> Reply:
        require_space(self.sheet.items, quantity)
        form = Form(T("aq-form-item"), [NAME.showing(name), KIND, SLOTS, MULTIPLIER, PROTECTION])
        return add_found.form(form, self.sheet, quantity)

    def give_up(self, parts: Sequence[tuple[Item, int]]) -> Reply:
        # The newest of that name go, so that one which is in hand or was corrected stays.
        first, _ = parts[0]
        alike = [item for item in self.sheet.items if item.label == first.label]
        belongings.exchange(self.ctx, self.sheet, alike[-len(parts) :], [])
        return self.report()

    def use_item(self, item: Item) -> Reply:
        """Spend a use of an item, say what it does, or take a melee weapon in hand."""
        entry = item.entry
        if entry and (entry.heals or (item.uses and not entry.bonus)):
            self.sheet.require_alive()
            belongings.spend(self.ctx, self.sheet, item)
            if entry.heals:
                belongings.heal(self.ctx, self.sheet, entry)
            return self.report(entry.text)
        if entry and item.place != "weapons" and entry.bonus:
            return self.report(described(item), entry.text, T("item-power.by-itself"))
        if entry and item.place != "weapons" and entry.text:
            return self.report(described(item), entry.text)
        if item.shoots:
            raise refuse("aq-use-shoots", item=item.label)
        if item.kind != "melee":
            raise refuse("aq-use-other", item=item.label)
        self.sheet.in_hand = item.id
        return self.report(T("aq-wields", item=described(item)))

    def edit_item(self, item: Item) -> Reply:
        figures = [MULTIPLIER.showing(item.multiplier), PROTECTION]
        if item.kind == "armour":
            figures = [MULTIPLIER, PROTECTION.showing(item.protection)]
        inputs: list[Input] = [NAME.showing(item.label), KIND.showing(item.kind), SLOTS.showing(item.slots), *figures]
        return save_item.form(Form(T("aq-form-item"), inputs), self.sheet, item.id)

    def report(self, *lines: Text) -> Reply:
        self.ctx.tell(*lines)
        return Reply([self.ctx.told_card(T("aq-belongings"), self.sheet)])


def _read_item(answer: Answer) -> Item:
    """Make an item from its form, with only the figure that its kind has."""
    require_current(answer, [NAME, KIND, SLOTS, MULTIPLIER, PROTECTION])
    kind, multiplier, protection = KIND.read(answer), MULTIPLIER.read(answer), PROTECTION.read(answer)
    if (multiplier > 1 and kind in ("object", "shield", "armour")) or (protection > 1 and kind != "armour"):
        raise refuse("aq-figure-needs-kind")
    typed = {"name": NAME.read(answer), "kind": kind, "multiplier": multiplier}
    if kind == "object":
        typed["slots"] = SLOTS.read(answer)
    elif kind == "armour":
        typed["protection"] = replace(PROTECTION, low=1).read(answer)
    return Item.model_validate(typed)


@handler("aq.item.add", Character, Who.ACTOR, lasting=True)
def add_found(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Take an item that is not in the catalogue, as its form describes it. The argument says how many."""
    return belongings.receive(ctx, sheet, _read_item(answer), int(answer.key))


@handler("aq.item.edit", Character, Who.ACTOR)
def save_item(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    old = next(item for item in sheet.items if str(item.id) == answer.key)
    new = _read_item(answer)
    new.id, new.key, new.origin = old.id, old.key, old.origin
    new.entry, new.uses = old.entry, old.uses
    new.name = own_name(NAME.read(answer), old.listed_name)
    sheet.items[sheet.items.index(old)] = new
    if place := overfull(sheet.items):
        raise refuse("aq-never-fits", items=described(new), rule=capacity_rule(place))
    ctx.tell(change("", described(old), described(new)))
    if others := sum(item is not new and item.label == old.label for item in sheet.items):
        ctx.tell(T("aq-item.only-one", n=others))
    return Belongings(ctx, sheet).report()
