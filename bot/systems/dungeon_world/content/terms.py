"""The game's fixed terms: its stats, its outcomes, and the bounds of its figures, texts and ids."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple, Protocol, TypeAlias, get_args

from pydantic import Field, StringConstraints

from bot.core.content import Name, Wording
from bot.core.ui import Codec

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
AttackKind: TypeAlias = Literal["melee", "ranged"]
DieSides: TypeAlias = Literal[4, 6, 8, 10, 12]

STATS: tuple[Stat, ...] = get_args(Stat)
TIERS: tuple[Tier, ...] = get_args(Tier)
SCOPES = ("damage", "casting", "aided", "armor")  # what a modifier may apply to, besides moves and stats
HOUSE_RULES = ("followers", "infiltration", "treatment", "chance", "falling")  # the last four are procedures
TAGS = (
    *("hand", "close", "reach", "near", "far", "thrown", "precise", "two_handed", "reload", "messy", "forceful"),
    *("stun", "ignores_armor", "clumsy", "magical", "ammo", "ration", "supply", "slow", "dangerous", "applied"),
    *("touch", "awkward", "worn"),
)

FIGURE = 99  # the largest value of most figures
MOST_HP = 999
MOST_TAGS = 12
MOST_HOLD = 9
MOST_CHOICES = 8
MOST_BOONS = 2
TOP_SPELL = 9
PROSE = 500  # characters in a text that a player writes
BOND = 200  # characters in a bond or a quest's aim

Amount = Annotated[int, Field(ge=0, le=FIGURE)]
Bonus = Annotated[int, Field(ge=-FIGURE, le=FIGURE)]
SpellLevel = Annotated[int, Field(ge=0, le=TOP_SPELL)]
Id = Annotated[int, Field(ge=0, le=10**9)]
Prose = Annotated[str, StringConstraints(max_length=PROSE)]
TagList = Annotated[tuple[Name, ...], Field(max_length=MOST_TAGS)]
Phrases = Annotated[tuple[Wording, ...], Field(max_length=MOST_TAGS)]
ByOutcome = Annotated[list[Annotated[int, Field(ge=0, le=MOST_HOLD)]], Field(min_length=3, max_length=3)]
ListedKey = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,40}-[a-z0-9_]{1,40}$")]  # `group-option`


def modifier_of(score: int) -> int:
    return sum(score >= step for step in (4, 6, 9, 13, 16, 18)) - 3


def tier_of(total: int) -> Tier:
    if total >= 10:
        return "strong"
    if total >= 7:
        return "weak"
    return "miss"


class Shown(NamedTuple):
    """Names the front or the steading that a menu or a form belongs to, and the version of it that was shown."""

    key: str
    version: str
    change: str | None = None  # for a form: the menu item that opened it


SHOWN = Codec(Shown)


class Numbered(Protocol):
    """Anything that has a numeric id within its list."""

    id: int


def next_id(things: Iterable[Numbered]) -> int:
    """Returns an id that none of the things has: one above the highest or, past the limit, the lowest free one."""
    taken = {thing.id for thing in things}
    following = max(taken, default=0) + 1
    if following <= 10**9:
        return following
    return min(set(range(len(taken) + 1)) - taken)
