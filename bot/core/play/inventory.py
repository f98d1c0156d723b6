"""What `/sheet item` asks of any game's belongings."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from bot.core import limits
from bot.core.play.fields import NumberField
from bot.core.state import Context
from bot.core.ui import Markup, Named, Reply, T, Text, change, is_called, meant, refuse, signed, spaced


class Discount(NamedTuple):
    """An amount off a list price, and where it comes from."""

    source: Text
    amount: int  # off each one bought


class Price(NamedTuple):
    """A list price, and the buyer's discounts on it."""

    listed: int
    discounts: Sequence[Discount] = ()

    @property
    def each(self) -> int:
        return max(0, self.listed - sum(discount.amount for discount in self.discounts))


def pay(ctx: Context, buyer: str, purse: NumberField, what: Text, price: Price, quantity: int) -> None:
    """Take the whole cost from a purse and tell it, or refuse if the purse is short."""
    cost = price.each * quantity
    if cost > purse.value or purse.set is None:
        raise refuse("buy.too-dear", item=what, cost=cost, name=buyer, has=purse.value, money=purse.label)
    ctx.tell(T("buy.listed", item=what, price=price.listed, n=quantity))
    for discount in price.discounts:
        ctx.tell(spaced(signed(-discount.amount), discount.source))
    purse.set(purse.value - cost)
    ctx.tell(change(purse.label, purse.value, purse.value - cost))


class Labelled(Protocol):
    """Anything with a name to show, such as an item of any game."""

    @property
    def label(self) -> Text: ...


L = TypeVar("L", bound=Labelled)


def require_space(items: Sequence[Labelled], more: int = 1) -> None:
    if len(items) + more > limits.ITEMS:
        raise refuse("too-many-items", most=limits.ITEMS)


def times(count: int, what: Text) -> Text:
    if count == 1:
        return what
    return spaced(count, Markup("×"), what)


class Inventory(ABC, Generic[L]):
    """One holder's belongings during one action, as a game stores, prices and changes them."""

    @abstractmethod
    def items(self) -> Sequence[L]:
        """Return what is carried. Of the items with one name, the first is the one used or given up."""

    @abstractmethod
    def listed(self, typed: str) -> Sequence[Named[L]]:
        """Return a new item for each entry of the catalogue that `typed` may mean."""

    def invented(self) -> Sequence[Named[L]]:
        """Return the carried things that are in no catalogue, and of which more can be added by name alone."""
        return ()

    def counters(self) -> Sequence[NumberField]:
        """Return what is counted and not carried, such as money."""
        return ()

    def counter(self, name: str) -> NumberField | None:
        found = meant(name, [Named(each, each.label) for each in self.counters()])
        return found.value if found else None

    def is_prepared(self, item: L) -> bool:
        """Say whether an item comes from a library's entry, and not from a shipped one."""
        return False

    def followers(self) -> Mapping[str, tuple[str, "Inventory[L]"]]:
        """Return, by key, the name and the belongings of each follower kept in this holder's sheet."""
        return {}

    def count_of(self, item: L) -> int:
        """Return how many things one item stands for."""
        return 1

    @abstractmethod
    def receive(self, item: L, quantity: int) -> Reply: ...

    @abstractmethod
    def receive_unlisted(self, name: str, quantity: int) -> Reply:
        """Add a thing that no catalogue has, or open a form for its figures."""

    @abstractmethod
    def give_up(self, parts: Sequence[tuple[L, int]]) -> Reply:
        """Lose so many of each of these items, which all have one name."""

    @abstractmethod
    def use_item(self, item: L) -> Reply: ...

    @abstractmethod
    def edit_item(self, item: L) -> Reply:
        """Open the item's form."""

    @abstractmethod
    def report(self, *lines: Text) -> Reply:
        """Reply with what was told and these lines."""

    def as_called(self, item: L, name: str) -> L:
        """Give a new item the name that found it, in a game where items keep that name."""
        return item

    # The methods below serve trade. They tell nothing and ask nothing, and refuse what does not fit.

    def purse(self) -> NumberField | None:
        return None

    def list_price(self, item: L) -> int:
        """Return an item's price before discounts, or 0 if it has none."""
        return 0

    def discounts(self, item: L) -> Sequence[Discount]:
        return ()

    def open_price(self, item: L) -> Text:
        """Explain how an item's price is worked out, if it is no fixed figure."""
        return ""

    def about_prices(self) -> Text:
        """Return what the game's rules tell someone who tries to buy a thing with no price."""
        return ""

    def hire(self, item: L, quantity: int) -> Reply | None:
        """Make the whole purchase of something that is not carried, or return None for an ordinary item."""
        return None

    def describe(self, item: L, count: int) -> Text:
        """Describe so many of an item, with its figures."""
        return times(count, item.label)

    def text_of(self, item: L) -> Text:
        """Return the description in the item's entry."""
        return ""

    def require_at_hand(self, item: L, count: int) -> None:
        """Refuse if so many cannot be handed over now."""

    def stow(self, item: L, quantity: int) -> None:
        self.receive(item, quantity)

    def hand_over(self, parts: Sequence[tuple[L, int]], receiver: Self) -> None:
        for item, count in parts:
            receiver.stow(item, count)
        self.give_up(parts)

    def consequences(self) -> list[Text]:
        """Tell what else this action's gains and losses have changed, such as armour."""
        return []

    def price_of(self, item: L) -> Price:
        return Price(self.list_price(item), self.discounts(item))


def own_name(typed: str, listed: Text | None) -> str | None:
    """Return the name typed, or None if it is still the entry's, which each reader sees in their own language."""
    if listed and is_called(typed, listed):
        return None
    return typed
