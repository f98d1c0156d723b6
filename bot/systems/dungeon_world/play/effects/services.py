"""Paying for what is not carried: a night's lodging, a passage, a bribe."""

from bot.core import limits
from bot.core.play import CANCEL, Decision, ask
from bot.core.state import Context
from bot.core.ui import Answer, Form, Number, Option, Prompt, T, change, refuse, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.entries import ItemEntry
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.play import party

BASE = Number("base", T("dw-service.base"), 1, limits.MONEY)


def _pay(ctx: Context, member: Member, entry: ItemEntry, quantity: int, base: int = 0) -> None:
    price = entry.price + base * entry.percent // 100
    ctx.tell(T("dw-service.listed", item=entry.name, price=price, n=quantity))
    if entry.less_charisma and not member.follower:
        price -= member.sheet.scores["cha"]
        ctx.tell(spaced(signed(-member.sheet.scores["cha"]), labels.score("cha")))
    for minstrel in party.helpers(ctx, "minstrel"):
        price -= minstrel.rank
        ctx.tell(spaced(signed(-minstrel.rank), minstrel.name))
    cost, coins = max(0, price) * quantity, member.body.coins
    if cost > coins:
        raise refuse("dw-service.too-dear", item=entry.name, cost=cost, name=member.name, has=coins)
    member.body.coins -= cost
    ctx.tell(change(T("dw-coins"), coins, member.body.coins))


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
