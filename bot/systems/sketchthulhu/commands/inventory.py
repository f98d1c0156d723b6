"""`/sheet item`: weapons from the catalogue, and anything else by name."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core import limits
from bot.core.play import Inventory, Who, handler, own_name, require_space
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
from bot.systems.sketchthulhu.model.items import Item
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play.armoury import weapons_on_offer
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.rules.attacks import reload
from bot.systems.sketchthulhu.views.items import item_line, weapon_choices

NAME = TextBox("name", T("field-name"))
QUANTITY = Number("quantity", T("sk-item.quantity"), 1, limits.QUANTITY)
NO_WEAPON = MenuItem("-", T("sk-item.no-weapon"))


@dataclass
class Belongings(Inventory[Item]):
    ctx: Context
    sheet: Investigator

    def items(self) -> list[Item]:
        return self.sheet.items

    def listed(self) -> list[Named[Item]]:
        return [Named(Item.armed(weapon), weapon.label) for weapon in self.ctx.catalogue(Weapon) if weapon.carried]

    def count_of(self, item: Item) -> int:
        return item.quantity

    def invented(self) -> list[Named[Item]]:
        return [Named(Item(name=item.name), item.label) for item in self.sheet.items if not item.weapon]

    def as_called(self, item: Item, name: str) -> Item:
        """A weapon keeps the name that found it: a `daga` counts as a light weapon, and is still a daga."""
        if not item.weapon:
            return item
        label = item.figures.label
        found = meant(name, [Named(each, each) for each in (label.es, label.en, *label.aka)])
        if found and not exactly(name, [found]):
            name = found.value
        _rename(item, name)
        return item

    def receive(self, item: Item, quantity: int) -> Reply:
        if twin := self._twin(item):
            if twin.quantity + quantity > limits.QUANTITY:
                raise refuse("sk-too-many", what=twin.label, most=limits.QUANTITY)
            twin.quantity += quantity
            return self._show("added", twin)
        require_space(self.sheet.items)
        item.quantity = quantity
        item.in_hand = bool(item.weapon) and not self.sheet.weapon().in_hand
        self.sheet.items.append(item)
        return self._show("added", item)

    def receive_unlisted(self, name: str, quantity: int) -> Reply:
        return self.receive(Item(name=name), quantity)

    def give_up(self, parts: Sequence[tuple[Item, int]]) -> Reply:
        for item, count in parts:
            item.quantity -= count
        self.sheet.items = [item for item in self.sheet.items if item.quantity]
        lost = sum(count for _, count in parts)
        return self._show("removed", parts[0][0].model_copy(update={"quantity": lost, "in_hand": False}))

    def use(self, name: str) -> Reply:
        self.sheet.require_conscious()
        return super().use(name)

    def use_item(self, item: Item) -> Reply:
        """Takes a weapon in hand, or reloads the one that is there."""
        if not item.weapon:
            return self._show("used", item)
        if item.in_hand and item.loaded < item.figures.magazine:
            turns.use_action_if_fighting(self.ctx, self.sheet)
            reload(item)
            turns.show_fight_again(self.ctx, self.sheet)
            return self._show("reloaded", item)
        self.sheet.wield(item)
        return self._show("wielded", item)

    def edit_item(self, item: Item) -> Reply:
        _, kind, loaded = self._weapon_inputs(item)
        inputs: list[Input] = [
            NAME.showing(item.label),
            QUANTITY.showing(item.quantity),
            kind.showing(item.weapon or NO_WEAPON.value),
            loaded.showing(min(item.loaded, item.figures.magazine)),
        ]
        return save.form(Form(item.label, inputs), self.sheet, self.sheet.items.index(item))

    def take_edits(self, item: Item, answer: Answer) -> Reply:
        weapons, kind, loaded = self._weapon_inputs(item)
        was_gun, typed = bool(item.figures.magazine), loaded.read(answer)
        item.count_as(weapons.get(kind.read(answer)))
        item.loaded = item.figures.magazine
        if was_gun or typed:  # what has just become a gun comes loaded, unless the form says otherwise
            item.loaded = min(typed, item.figures.magazine)
        item.quantity = QUANTITY.read(answer)
        _rename(item, NAME.read(answer))
        if self._twin(item):
            raise refuse("sk-already-has", name=item.label)
        return self._show("edited", item)

    def report(self, *lines: Text) -> Reply:
        self.ctx.tell(*lines)
        return Reply([self.ctx.told_card(T("sk-item"), self.sheet)])

    def _show(self, verb: str, item: Item) -> Reply:
        self.ctx.tell(item_line(item))
        return Reply([self.ctx.told_card(T(f"sk-item.{verb}"), self.sheet)])

    def _twin(self, item: Item) -> Item | None:
        return next((each for each in self.sheet.items if each is not item and each.identity == item.identity), None)

    def _weapon_inputs(self, item: Item) -> tuple[dict[str, Weapon], Pick, Number]:
        held = [item.figures] if item.weapon else []
        weapons = weapons_on_offer(self.ctx, held, limits.MENU - 1)
        kind = Pick("weapon", T("sk-item.counts-as"), [NO_WEAPON, *weapon_choices(weapons.values())])
        most = max((weapon.magazine for weapon in weapons.values()), default=0)
        return weapons, kind, Number("loaded", T("sk-item.loaded"), 0, most, default=0)


def _rename(item: Item, name: str) -> None:
    item.name = own_name(name, item.figures.name if item.weapon else None)


@handler("sk.item", Investigator, Who.ACTOR)
def save(ctx: Context, sheet: Investigator, answer: Answer) -> Reply:
    return Belongings(ctx, sheet).take_edits(sheet.items[int(answer.key)], answer)
