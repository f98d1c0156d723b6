"""The small things that a sheet holds lists of."""

from collections.abc import Iterable
from typing import Annotated, Protocol

from pydantic import Field, StringConstraints

FIGURE = 99
MOST_TAGS = 12
MOST_HOLD = 9
MOST_CHOICES = 8
TOP_SPELL = 9
PROSE = 500
BOND = 200
MOST_BOONS = 2

Id = Annotated[int, Field(ge=0, le=10**9)]
Amount = Annotated[int, Field(ge=0, le=FIGURE)]
Bonus = Annotated[int, Field(ge=-FIGURE, le=FIGURE)]
Prose = Annotated[str, StringConstraints(max_length=PROSE)]
ByOutcome = Annotated[list[Annotated[int, Field(ge=0, le=MOST_HOLD)]], Field(min_length=3, max_length=3)]


class Numbered(Protocol):
    id: int


def next_id(things: Iterable[Numbered]) -> int:
    taken = {thing.id for thing in things}
    following = max(taken, default=0) + 1
    return following if following <= 10**9 else min(set(range(len(taken) + 1)) - taken)
