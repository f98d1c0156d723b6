"""Names for ids. Where a field takes an id or a player's own words, the words are shown as they are."""

from collections.abc import Callable, Iterable
from typing import get_args

from bot.core import limits
from bot.core.content import Catalogues, Entry, shipped
from bot.core.state import Context
from bot.core.ui import Markup, Named, T, Text, Words, exactly, refuse, spaced
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.catalogue import move_running
from bot.systems.dungeon_world.content.classes import ClassEntry
from bot.systems.dungeon_world.content.effects import ProcedureName
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import STATS, HirelingCost

TAGS = terms.TAGS
FOE_TAGS = (
    *("horde", "group", "solitary", "tiny", "small", "large", "huge", "amorphous", "cautious", "construct", "devious"),
    *("divine", "hoarder", "intelligent", "organized", "planar", "stealthy", "terrifying"),
)
ALL_TAGS = (*TAGS, *FOE_TAGS)
COSTS: tuple[str, ...] = get_args(HirelingCost)
SUBCLASSES = tuple(rule.subclass for rule in TABLES.followers.values())


def stat(key: str) -> Text:
    return T(f"dw-stat-{key}")


def score(key: str) -> Text:
    return T(f"dw-score-{key}")


def debility(key: str) -> Text:
    return T(f"dw-debility-{key}")


def move(key: str, catalogue: Catalogues = shipped) -> Text:
    """Returns a listed move's name. Any other key is taken to be the name of a move written by hand."""
    entry = catalogue(MoveEntry).get(key)
    return entry.label if entry else key


def procedure(ctx: Context | None, name: ProcedureName) -> Words:
    """Returns the name of the table's move that runs that procedure or, failing that, of the shipped one."""
    entry = move_running(ctx.library.shown(MoveEntry), name) if ctx else None
    entry = entry or move_running(shipped(MoveEntry), name)
    return entry.label if entry else Words(name, name)


def tag(key: str) -> Text:
    return T(f"dw-tag-{key}") if key in ALL_TAGS else key


def character_class(key: str, catalogue: Catalogues = shipped) -> Text:
    entry = catalogue(ClassEntry).get(key)
    return entry.label if entry else TABLES.named_classes.get(key, key)


def class_named(typed: str, catalogue: Catalogues) -> str:
    """Returns the key of the class with that name or, if there is none, the typed words themselves."""
    keys = [*catalogue(ClassEntry).fitting(typed).entries, *TABLES.named_classes]
    return id_or_words(typed, keys, lambda key: character_class(key, catalogue))


def subclass(key: str, catalogue: Catalogues = shipped) -> Text:
    return T(f"dw-subclass-{key}") if key in SUBCLASSES else character_class(key, catalogue)


def hireling_cost(key: str) -> Text:
    return T(f"dw-cost-{key}") if key in COSTS else key


def race(key: str) -> Text:
    return T(f"dw-race-{key}") if key in TABLES.races else key


def race_or_class(key: str, catalogue: Catalogues) -> Text:
    """Names what an item requires. A class that is not in the catalogue may be hidden, so its key is not shown."""
    classes = catalogue(ClassEntry)
    if key in TABLES.races or any(option.id == key for each in classes for option in each.origins):
        return race(key)
    return classes.name_if_shown(key)


def alignment(key: str) -> Text:
    return T(f"dw-alignment-{key}") if key in TABLES.alignments else key


def scope(key: str, catalogue: Catalogues = shipped) -> Text:
    """Returns the name of something that a modifier applies to: a move, a stat, damage and so on."""
    if key in terms.SCOPES:
        return T(f"dw-scope-{key}")
    return stat(key) if key in STATS else move(key, catalogue)


def bullet(text: Text) -> Text:
    return spaced(Markup("▸"), text)


def named(keys: Iterable[str], label: Callable[[str], Text]) -> list[Named[str]]:
    return [Named(key, label(key)) for key in keys]


def read_name(typed: str) -> str:
    """Returns a typed name with its spaces tidied. It refuses an empty or overlong one."""
    name = " ".join(typed.split())
    if not 0 < len(name) <= limits.NAME:
        raise refuse("dw-bad-name", most=limits.NAME)
    return name


def entries(listed: Iterable[Entry]) -> list[Named[str]]:
    return [Named(entry.key, entry.label) for entry in listed]


def id_or_words(typed: str, keys: Iterable[str], label: Callable[[str], Text]) -> str:
    """Returns the key whose label was typed or, if there is none, the typed words themselves."""
    found = exactly(typed, named(keys, label))
    return found.value if found else typed
