"""What a gamebook asks of its game, besides the checks, fields, inventory and foes that every game has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from bot.core.play.combat import Combat
from bot.core.play.inventory import Labelled
from bot.core.play.story import FightResult, FightTerms, Opening
from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.ui.text import Text

S = TypeVar("S", bound=Sheet)
C = TypeVar("C", bound=Combat)


class GamebookRules(ABC, Generic[S, C]):
    """The words with which books give its foes' figures are in `data/<game>/gamebook.toml`."""

    money: Text  # the label of that field of a sheet
    life: Text | None = None  # that of the field that harm lowers; with none, the game has its own `harm` and `heal`

    @abstractmethod
    def fallen(self, sheet: S) -> bool: ...

    @abstractmethod
    def trinket(self, name: str) -> Labelled:
        """An item with no figures, for its `Inventory.receive`."""

    @abstractmethod
    def result(self, ctx: Context, fight: C) -> FightResult | None:
        """Of a fight that is ending. None if it was lost, or was left undecided."""

    def callings(self, sheet: S) -> Sequence[Text]:
        """The names of its profession or class."""
        return ()

    def open_fight(self, ctx: Context, fight: C, terms: FightTerms, opening: Opening) -> None:
        """Once its foes are in. By default the terms are told, for the reader to apply."""
        ctx.tell(*opening.lines(), *terms.lines())

    def harm(self, ctx: Context, sheet: S, points: int) -> None:
        raise NotImplementedError("a game with no `life` shares out harm itself")

    def hurt(self, sheet: S) -> bool:
        """Whether `heal` would do anything."""
        return True

    def heal(self, ctx: Context, sheet: S, points: int) -> None:
        raise NotImplementedError("a game with no `life` shares out healing itself")

    def end_chapter(self, ctx: Context, sheet: S) -> None:
        """Whatever the rules do between chapters."""
        return

    def mark_place(self, sheet: S, chapter: int, section: str) -> None:
        """For a sheet that has a bookmark. A book with no chapters gives 0."""
        return
