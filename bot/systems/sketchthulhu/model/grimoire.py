"""The spells that the Guardián has defined for a table."""

from bot.core.state import Document
from bot.systems.sketchthulhu.model.skills import Spell


class Grimoire(Document):
    """The spells that can be learned at this table. A sheet keeps its own copy of each one that it learns."""

    KIND = "sketchthulhu.grimoire"

    spells: list[Spell] = []
