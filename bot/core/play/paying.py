"""Paying a list price."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.play.fields import NumberField
from bot.core.state.context import Context
from bot.core.ui.refusal import refuse
from bot.core.ui.text import T, Text, change, signed, spaced


class Discount(NamedTuple):
    source: Text
    amount: int  # off each one bought


class Price(NamedTuple):
    listed: int
    discounts: Sequence[Discount] = ()

    @property
    def each(self) -> int:
        return max(0, self.listed - sum(discount.amount for discount in self.discounts))


def pay(ctx: Context, buyer: str, purse: NumberField, what: Text, price: Price, quantity: int) -> None:
    """All of it, or a refusal."""
    cost = price.each * quantity
    if cost > purse.value or purse.set is None:
        raise refuse("buy.too-dear", item=what, cost=cost, name=buyer, has=purse.value, money=purse.label)
    ctx.tell(T("buy.listed", item=what, price=price.listed, n=quantity))
    for discount in price.discounts:
        ctx.tell(spaced(signed(-discount.amount), discount.source))
    purse.set(purse.value - cost)
    ctx.tell(change(purse.label, purse.value, purse.value - cost))
