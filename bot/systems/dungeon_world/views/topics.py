"""What `/help` finds by name: the tags, and the moves and spells that its caller has been shown."""

from collections import Counter
from functools import partial

from bot import i18n
from bot.core.content import Catalogue, Catalogues
from bot.core.play import Topic
from bot.core.ui import Card, T, Text, italic, join
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import CLASSES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.views import spells


def topics(catalogue: Catalogues) -> list[Topic]:
    tags = [Topic(f"tag-{key}", labels.tag(key), partial(_tag_card, key)) for key in labels.ALL_TAGS]
    return [*catalogue(MoveEntry).derived(_moves), *catalogue(SpellEntry).derived(_spells), *tags]


def _moves(moves: Catalogue[MoveEntry]) -> list[Topic]:
    """Makes a topic of each move. Those that share a name are told apart by their class."""
    count, found = Counter(move.name.es for move in moves), []
    for move in moves:
        label: Text = move.label
        if count[move.name.es] > 1:
            owners = [rule.label for rule in CLASSES if move.key in rule.moves or move.key.startswith(f"{rule.key}_")]
            label = join([label, join(owners)], ": ")
        found.append(Topic(f"move-{move.key}", label, move.card))
    return found


def _spells(entries: Catalogue[SpellEntry]) -> list[Topic]:
    """Makes a topic of each spell. Those that share a name are told apart by their class."""
    count, found = Counter(entry.name for entry in entries), []
    for entry in entries:
        label: Text = entry.label
        if count[entry.name] > 1:
            label = join([label, labels.character_class(entry.of or "")], ": ")
        found.append(Topic(f"spell-{entry.key}", label, partial(_spell_card, entry)))
    return found


def _spell_card(entry: SpellEntry) -> Card:
    return Card(entry.label, spells.entry_lines(entry))


def _tag_card(key: str) -> Card:
    about = f"dw-tag-{key}.about"
    return Card(labels.tag(key), [italic(T("dw-a-tag")), T(about) if i18n.has(about) else ""])
