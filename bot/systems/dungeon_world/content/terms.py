"""The game's fixed terms: its stats, its outcomes and the bounds of its figures."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field

GAME = "dungeon_world"
Stat: TypeAlias = Literal["str", "dex", "con", "int", "wis", "cha"]
Tier: TypeAlias = Literal["strong", "weak", "miss"]
State: TypeAlias = Literal["up", "dying", "stable", "doomed", "dead"]
Height: TypeAlias = Literal["low", "modest", "high", "great"]
FollowerClass: TypeAlias = Literal[
    "adept", "warrior", "minstrel", "protector", "tracker", "burglar", "priest", "beast", "brother"
]
HirelingCost: TypeAlias = Literal["victory", "money", "knowledge", "fame", "debauchery", "good"]
Settlement: TypeAlias = Literal["village", "town", "keep", "city"]
STATS: tuple[Stat, ...] = get_args(Stat)
TIERS: tuple[Tier, ...] = get_args(Tier)


def modifier_of(score: int) -> int:
    return sum(score >= step for step in (4, 6, 9, 13, 16, 18)) - 3


def tier_of(total: int) -> Tier:
    if total >= 10:
        return "strong"
    if total >= 7:
        return "weak"
    return "miss"


FIGURE = 99
MOST_TAGS = 12
MOST_HOLD = 9
MOST_CHOICES = 8
Amount = Annotated[int, Field(ge=0, le=FIGURE)]
Bonus = Annotated[int, Field(ge=-FIGURE, le=FIGURE)]

Attack: TypeAlias = Literal["melee", "ranged"]

Die: TypeAlias = Literal[4, 6, 8, 10, 12]

MOST_HP = 999

TAGS = (
    *("hand", "close", "reach", "near", "far", "thrown", "precise", "two_handed", "reload", "messy", "forceful"),
    *("stun", "ignores_armor", "clumsy", "magical", "ammo", "ration", "supply", "slow", "dangerous", "applied"),
    *("touch", "awkward", "worn"),
)
