"""The shipped entries, which say what needs no stored copy. A rule asks `sheet.catalogue` or `ctx.library` instead."""

from typing import TypeVar

from bot.core.content import Catalogue, Entry, shipped
from bot.systems.dungeon_world.content.classes import ClassEntry
from bot.systems.dungeon_world.content.effects import ProcedureName
from bot.systems.dungeon_world.content.entries import ItemEntry, MoveEntry
from bot.systems.dungeon_world.content.options import ModifierEntry, MoveOption
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.content.tables import TABLES

MOVES = shipped(MoveEntry)
ITEMS = shipped(ItemEntry)
SPELLS = shipped(SpellEntry)
CLASSES = shipped(ClassEntry)

_OPTIONS = [*(option for move in MOVES for option in move.every_option), *(item.use for item in ITEMS if item.use)]
_GIVERS: list[MoveEntry | SpellEntry | MoveOption] = [*MOVES, *SPELLS, *_OPTIONS]
# Sheets and questions store a shipped option or modifier by its key alone, and find it here.
OPTIONS = Catalogue(MoveOption, _OPTIONS)
MODIFIERS = Catalogue(ModifierEntry, [TABLES.priest_pain, *(each for giver in _GIVERS for each in giver.modifiers)])

E = TypeVar("E", bound=Entry)


def unless_shipped(entry: E, catalogue: Catalogue[E]) -> E | None:
    """Returns the copy to store beside an entry's key, or None for a shipped entry, so that it gets later fixes."""
    if catalogue.get(entry.key) == entry:
        return None
    return entry


def unless_followed(entry: E, shown: Catalogue[E]) -> E | None:
    """Returns the copy that a sheet keeps of a move or a spell that it learns.

    It keeps none of a shipped entry or of the table's version of one, and so follows whichever is in use.
    """
    if entry.key in shipped(shown.kind) and shown.get(entry.key) == entry:
        return None
    return entry


def move_running(moves: Catalogue[MoveEntry], procedure: ProcedureName) -> MoveEntry | None:
    """Returns the move that runs a procedure. With a character at hand, ask their repertoire instead."""
    return moves.derived(_first_running, procedure)


def _first_running(moves: Catalogue[MoveEntry], procedure: ProcedureName) -> MoveEntry | None:
    return next((move for move in moves if move.procedure == procedure), None)
