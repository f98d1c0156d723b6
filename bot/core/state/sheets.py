"""What every game's character sheet has."""

from typing import Annotated, ClassVar

from pydantic import Field, StringConstraints

from bot.core import limits
from bot.core.content.models import Model, Name
from bot.core.state.documents import Document
from bot.core.ui.refusal import require_short, require_unique
from bot.core.ui.reply import Card, Tone
from bot.core.ui.text import T, Text, bold, join

# Strict, because Discord refuses a whole message over one address that it cannot read.
PORTRAIT = r"^(https?://([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?\.)+[A-Za-z]{2,}(:[0-9]{1,4})?([/?][^\s<>\\]*)?)?$"
Note = Annotated[str, StringConstraints(min_length=1, max_length=limits.NOTE)]


class Macro(Model):
    name: Name
    what: Annotated[str, StringConstraints(min_length=1, max_length=limits.WHAT)]

    def line(self) -> Text:
        return join([bold(self.name), self.what], " · ")


class Sheet(Document):
    """A sheet can leave its table at any moment, so whatever refers to one looks it up and copes with its absence."""

    GAME: ClassVar[str]
    OWN_WORDS = True

    name: Name
    portrait: Annotated[str, StringConstraints(max_length=limits.PORTRAIT_URL, pattern=PORTRAIT)] = ""
    description: Annotated[str, StringConstraints(max_length=limits.DESCRIPTION)] = ""
    notes: list[Note] = Field([], max_length=limits.NOTES)
    secret_notes: list[Note] = Field([], max_length=limits.NOTES)  # for its owner and the GM
    macros: list[Macro] = Field([], max_length=limits.MACROS)
    seated: str = ""  # the action that sat it at its table: a user's latest is the active one
    visiting: int | None = None  # with no table: the one where its owner plays it as a guest
    away: bool = False  # out of the scene

    @property
    def present(self) -> bool:
        """Whether fights and requests take it in by default."""
        return not self.away

    def require_within_play(self) -> None:
        """Raises `InvalidField` for what no command would have let it hold. Only an import is asked this.

        The model cannot refuse these things, since a sheet that was stored with them must still open.
        """
        require_unique("macros", (macro.name.casefold() for macro in self.macros))

    def card(self, title: Text, *lines: Text, tone: Tone = Tone.PLAIN) -> Card:
        """A card with this character as its author."""
        return Card(title, list(lines), tone=tone, author=self.name, portrait=self.portrait)


def clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    require_short(T("field-name"), name, limits.NAME)
    return name
