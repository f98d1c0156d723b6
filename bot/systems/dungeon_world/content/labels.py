"""Names for ids. Where a field takes an id or a player's own words, the words are shown as they are."""

from collections.abc import Callable, Iterable

from bot.core import limits
from bot.core.ui import Named, T, Text, exactly, refuse
from bot.systems.dungeon_world.content.tables import MOVES, TABLES
from bot.systems.dungeon_world.content.terms import STATS

TAGS = (
    *("hand", "close", "reach", "near", "far", "thrown", "precise", "two_handed", "reload", "messy", "forceful"),
    *("stun", "ignores_armor", "clumsy", "magical", "ammo", "ration", "supply", "slow", "dangerous", "applied"),
    "touch",
)
CLASSES = (*TABLES.classes, "monk")  # the Monje has a name and no rules
SUBCLASSES = tuple(rule.subclass for rule in TABLES.followers.values())


def stat(key: str) -> Text:
    return T(f"dw-stat-{key}")


def score(key: str) -> Text:
    return T(f"dw-score-{key}")


def debility(key: str) -> Text:
    return T(f"dw-debility-{key}")


def move(key: str) -> Text:
    return T(f"dw-move-{key}") if key in MOVES else key


def option(key: str) -> Text:
    return T(f"dw-option-{key}")


def variant(key: str) -> Text:
    return T(f"dw-variant-{key}")


def item(key: str) -> Text:
    return T(f"dw-item-{key}")


def tag(key: str) -> Text:
    return T(f"dw-tag-{key}") if key in TAGS else key


def character_class(key: str) -> Text:
    return T(f"dw-class-{key}") if key in CLASSES else key


def subclass(key: str) -> Text:
    return T(f"dw-subclass-{key}") if key in SUBCLASSES else key


def race(key: str) -> Text:
    return T(f"dw-race-{key}") if key in TABLES.races else key


def alignment(key: str) -> Text:
    return T(f"dw-alignment-{key}") if key in TABLES.alignments else key


def trait(key: str) -> Text:
    group, _, which = key.partition("-")
    named = {"move": move, "poison": item, "range": tag}.get(group)
    return named(which) if named else T(f"dw-trait-{group}.{which}")


def scope(key: str) -> Text:
    """What a modifier applies to."""
    if key in ("damage", "casting", "aided"):
        return T(f"dw-scope-{key}")
    return stat(key) if key in STATS else move(key)


def named(keys: Iterable[str], label: Callable[[str], Text]) -> list[Named[str]]:
    return [Named(key, label(key)) for key in keys]


def read_name(typed: str) -> str:
    if not 0 < len(name := " ".join(typed.split())) <= limits.NAME:
        raise refuse("dw-bad-name", most=limits.NAME)
    return name


def id_or_words(typed: str, keys: Iterable[str], label: Callable[[str], Text]) -> str:
    found = exactly(typed, named(keys, label))
    return found.value if found else typed
