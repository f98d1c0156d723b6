"""The game's fixed terms: its stats, its outcomes and the steps between them."""

from typing import Literal, TypeAlias, get_args

GAME = "dungeon_world"
Stat: TypeAlias = Literal["str", "dex", "con", "int", "wis", "cha"]
Tier: TypeAlias = Literal["strong", "weak", "miss"]
State: TypeAlias = Literal["up", "dying", "stable", "doomed", "dead"]
Height: TypeAlias = Literal["low", "modest", "high", "great"]
FollowerClass: TypeAlias = Literal[
    "adept", "warrior", "minstrel", "protector", "tracker", "burglar", "priest", "beast", "brother"
]
STATS: tuple[Stat, ...] = get_args(Stat)
TIERS: tuple[Tier, ...] = get_args(Tier)


def modifier_of(score: int) -> int:
    return sum(score >= step for step in (4, 6, 9, 13, 16, 18)) - 3


def tier_of(total: int) -> Tier:
    return "strong" if total >= 10 else "weak" if total >= 7 else "miss"
