"""Taking what was found, making room for it, and using items up."""

from typing import NamedTuple

from bot.core import limits
from bot.core.play import Decision, ask, require_space, use_spent
from bot.core.rolls import roll_amount
from bot.core.state import Context
from bot.core.ui import Answer, Codec, Option, Prompt, Reply, Style, T, Text, change, refuse
from bot.systems.aquelarre.content import ItemEntry
from bot.systems.aquelarre.model import Character, Item, capacity_rule, overfull
from bot.systems.aquelarre.play.health import HealingSharing
from bot.systems.aquelarre.rules import healable, how_many_fit
from bot.systems.aquelarre.views import described, label, listed


class Order(NamedTuple):
    """An order is an answer to `MakeRoom`."""

    verb: str  # "take", "pass", or the id of an item to leave
    quantity: int | None = None  # how many to take, if not all


ORDER = Codec(Order)


def receive(ctx: Context, sheet: Character, item: Item, quantity: int) -> Reply:
    """Give a character what they found, asking what to leave behind if it does not fit."""
    require_space(sheet.items, quantity)
    found = [item] * quantity
    place = overfull(found)
    if place and not how_many_fit(sheet.items, found):
        raise refuse("aq-never-fits", items=listed(found), rule=capacity_rule(place))
    ask(ctx, MakeRoom(found=found), sheet)
    return ctx.told_reply(T("aq-belongings"), sheet)


class MakeRoom(Decision):
    """This question asks what to leave for a find. Nothing is left until the player takes all or part of the find."""

    KIND = "aquelarre.room"

    found: list[Item]
    leaving: list[Item] = []

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        staying = [item for item in sheet.items if item not in self.leaving]
        place = overfull([*staying, *self.found])
        if place is None:
            return Prompt(T("aq-belongings"), [listed(self.found)], [Option("take", T("accept"))])
        lines: list[Text] = [T("aq-no-room.about", items=listed(self.found), rule=capacity_rule(place))]
        if self.leaving:
            lines.append(T("aq-no-room.leaving", items=listed(self.leaving)))
        in_the_way = {described(item): item for item in staying if item.place == place and item.room}
        options = [Option(str(item.id), T("aq-leave", item=text)) for text, item in in_the_way.items()]
        if fitting := how_many_fit(staying, self.found):
            text = T("aq-take-some", items=listed(self.found[:fitting]))
            options.append(Option(ORDER.write(Order("take", fitting)), text, Style.GOOD))
        options.append(Option("pass", T("aq-do-not-take"), Style.OTHER))
        return Prompt(T("aq-no-room"), lines, options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        order = ORDER.read(answer.key)
        if order.verb == "pass":
            ctx.tell(T("aq-declined", items=listed(self.found)))
        elif order.verb == "take":
            taken = self.found[: order.quantity]
            exchange(ctx, sheet, [item for item in sheet.items if item in self.leaving], taken)
            if rest := self.found[len(taken) :]:
                ctx.tell(T("aq-did-not-fit", items=listed(rest)))
        else:
            self.leaving += [item for item in sheet.items if str(item.id) == order.verb]
            ask(ctx, self)


def exchange(ctx: Context, sheet: Character, lost: list[Item], gained: list[Item]) -> None:
    """Take some items off the sheet, add others, and tell what changed."""
    bolts = sheet.bolts
    for item in lost:
        sheet.lose(item)
    for item in gained:
        sheet.take(item)
    if lost:
        ctx.tell(T("aq-left", items=listed(lost)))
    if gained:
        ctx.tell(T("aq-taken", items=listed(gained)))
    if sheet.bolts != bolts:
        ctx.tell(change(label("bolts"), bolts, sheet.bolts))


def spend(ctx: Context, sheet: Character, item: Item) -> None:
    """Spend one use of an item. An item that does not count uses is used up whole."""
    alike = [each for each in sheet.items if each.entry and each.label == item.label]
    ctx.tell(use_spent(item.label, sum(max(1, each.uses) for each in alike)))
    if item.uses > 1:
        item.uses -= 1
    else:
        sheet.lose(item)


def heal(ctx: Context, sheet: Character, entry: ItemEntry) -> None:
    """Roll an item's healing, and have the player share it out."""
    room = sum(healable(sheet, entry.restores))
    if not room:
        raise refuse("item-power.no-need", name=sheet.name, item=entry.name)
    points = roll_amount(ctx, entry.heals, T("aq-healing"), 0, limits.QUANTITY, sheet)
    if points:
        ask(ctx, HealingSharing(points=min(points, room), only=entry.restores), sheet)
