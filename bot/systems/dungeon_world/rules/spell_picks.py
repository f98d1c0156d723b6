"""The spells that a character has yet to pick. They are worked out from the sheet, so none is ever lost."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.ui import Text
from bot.systems.dungeon_world.content.caster_effects import CheaperSpell, ExtraSpell
from bot.systems.dungeon_world.content.catalogue import SPELLS
from bot.systems.dungeon_world.content.effects import SpellEachLevel
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.model.magic import BOOK, GIFT
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules.spells import namesake, own_lists

FIRST_SPELLS = 3  # in a new spellbook


@dataclass(frozen=True)
class SpellPick:
    source: str
    label: Text
    among: list[SpellEntry]
    count: int = 1
    cheapens: bool = False  # in place of teaching it

    def take(self, sheet: Character, entry: SpellEntry) -> None:
        if self.cheapens:
            sheet.magic.cheaper[self.source] = entry.key
        else:
            sheet.magic.learn(entry, self.source)


def _unknown(sheet: Character, entries: Sequence[SpellEntry]) -> list[SpellEntry]:
    """Of the classes' lists, and with no namesake on the sheet."""
    had = [spell.entry for spell in sheet.listed_spells]
    had += filter(None, (namesake(sheet, written) for written in sheet.spells))
    names = {entry.name for entry in had}
    return [entry for entry in entries if entry.of and entry.name not in names]


def _for_the_book(sheet: Character, entries: Sequence[SpellEntry]) -> list[SpellPick]:
    """Those written by hand count among its spells."""
    found = []
    had = sum(each.source == BOOK for each in sheet.magic.known) + sum(bool(each.spell_level) for each in sheet.spells)
    for held in sheet.effects(SpellEachLevel)[:1]:
        gained_at = max(1, had - FIRST_SPELLS + 2)
        if gained_at <= sheet.caster_level:
            lists = own_lists(sheet)
            among = [entry for entry in _unknown(sheet, entries) if entry.of in lists and entry.level <= gained_at]
            found.append(SpellPick(BOOK, held.label, among, min(len(among), max(1, FIRST_SPELLS - had))))
    return found


def _extra(sheet: Character, entries: Sequence[SpellEntry]) -> list[SpellPick]:
    taken = {each.source for each in sheet.magic.known}
    found = []
    for held in sheet.effects(ExtraSpell):
        if held.key not in taken:
            among = [entry for entry in _unknown(sheet, entries) if held.effect.of in (None, entry.of)]
            found.append(SpellPick(held.key, held.label, among))
    return found


def _cheaper(sheet: Character) -> list[SpellPick]:
    found = []
    for held in sheet.effects(CheaperSpell):
        if held.key not in sheet.magic.cheaper:
            entries = {entry.key: entry for entry in SPELLS if entry.of in own_lists(sheet)}
            entries |= {each.key: each.entry for each in sheet.magic.known}
            among = [entry for entry in entries.values() if entry.level]
            among = [entry for entry in among if entry.key not in sheet.magic.cheaper.values()]
            found.append(SpellPick(held.key, held.label, among, cheapens=True))
    return found


def owed(sheet: Character) -> list[SpellPick]:
    entries = list(SPELLS)
    return [pick for pick in (*_for_the_book(sheet, entries), *_extra(sheet, entries), *_cheaper(sheet)) if pick.among]


def source_for(sheet: Character, entry: SpellEntry) -> str:
    """The pick that learning it would use up, or else GIFT. It need not be a shipped one."""
    picks = [*_for_the_book(sheet, [entry]), *_extra(sheet, [entry])]
    return next((pick.source for pick in picks if pick.among), GIFT)
