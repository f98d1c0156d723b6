"""What every game's character sheet has."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, StringConstraints, model_validator

from bot.core import limits
from bot.core.content import Bound, Model, Name
from bot.core.state.documents import Document
from bot.core.state.pictures import ADDRESS, SCHEME, PictureLink
from bot.core.state.tables import Table
from bot.core.ui import (
    Card,
    InvalidField,
    Named,
    T,
    Text,
    Tone,
    Words,
    bold,
    exactly,
    join,
    refuse,
    require_short,
    require_unique,
    spaced,
)

PORTRAIT = f"^({ADDRESS})?$"  # as it may be typed
Note = Annotated[str, StringConstraints(min_length=1, max_length=limits.NOTE)]


class Macro(Model):
    """A roll saved under a name."""

    name: Name
    what: Annotated[str, StringConstraints(min_length=1, max_length=limits.WHAT)]

    def line(self) -> Text:
        return join([bold(self.name), self.what], " · ")


class Counter(Model):
    """A named number on a sheet, which runs from 0 to its maximum."""

    name: Name
    english: Name | None = None  # its other name, if an entry declared it in both languages
    value: int = Field(0, ge=0, le=limits.COUNTER)
    most: int | None = Field(None, ge=1, le=limits.COUNTER)

    @model_validator(mode="after")
    def _within_its_maximum(self) -> Self:
        if self.value > self.top:
            raise InvalidField("value", T("invalid-less-than-equal", le=self.top))
        return self

    @property
    def label(self) -> Words:
        return Words(self.name, self.english or self.name)

    @property
    def top(self) -> int:
        return self.most or limits.COUNTER

    def set(self, value: int) -> None:
        """Set the value, which stops at 0 and at the maximum."""
        self.value = max(0, min(self.top, value))

    def line(self) -> Text:
        return spaced(self.label, bold(join([self.value, self.most or ""], "/")))


class Sheet(Document, Bound):
    """A character. It can leave its table at any moment, so whatever refers to one copes with its absence."""

    GAME: ClassVar[str]
    OWN_WORDS = True
    SECRET_FIELDS = ("secret_notes",)

    name: Name
    portrait: PictureLink = ""
    description: Annotated[str, StringConstraints(max_length=limits.DESCRIPTION)] = ""
    notes: list[Note] = Field([], max_length=limits.NOTES)
    secret_notes: list[Note] = Field([], max_length=limits.NOTES)  # for its owner and the GM
    notes_gm: str = ""  # the `gm_since` of the GM for whom the latest secret notes were written
    earlier_notes: int = Field(0, ge=0)  # how many of the first secret notes were written before that GM
    macros: list[Macro] = Field([], max_length=limits.MACROS)
    counters: list[Counter] = Field([], max_length=limits.COUNTERS)
    seated: str = ""  # the action that sat it at its table: a user's latest is the active one
    visiting: int | None = None  # with no table: the one where its owner plays it as a guest
    away: bool = False  # out of the scene

    @property
    def present(self) -> bool:
        """Whether fights and requests take it in by default."""
        return not self.away

    @property
    def icon(self) -> str:
        """The portrait for a roll's card. An uploaded one is left out, since every message would have to upload it."""
        return "" if self.portrait.startswith(SCHEME) else self.portrait

    def notes_kept_from_gm(self, table: Table) -> int:
        """Return how many secret notes, from the first, were written before that table's present GM."""
        return self.earlier_notes if self.notes_gm == table.gm_since else len(self.secret_notes)

    def share_notes(self, table: Table, but_first: int = 0) -> None:
        """Let that table's present GM read the secret notes, all but the first few."""
        self.notes_gm, self.earlier_notes = table.gm_since, but_first

    def as_gm_reads(self, table: Table) -> Self:
        """Return a copy without the secret notes that were written before that table's present GM."""
        return self.model_copy(update={"secret_notes": self.secret_notes[self.notes_kept_from_gm(table) :]})

    def require_within_play(self) -> None:
        """Raises `InvalidField` for what no command would have let it hold. Only an import is asked this.

        The model cannot refuse these things, since a sheet that was stored with them must still open.
        """
        require_unique("macros", (macro.name.casefold() for macro in self.macros))
        require_unique("counters", (counter.name.casefold() for counter in self.counters))

    def counter(self, name: str) -> Counter | None:
        """Return the counter of that name in either language, whatever its case and accents."""
        found = exactly(name, [Named(each, each.label) for each in self.counters])
        return found.value if found else None

    def add_counter(self, counter: Counter) -> Counter:
        if len(self.counters) >= limits.COUNTERS:
            raise refuse("counter-full", most=limits.COUNTERS)
        self.counters.append(counter)
        return counter

    def card(self, title: Text, *lines: Text, tone: Tone = Tone.PLAIN) -> Card:
        """Make a card with this character as its author."""
        return Card(title, list(lines), tone=tone, author=self.name, portrait=self.icon)


def clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    require_short(T("field-name"), name, limits.NAME)
    return name
