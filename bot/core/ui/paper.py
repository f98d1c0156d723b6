"""What a game adds to its pages to make them a printed sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.ui.reply import Card
from bot.core.ui.text import Text, join


@dataclass(frozen=True)
class Figure:
    """A box with a number in it."""

    label: Text
    value: Text
    note: Text = ""
    squares: int = 0  # to cross out in pencil
    used: int = 0  # of those

    @classmethod
    def pool(cls, label: Text, now: int, most: int, note: Text = "") -> "Figure":
        """Points that are lost and regained."""
        return cls(label, join([now, most], " / "), note, squares=most, used=most - now)


@dataclass(frozen=True)
class Paper:
    figures: Sequence[Sequence[Figure]]  # rows of boxes
    instead_of: Sequence[Text] = ()  # the names of the first page's fields that the boxes replace
    always: Sequence[Text] = ()  # the names of fields that get room to write even while a sheet lacks them
    appendix: Sequence[Card] = ()  # what a screen leaves to a command, and paper cannot
