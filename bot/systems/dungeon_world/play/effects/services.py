"""What comes off a price, and paying for what is not carried: a night's lodging, a passage, a bribe."""

from bot.core import limits
from bot.core.play import CANCEL, Decision, Discount, NumberField, Price, ask, pay
from bot.core.state import Context
from bot.core.ui import Answer, Form, Number, Option, Prompt, T
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.entries import ItemEntry
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.play import party

BASE = Number("base", T("dw-service.base"), 1, limits.MONEY)


def purse(member: Member) -> NumberField:
    return NumberField.stored(T("dw-coins"), member.body, "coins", 0, limits.MONEY)


def discounts(ctx: Context, member: Member, entry: ItemEntry) -> list[Discount]:
    found = []
    if entry.less_charisma and not member.follower:
        found.append(Discount(labels.score("cha"), member.sheet.scores["cha"]))
    for minstrel in party.helpers(ctx, "minstrel"):
        found.append(Discount(T("dw-gear.haggled", name=minstrel.name), minstrel.rank))
    return found


def _pay(ctx: Context, member: Member, entry: ItemEntry, quantity: int, base: int = 0) -> None:
    price = Price(entry.price + base * entry.percent // 100, discounts(ctx, member, entry))
    pay(ctx, member.name, purse(member), entry.name, price, quantity)


class Pricing(Decision):
    """For a service whose price follows from another thing's."""

    KIND = "dungeon_world.pricing"

    buyer: str
    entry: ItemEntry
    quantity: int

    def prompt(self, ctx: Context) -> Prompt:
        form = Form(self.entry.name, [BASE])
        terms = T("dw-service.share", price=self.entry.price, percent=self.entry.percent)
        return Prompt(self.entry.name, [terms], [Option("base", T("dw-service.base"), form=form), CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        _pay(ctx, party.get(ctx, self.buyer), self.entry, self.quantity, BASE.read(answer))


def hire(ctx: Context, member: Member, entry: ItemEntry, quantity: int) -> None:
    if entry.percent:
        ask(ctx, Pricing(buyer=member.ref, entry=entry, quantity=quantity), member.sheet)
    else:
        _pay(ctx, member, entry, quantity)
