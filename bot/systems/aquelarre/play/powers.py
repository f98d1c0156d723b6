"""What a narrator's items do: their uses, their healing and their bonuses."""

from bot.core import limits
from bot.core.play import CheckRequest, ItemBonuses, ask, use_spent
from bot.core.rolls import roll_amount
from bot.core.state import Context
from bot.core.ui import T, refuse
from bot.systems.aquelarre.content import ItemEntry
from bot.systems.aquelarre.model.items import Item
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play.health import Healing
from bot.systems.aquelarre.rules.allocation import healable


def spend(ctx: Context, sheet: Character, item: Item) -> None:
    """One use. A thing that counts none is used up whole."""
    alike = [each for each in sheet.items if each.entry and each.label == item.label]
    ctx.tell(use_spent(item.label, sum(max(1, each.uses) for each in alike)))
    if item.uses > 1:
        item.uses -= 1
    else:
        sheet.lose(item)


def bonuses(sheet: Character, call: CheckRequest) -> ItemBonuses:
    return ItemBonuses.of([(item.label, item.entry) for item in sheet.items if item.entry], call)


def pay_for(ctx: Context, sheet: Character, used: ItemBonuses) -> None:
    for item in used.spent_from(sheet.items):
        spend(ctx, sheet, item)


def heal(ctx: Context, sheet: Character, entry: ItemEntry) -> None:
    room = sum(healable(sheet, entry.restores))
    if not room:
        raise refuse("item-power.no-need", name=sheet.name, item=entry.name)
    points = roll_amount(ctx, entry.heals, T("aq-healing"), 0, limits.QUANTITY, sheet)
    if points:
        ask(ctx, Healing(points=min(points, room), only=entry.restores), sheet)
