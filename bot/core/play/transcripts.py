"""What a game adds to its fields and its inventory, so that a sheet can be copied from paper."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from bot.core.play.fields import NumberField, TextField
from bot.core.state import Context, Sheet
from bot.core.ui import Named, Text

S = TypeVar("S", bound=Sheet)


class PaperPool(NamedTuple):
    """A figure that is written as `12/20`. Setting `now` has no consequence, as a wound would."""

    now: NumberField
    most: Text = ""  # the label of the field that sets its maximum


class Written(NamedTuple):
    """One thing in a list on paper."""

    found: Any  # the value of the option that its name means, or None
    name: str
    details: str  # what is written after the name


@dataclass(frozen=True)
class PaperList:
    """A list on a paper sheet, such as its moves."""

    label: Text
    add: Callable[[Written], Text | None]  # may return a doubt, or refuse that one thing
    options: Callable[[str], Sequence[Named[Any]]] = lambda typed: ()
    sentences: bool = False  # each line is one thing, whatever its commas


class Transcript(ABC, Generic[S]):
    """A sheet that is being copied. The game's fields set its figures, and its inventory takes its gear."""

    REQUIRED: ClassVar[Sequence[Text]]  # the labels of the figures that every sheet of the game gives

    def __init__(self, ctx: Context, chosen: Mapping[str, str]) -> None:
        self.ctx = ctx
        self.doubts: list[Text] = []
        self.sheet = self.blank(chosen)

    @classmethod
    def words(cls, ctx: Context) -> Sequence[Named[tuple[str, str]]]:
        """List the words that need no label, such as `Mago`, each with the choice that it makes and its value."""
        return ()

    @abstractmethod
    def blank(self, chosen: Mapping[str, str]) -> S:
        """Make a sheet with no gear, from the choices that `words` made."""

    @abstractmethod
    def pools(self) -> Sequence[PaperPool]: ...

    def fields(self) -> Sequence[NumberField | TextField]:
        """List what paper names otherwise than `/sheet edit` does."""
        return ()

    def listings(self) -> Sequence[PaperList]:
        """List the sheet's lists but its gear, in the order in which they are filled."""
        return ()

    @abstractmethod
    def item(self, written: Written) -> Any:
        """Make an item for the game's inventory, with the figures that its details give."""

    def derive(self) -> None:
        """Give their usual values to the figures that follow from others. Those on paper are then set again."""

    def finish(self) -> None:
        """Complete the sheet, once all that is on paper has been copied."""
