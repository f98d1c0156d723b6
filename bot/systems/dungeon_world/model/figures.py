"""The ids and bounded texts that a sheet's parts share."""

from collections.abc import Iterable
from typing import Annotated, Protocol

from pydantic import Field, StringConstraints

from bot.systems.dungeon_world.content.terms import MOST_HOLD

PROSE = 500
BOND = 200
MOST_BOONS = 2

Id = Annotated[int, Field(ge=0, le=10**9)]
Prose = Annotated[str, StringConstraints(max_length=PROSE)]
ByOutcome = Annotated[list[Annotated[int, Field(ge=0, le=MOST_HOLD)]], Field(min_length=3, max_length=3)]


class Numbered(Protocol):
    id: int


def next_id(things: Iterable[Numbered]) -> int:
    taken = {thing.id for thing in things}
    following = max(taken, default=0) + 1
    if following <= 10**9:
        return following
    return min(set(range(len(taken) + 1)) - taken)


ListedKey = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,40}-[a-z0-9_]{1,40}$")]  # a group, and one of it
