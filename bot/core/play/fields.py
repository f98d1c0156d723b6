"""What `/sheet edit` can change."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.core.ui import Text


@dataclass(frozen=True)
class NumberField:
    """A number that `/sheet edit` changes. With no `set` it is derived: shown when it changes, and not editable."""

    label: Text
    value: int
    set: Callable[[int], None] | None = None
    low: int = 0
    high: int = 0
    clamps: bool = False  # `-5` stops at the bound, as a wound does; otherwise it is refused, as a debt is
    hint: Text = ""  # what to do instead, shown when a value is refused
    dice: "TextField | None" = None  # where typed dice are kept, if they are not to be rolled once and for all

    @classmethod
    def stored(
        cls, label: Text, holder: object, name: str, low: int, high: int, *, clamps: bool = False
    ) -> "NumberField":
        """Make the field for an attribute that is set with no further effect."""
        return cls(label, getattr(holder, name), partial(setattr, holder, name), low, high, clamps)


@dataclass(frozen=True)
class TextField:
    """Text that `/sheet edit` changes. `set` gets "" to clear it, and may refuse."""

    label: Text
    value: Text
    set: Callable[[str], None]
