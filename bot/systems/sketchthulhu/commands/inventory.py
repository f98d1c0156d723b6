"""`/sheet item`: weapons and gear from the catalogue, and anything else by name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bot.core import limits
from bot.core.play import Inventory, NumberField, Who, handler, own_name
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
    exactly,
    meant,
    refuse,
)
from bot.systems.sketchthulhu.content import Weapon
from bot.systems.sketchthulhu.model.sheet import Gear, Investigator, Item
from bot.systems.sketchthulhu.play import gear
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.gear import weapons_on_offer
from bot.systems.sketchthulhu.rules import reload
from bot.systems.sketchthulhu.views import item_line, weapon_choices

NAME = TextBox("name", T("field-name"), T("sk-item.name-hint"))
QUANTITY = Number("quantity", T("sk-item.quantity"), 1, limits.QUANTITY)
NO_WEAPON = MenuItem("-", T("sk-item.no-weapon"))


@dataclass
class Belongings(Inventory[Item]):
    """This is an investigator's inventory, as `/sheet item` and trade use it."""

    ctx: Context
    sheet: Investigator

    def items(self) -> list[Item]:
        """List the sheet's items. Among stacks with one name, the one nearest to running out comes first."""
        names = [item.label for item in self.sheet.items]
        return sorted(self.sheet.items, key=lambda item: (names.index(item.label), item.uses))

    def listed(self, typed: str) -> list[Named[Item]]:
        weapons = [
            Named(Item.armed(weapon), weapon.label)
            for weapon in self.ctx.catalogue(Weapon).fitting(typed)
            if weapon.carried
        ]
        return [*(Named(Item.of(entry), entry.label) for entry in self.ctx.catalogue(Gear).fitting(typed)), *weapons]

    def is_prepared(self, item: Item) -> bool:
        return bool(item.gear or item.entry)

    def counters(self) -> list[NumberField]:
        return [self.purse()]

    def counter(self, name: str) -> NumberField | None:
        """Find the counter that a name means, unless the sheet carries a plain item of that name."""
        if meant(name, self.invented()):
            return None
        return super().counter(name)

    def purse(self) -> NumberField:
        return gear.purse(self.sheet)

    def list_price(self, item: Item) -> int:
        return (item.gear or item.figures).price

    def about_prices(self) -> Text:
        return T("sk-gear.no-prices")

    def describe(self, item: Item, count: int) -> Text:
        return item_line(item.model_copy(update={"quantity": count, "in_hand": False}))

    def text_of(self, item: Item) -> Text:
        entry = item.gear or item.entry
        return entry.text if entry else ""

    def stow(self, item: Item, quantity: int) -> None:
        twin = gear.twin_of(self.sheet, item)
        if twin and twin.figures != item.figures:  # in one stack, one of the two would lose its figures
            raise refuse("sk-gear.namesake", item=item.label)
        gear.stow(self.sheet, item, quantity)

    def hand_over(self, parts: Sequence[tuple[Item, int]], receiver: Self) -> None:
        for item, count in parts:
            receiver.stow(gear.take_out(self.sheet, item, count), count)

    def count_of(self, item: Item) -> int:
        return item.quantity

    def invented(self) -> list[Named[Item]]:
        plain = [item for item in self.sheet.items if not (item.weapon or item.gear)]
        return [Named(Item(name=item.name), item.label) for item in plain]

    def as_called(self, item: Item, name: str) -> Item:
        """Give a weapon the name that found it: a `daga` counts as a light weapon, and is still called a daga."""
        if not item.weapon:
            return item
        label = item.figures.label
        found = meant(name, [Named(each, each) for each in (label.es, label.en, *label.aka)])
        if found and not exactly(name, [found]):
            name = found.value
        _rename(item, name)
        return item

    def receive(self, item: Item, quantity: int) -> Reply:
        if self.is_prepared(item):
            self.stow(item, quantity)
            stack = gear.twin_of(self.sheet, item) if item.weapon else None  # which says whether it is in hand
            return self._show("added", stack or item.model_copy(update={"quantity": quantity}), self.text_of(item))
        return self._show("added", gear.stow(self.sheet, item, quantity))

    def receive_unlisted(self, name: str, quantity: int) -> Reply:
        return self.receive(Item(name=name), quantity)

    def give_up(self, parts: Sequence[tuple[Item, int]]) -> Reply:
        for item, count in parts:
            gear.take_out(self.sheet, item, count)
        lost = sum(count for _, count in parts)
        return self._show("removed", parts[0][0].model_copy(update={"quantity": lost, "in_hand": False}))

    def use_item(self, item: Item) -> Reply:
        """Use a piece of gear, take a weapon in hand, or reload the weapon that is already in hand."""
        if item.gear and (item.gear.heals or not item.weapon):
            return self._use_gear(item, item.gear)
        self.sheet.require_conscious()
        if not item.weapon:
            return self._show("used", item)
        if item.in_hand and item.loaded < item.figures.magazine:
            turns.use_action_if_fighting(self.ctx, self.sheet)
            reload(item)
            turns.show_fight_again(self.ctx, self.sheet)
            return self._show("reloaded", item)
        self.sheet.wield(item)
        return self._show("wielded", item)

    def _use_gear(self, item: Item, entry: Gear) -> Reply:
        self.sheet.require_alive()
        if not (entry.heals and self.ctx.narrates):  # the narrator may have someone else give it to the fallen
            self.sheet.require_conscious()
        if not entry.heals and (entry.bonus or not item.uses):
            return self.report(item_line(item), entry.text, T("item-power.by-itself") if entry.bonus else "")
        if self.sheet.conscious:
            turns.use_action_if_fighting(self.ctx, self.sheet)
        gear.spend(self.ctx, self.sheet, item)
        if entry.heals:
            gear.heal(self.ctx, self.sheet, entry)
        self.ctx.tell(entry.text)
        card = self.ctx.told_card(T("sk-item.used"), self.sheet)
        turns.show_fight_again(self.ctx, self.sheet)
        return Reply([card])

    def edit_item(self, item: Item) -> Reply:
        _, kind, loaded = self._weapon_inputs(item)
        inputs: list[Input] = [
            NAME.showing(item.label),
            QUANTITY.showing(item.quantity),
            kind.showing(item.weapon or NO_WEAPON.value),
            loaded.showing(item.shots),
        ]
        return save.form(Form(item.label, inputs), self.sheet, self.sheet.items.index(item))

    def take_edits(self, item: Item, answer: Answer) -> Reply:
        """Apply the form that `edit_item` opened."""
        weapons, kind, loaded = self._weapon_inputs(item)
        was_gun, typed = bool(item.figures.magazine), loaded.read(answer)
        item.count_as(weapons.get(kind.read(answer)))
        item.loaded = item.figures.magazine
        if was_gun or typed:  # what has just become a gun comes loaded, unless the form says otherwise
            item.loaded = min(typed, item.figures.magazine)
        item.quantity = QUANTITY.read(answer)
        _rename(item, NAME.read(answer))
        if gear.twin_of(self.sheet, item):
            raise refuse("sk-already-has", name=item.label)
        return self._show("edited", item)

    def report(self, *lines: Text) -> Reply:
        self.ctx.tell(*lines)
        return Reply([self.ctx.told_card(T("sk-item"), self.sheet)])

    def _show(self, verb: str, item: Item, *lines: Text) -> Reply:
        self.ctx.tell(item_line(item), *lines)
        return Reply([self.ctx.told_card(T(f"sk-item.{verb}"), self.sheet)])

    def _weapon_inputs(self, item: Item) -> tuple[dict[str, Weapon], Pick, Number]:
        held = [item.figures] if item.weapon else []
        weapons = weapons_on_offer(self.ctx, held, limits.MENU - 1)
        kind = Pick("weapon", T("sk-item.counts-as"), [NO_WEAPON, *weapon_choices(weapons.values())])
        most = max((weapon.magazine for weapon in weapons.values()), default=0)
        return weapons, kind, Number("loaded", T("sk-item.loaded"), 0, most, default=0)


def _rename(item: Item, name: str) -> None:
    if item.gear:
        item.name = own_name(name, item.gear.name)
    else:
        item.name = own_name(name, item.figures.name if item.weapon else None)


@handler("sk.item", Investigator, Who.ACTOR)
def save(ctx: Context, sheet: Investigator, answer: Answer) -> Reply:
    return Belongings(ctx, sheet).take_edits(sheet.items[int(answer.key)], answer)
