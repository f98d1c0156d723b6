"""How a move of the catalogue reads."""

from bot.core.ui import Markup, T, Text, bold, italic, join, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import TIERS


def heading(move: MoveEntry) -> Text:
    return spaced(move.label, *(join([Markup("+"), labels.stat(stat)], "") for stat in move.stats))


def with_class(move: MoveEntry) -> Text:
    """Tells apart two moves of one name."""
    starting = [key for key, rule in TABLES.classes.items() if move.key in rule.moves]
    owner = move.of_class or next(iter(starting), "")
    return join([move.label, labels.character_class(owner)], " · ")


def line(move: MoveEntry) -> Text:
    """For a list to pick from."""
    replaces = italic(T("dw-advance.replaces", move=MOVES.label(move.replaces))) if move.replaces else ""
    return spaced(join([bold(heading(move)), move.text], ": "), replaces)


def in_full(move: MoveEntry) -> list[Text]:
    terms: list[Text] = []
    if move.of_class:
        terms.append(T("dw-advance.from", of=labels.character_class(move.of_class), level=move.level))
    if move.requires:
        terms.append(T("dw-advance.requires", move=MOVES.label(move.requires)))
    if move.replaces:
        terms.append(T("dw-advance.replaces", move=MOVES.label(move.replaces)))
    lines: list[Text] = [italic(spaced(*terms)), move.text]
    for tier in TIERS:
        if move.result(tier).text:
            lines.append(spaced(bold(T(f"dw-range.{tier}")), move.result(tier).text))
    return lines
