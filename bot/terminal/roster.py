"""The players and tables of a terminal game. An id comes from the name alone, so sheets outlive this list."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self, TypeAlias

from pydantic import BaseModel, ValidationError

from bot.core import limits
from bot.core.ui import Named, T, Text, exactly, refuse
from bot.words import fold

Kind: TypeAlias = Literal["player", "table"]
FIRST = 1  # the id of the player and of the table that a new game starts with


def _id_of(name: str) -> int:
    return int.from_bytes(hashlib.sha256((fold(name) or name).encode()).digest()[:7], "big")


class Roster(BaseModel):
    """Remembers the names of players and tables, in a file beside the database."""

    names: dict[Kind, list[str]] = {}
    player: int = FIRST  # where the last game at the keyboard left off
    table: int = FIRST

    @classmethod
    def load(cls, path: Path) -> Self:
        with suppress(OSError, ValidationError):
            return cls.model_validate_json(path.read_bytes())
        return cls()

    def save(self, path: Path) -> None:
        with suppress(OSError):  # a convenience: the game itself is in the database
            path.write_text(self.model_dump_json(), encoding="utf-8")

    def known(self, kind: Kind) -> list[Named[int]]:
        return [Named(FIRST, T(f"play-first-{kind}")), *(Named(_id_of(n), n) for n in self.names.get(kind, ()))]

    def name(self, kind: Kind, number: int) -> Text:
        return next((each.label for each in self.known(kind) if each.value == number), "?")

    def enter(self, kind: Kind, typed: str) -> int:
        """Return the id of a name, and add the name to the list if it is new."""
        name = " ".join(typed.lstrip("@#").split())
        if not 0 < len(name) <= limits.NAME:
            raise refuse("play-bad-name", most=limits.NAME)
        if found := exactly(name, self.known(kind)):
            return found.value
        self.names.setdefault(kind, []).append(name)
        return _id_of(name)
