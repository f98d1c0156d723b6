"""A note, which is a kind of entry that every game has."""

from bot.core.content import ANY_GAME, Entry, Figure
from bot.core.state import PictureLink
from bot.core.ui import Card


class Illustrated(Entry):
    """An entry that can have a picture, which is uploaded or at an address."""

    picture: PictureLink = ""

    @classmethod
    def figures(cls) -> tuple[Figure, ...]:
        """Leave the picture out of the form and the stat block, unless it has a box of its own."""
        return tuple(each for each in super().figures() if each.field != "picture" or each.field in cls.FORM)

    def outline(self) -> Card:
        card = super().outline()
        card.picture = self.picture
        return card


class NoteEntry(Illustrated):
    """A clue, a handout, or something that the GM keeps to themselves."""

    GAME = ANY_GAME
    KIND = "note"
    FORM = ("picture",)

    def card(self) -> Card:
        return self.outline()
