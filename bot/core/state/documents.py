"""Versioned models for everything that is stored."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, ClassVar

from pydantic import Field

from bot.core import limits
from bot.core.content import Json, Model
from bot.core.ui import T, refuse
from bot.served import SWITCHED_OFF, game_in, import_game

KINDS: dict[str, type["Stored"]] = {}


def is_known(kind: str) -> bool:
    """Whether `KINDS` has that kind. If its game is switched off, this imports the game, so that it can be read."""
    if game_in(kind) in SWITCHED_OFF:
        import_game(game_in(kind))
    return kind in KINDS


def require_served(name: str | None) -> None:
    """Refuse if a game, or the game of a kind of document, is switched off."""
    if name and game_in(name) in SWITCHED_OFF:
        raise refuse("game-off", game=T(f"game-{game_in(name)}"))


class Stored(Model):
    """A model that names its kind and version.

    To change its stored shape, append to `UPGRADES` a function from the last shape to the new one.
    """

    KIND: ClassVar[str]
    UPGRADES: ClassVar[tuple[Callable[[Json], Json], ...]] = ()
    PERSONAL_NAMES: ClassVar[tuple[str, ...]] = ()  # other than `name`, text fields that hold a character's name

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "KIND" in vars(cls) and KINDS.setdefault(cls.KIND, cls) is not cls:
            raise TypeError(f"two models have the kind {cls.KIND}")

    @classmethod
    def version(cls) -> int:
        return len(cls.UPGRADES) + 1

    @classmethod
    def upgraded(cls, data: Json, version: int) -> Json:
        if version > cls.version():
            raise ValueError(f"{cls.KIND} version {version} is newer than this program")
        for upgrade in cls.UPGRADES[version - 1 :]:
            data = upgrade(data)
        return data

    def pack(self) -> "Packed":
        return Packed(kind=self.KIND, version=self.version(), data=self.model_dump(mode="json"))


class Packed(Model):
    """A stored model of any kind, held inside another."""

    kind: str
    version: int
    data: Mapping[str, Any]

    def unpack(self) -> Stored:
        if not is_known(self.kind):
            raise KeyError(self.kind)
        kind = KINDS[self.kind]
        return kind.model_validate(kind.upgraded(dict(self.data), self.version))


class Policy(Enum):
    """Says who can read a kind of document, whether its changes are on record, and whether it is exported."""

    OPEN = auto()  # the whole table can read it, and `/table export` carries it
    OPEN_STAYS = auto()  # the same, but it is left out of the export
    SECRET = auto()  # the table cannot read it. The export carries it, so it must hold nothing that is kept from the GM
    SECRET_STAYS = auto()  # the same, but it is left out of the export
    OFF_RECORD = auto()  # it is no part of the story: no history lists it, and neither `/undo` nor the export takes it

    @property
    def hidden(self) -> bool:
        """Whether a change to it is kept out of the history that the whole table reads."""
        return self not in (Policy.OPEN, Policy.OPEN_STAYS)

    @property
    def on_record(self) -> bool:
        """Whether changing it is an action that `/history` lists and `/undo` reverts."""
        return self is not Policy.OFF_RECORD

    @property
    def travels(self) -> bool:
        """Whether `/table export` carries it."""
        return self in (Policy.OPEN, Policy.SECRET)


class Document(Stored):
    """One row of the database. Actions change it in place; the engine writes what differs."""

    POLICY: ClassVar[Policy] = Policy.OPEN
    LOAD_ON_CLICK: ClassVar[bool] = False  # loaded only by a click that names it, so that any number can pile up
    # Someone wrote it, and its owner may read it all: `/privacy export` opens it, and nobody else's erasure edits it.
    OWN_WORDS: ClassVar[bool] = False
    SECRET_FIELDS: ClassVar[tuple[str, ...]] = ()  # those that the table cannot read, in a document that it can
    HOLDS_A_ROLL: ClassVar[bool] = False  # it is a secret roll that waits to be revealed
    INVITES: ClassVar[bool] = False  # a guest may accept it, and becomes a member by doing so
    # How many of them play leaves at a table about one sheet, or about none. An import may bring no more.
    MOST_ALIKE: ClassVar[int] = limits.OPEN_QUESTIONS

    id: str = Field("", exclude=True)
    rev: str = Field("", exclude=True)  # the action that wrote it last
    owner: int | None = Field(None, exclude=True)
    table: int | None = Field(None, exclude=True)

    @property
    def shelved(self) -> bool:
        """Whether its row is left out of the table's documents, as `LOAD_ON_CLICK` says by default."""
        return self.LOAD_ON_CLICK

    @property
    def made(self) -> str:
        """The id of the action that added this document, if its own id was left to `Place.add`."""
        return self.id[:-2]

    @property
    def stamp(self) -> str:
        """What its buttons carry. One with another stamp is stale. A document that many click overrides this."""
        return self.rev
