"""`/sheet item`: works out which holder and which thing a command means, and asks if a name is only near one."""

from typing import Literal, TypeAlias

from bot.core.content import Model
from bot.core.rolls import Interpretation, OpenReadings, Unclear, offer_readings
from bot.core.state import Context, Sheet, clean_name, sheet_lookup
from bot.core.ui import Reply, T, UnknownName, plain, refuse
from bot.features.sheets import belongings, holders, trading
from bot.features.sheets.holders import Holder

Verb: TypeAlias = Literal["add", "buy", "sell", "give", "remove", "use", "edit"]


class Deal(Model):
    """The options that only `give` and `sell` have."""

    to: str = ""
    split: bool | None = None
    price: str | None = None


class UnclearItem(OpenReadings, Deal):
    """A `/sheet item` command. It is stored only while its player is asked which item they meant."""

    KIND = "item.unclear"

    verb: Verb
    typed: str
    quantity: int
    character: str  # a holder's reference, or "" for the GM's gift from the catalogue to several

    @property
    def may_be_unlisted(self) -> bool:
        """Whether it brings in a thing from nowhere, whose name may be one that no catalogue has."""
        return self.verb == "add" or not self.character

    def run(self, ctx: Context, line: str) -> Reply:
        if not self.character:
            return trading.grant(ctx, line, self.quantity, self.to, self.split)
        if self.verb == "add" and line == self.typed:
            return holders.acting(ctx, self.character).inventory.receive_unlisted(line, self.quantity)
        return item(ctx, self.verb, line, self.quantity, self.character, self)


def gives_from_library(ctx: Context, character: str | None) -> bool:
    """Say whether the caller is a GM with no character, whose gifts come from the catalogue."""
    return ctx.is_gm and not character and sheet_lookup.active(ctx, Sheet) is None


def item(ctx: Context, verb: Verb, name: str, quantity: int, character: str | None, deal: Deal | None = None) -> Reply:
    """Apply a verb of `/sheet item`, or ask which item was meant if the name is only near one."""
    deal = deal or Deal()
    if verb == "give" and not deal.to.strip():
        raise refuse("form-empty", label=T("opt-sheet-item-give-to"))
    receivers = holders.several(ctx, deal.to) if verb == "give" else []
    deal.to = ", ".join(each.reference for each in receivers)  # so that only the item's name can be unknown below
    is_gift = verb == "give" and gives_from_library(ctx, character)
    if is_gift and len(receivers) == 1:
        return item(ctx, "add", name, quantity, deal.to)
    holder = receivers[0] if is_gift else holders.acting(ctx, character)
    name = " ".join(name.split())
    if not name:
        raise refuse("form-empty", label=T("field-name"))
    name, quantity = belongings.roll_count(ctx, holder.inventory, name, quantity)
    if not quantity:
        ctx.tell(T("item-rolled-none"))
        return ctx.told_reply(name)
    belongings.require_few_enough(holder.inventory, name, quantity)
    order = UnclearItem(verb=verb, typed=name, quantity=quantity, character="" if is_gift else holder.reference)
    order.to, order.split, order.price = deal.to, deal.split, deal.price
    try:
        return _carry_out(ctx, holder, order)
    except UnknownName as unknown:
        if not unknown.near:
            raise
        readings = [Interpretation(plain(label, ctx.caller.language), label) for label in unknown.near]
        if order.may_be_unlisted:
            readings.append(Interpretation(name, T("item-as-typed", typed=name)))
        return offer_readings(ctx, Unclear(unknown.text, readings), order)


def _carry_out(ctx: Context, holder: Holder, order: UnclearItem) -> Reply:
    """Do what the command says, or raise `UnknownName` with the names that it may have meant."""
    name, quantity = order.typed, order.quantity
    if order.may_be_unlisted and (near := belongings.similar_names(holder.inventory, clean_name(name))):
        raise UnknownName(T("item-near", typed=name), name, near)
    if not order.character:
        return trading.grant(ctx, name, quantity, order.to, order.split)
    if order.verb == "buy":
        return trading.buy(ctx, holder, name, quantity)
    if order.verb == "sell":
        return trading.sell(ctx, holder, name, quantity, order.price)
    if order.verb == "give":
        return trading.give(ctx, holder, name, quantity, order.to, order.split)
    return belongings.carry_out(holder.inventory, order.verb, name, quantity)
