"""What `/sheet item` asks of any game's belongings."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from bot.core import limits
from bot.core.ui.names import Named, match
from bot.core.ui.refusal import refuse
from bot.core.ui.text import Text


class Labelled(Protocol):
    @property
    def label(self) -> Text: ...


L = TypeVar("L", bound=Labelled)


def carried(items: Sequence[L], name: str) -> list[L]:
    """Every item of the name typed: at least one."""
    labels = dict.fromkeys(item.label for item in items)
    wanted = match(name, [Named(each, each) for each in labels], "item-not-carried")
    return [item for item in items if item.label == wanted]


def require_enough(item: Labelled, held: int, wanted: int) -> None:
    if wanted > held:
        raise refuse("item-fewer", n=held, name=item.label)


def require_space(items: Sequence[Labelled], more: int = 1) -> None:
    if len(items) + more > limits.ITEMS:
        raise refuse("too-many-items", most=limits.ITEMS)
