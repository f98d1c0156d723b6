"""What a gamebook asks of its game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from bot.core.content import Entry, Json
from bot.core.play.checks import UNRATED_DIFFICULTIES, Vocabulary
from bot.core.play.combat import Combat
from bot.core.play.fight_terms import FightResult, FightTerms, Opening
from bot.core.play.inventory import Labelled
from bot.core.state import Context, Sheet
from bot.core.ui import Named, Text

S = TypeVar("S", bound=Sheet)
C = TypeVar("C", bound=Combat)


class GamebookRules(ABC, Generic[S, C]):
    """A game subclasses this to tell gamebooks its names, and how it handles money, harm, fights and chapters."""

    money: Text  # the label of the sheet's field for money
    life: Text | None = None  # the label of the field that harm lowers, unless the game overrides `harm` and `heal`
    figures: Sequence[Text]  # the labels of the sheet's numbers that a book may change
    derived: Sequence[Text] = ()  # the labels of those that it may only ask about
    attack: Text = ""  # the figure that attacks roll on. A change to it for one fight becomes that fight's modifier
    unarmed: ClassVar[Json] = {}  # the figures of a foe with no weapon, if the game tells them apart

    @abstractmethod
    def checks(self) -> Sequence[Named[str]]:
        """List the shipped checks that a book may call for, whoever reads it."""

    def vocabulary(self, check: str) -> Vocabulary:
        """Return the words that a book may put after that check's name."""
        return Vocabulary(doubts=UNRATED_DIFFICULTIES)

    @abstractmethod
    def items(self) -> Sequence[Entry]:
        """List the shipped things that a character can carry."""

    @abstractmethod
    def fallen(self, sheet: S) -> bool: ...

    @abstractmethod
    def spare(self, sheet: S) -> None:
        """Leave a fallen character barely alive, for a book that goes on after a defeat."""

    @abstractmethod
    def trinket(self, name: str) -> Labelled:
        """Make an item with no figures, which the game's `Inventory.receive` takes."""

    @abstractmethod
    def result(self, ctx: Context, fight: C) -> FightResult | None:
        """Say how a fight that is ending turned out, or return None if it was lost or left undecided."""

    def callings(self, sheet: S) -> Sequence[Text]:
        """Return the names of the character's profession or class."""
        return ()

    def open_fight(self, ctx: Context, fight: C, terms: FightTerms, opening: Opening) -> None:
        """Apply a book's terms once its foes are in. By default they are only told, for the reader to apply."""
        ctx.tell(*opening.lines(), *terms.lines())

    def harm(self, ctx: Context, sheet: S, points: int) -> None:
        raise NotImplementedError("a game with no `life` shares out harm itself")

    def hurt(self, sheet: S) -> bool:
        """Say whether `heal` would do anything."""
        return True

    def heal(self, ctx: Context, sheet: S, points: int) -> None:
        raise NotImplementedError("a game with no `life` shares out healing itself")

    def end_chapter(self, ctx: Context, sheet: S) -> None:
        """Do whatever the rules do between chapters."""
        return

    def mark_place(self, sheet: S, chapter: int, section: str) -> None:
        """Move the sheet's bookmark, if it has one. A book with no chapters gives chapter 0."""
        return
