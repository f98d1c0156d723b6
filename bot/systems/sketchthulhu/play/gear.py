"""An investigator's money and belongings: their stacks, uses, healing and bonuses, and the weapons on offer."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.play import CheckRequest, ItemBonuses, NumberField, require_space, use_spent
from bot.core.rolls import roll_amount
from bot.core.state import Context
from bot.core.ui import T, change, refuse
from bot.systems.sketchthulhu.content import Weapon, label
from bot.systems.sketchthulhu.model.sheet import Gear, Investigator, Item


def purse(sheet: Investigator) -> NumberField:
    return NumberField.stored(T("sk-money"), sheet, "money", 0, limits.MONEY)


def twin_of(sheet: Investigator, item: Item) -> Item | None:
    """Find the sheet's other stack that this item belongs in, if there is one."""
    return next((each for each in sheet.items if each is not item and each.identity == item.identity), None)


def stow(sheet: Investigator, item: Item, quantity: int) -> Item:
    """Add that many of an item to the sheet, and return the stack that they are in."""
    if twin := twin_of(sheet, item):
        if twin.quantity + quantity > limits.QUANTITY:
            raise refuse("sk-too-many", what=twin.label, most=limits.QUANTITY)
        twin.quantity += quantity
        return twin
    require_space(sheet.items)
    in_hand = bool(item.weapon) and not sheet.weapon().in_hand
    stack = item.model_copy(update={"quantity": quantity, "in_hand": in_hand})
    sheet.items.append(stack)
    return stack


def take_out(sheet: Investigator, item: Item, count: int) -> Item:
    """Remove that many from a stack, and return a copy of one of them."""
    item.quantity -= count
    sheet.items = [each for each in sheet.items if each.quantity]
    return item.model_copy(update={"quantity": 1, "in_hand": False})


def spend(ctx: Context, sheet: Investigator, item: Item) -> None:
    """Spend one use of an item. An item that does not count uses is used up whole."""
    alike = [each for each in sheet.items if each.gear and each.label == item.label]
    ctx.tell(use_spent(item.label, sum(each.quantity * max(1, each.uses) for each in alike)))
    opened = take_out(sheet, item, 1)
    if opened.uses > 1:
        opened.uses -= 1
        stow(sheet, opened, 1)


def bonuses(sheet: Investigator, call: CheckRequest) -> ItemBonuses:
    """Return the bonuses that the sheet's gear gives to a check, or may give if the player agrees."""
    return ItemBonuses.of([(item.label, item.gear) for item in sheet.items if item.gear], call)


def sure_bonuses(sheet: Investigator | None, check: str) -> ItemBonuses:
    """Return only the bonuses that need no question, for the tracker's rolls, which ask none."""
    if sheet is None:
        return ItemBonuses()
    return ItemBonuses(counted=bonuses(sheet, CheckRequest(check=check)).counted)


def heal(ctx: Context, sheet: Investigator, gear: Gear) -> None:
    """Roll a piece of gear's healing and apply it. Cordura comes back only as far as its stable value."""
    tops = {"vida": sheet.vida_max, "magia": sheet.magia_max, "cordura": sheet.cordura_stable}
    what, before, top = label(gear.restores), getattr(sheet, gear.restores), tops[gear.restores]
    if before >= top:
        raise refuse("item-power.no-need", name=sheet.name, item=gear.name)
    after = min(top, before + roll_amount(ctx, gear.heals, what, 0, limits.QUANTITY, sheet))
    setattr(sheet, gear.restores, after)
    sheet.fit()
    ctx.tell(change(what, before, after))


def weapons_on_offer(ctx: Context, held: Sequence[Weapon], most: int) -> dict[str, Weapon]:
    """Return up to `most` weapons for a menu, by key. Those `held` are always among them, unchanged."""
    kept = {weapon.key: weapon for weapon in held}
    room = most - len(kept)
    offered = {}
    for weapon in ctx.library.shown(Weapon):
        if weapon.key in kept:
            offered[weapon.key] = weapon
        elif weapon.carried and room > 0:
            offered[weapon.key] = weapon
            room -= 1
    return offered | kept
