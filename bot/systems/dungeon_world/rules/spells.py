"""Which spells a character can prepare or has yet to pick, and what those that are kept up cost."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.core import limits
from bot.core.ui import Named, Text, exactly, refuse
from bot.systems.dungeon_world.content.effects import CheaperSpell, ExtraSpell, IgnoreUpkeep, SpellList
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.model.magic import BOOK, GIFT, Kept
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character

PREFIX = "spell-"

FIRST_SPELLS = 3  # in a new spellbook


def check_of(key: str) -> str:
    """Returns the key by which `/roll` and menus name a listed spell. A written one goes by its id."""
    return f"{PREFIX}{key}"


@dataclass(frozen=True)
class Castable:
    """A spell that a character has, whether it is listed or written by hand."""

    key: str
    label: Text
    cost: int
    prepared: bool


def castable(sheet: Character) -> list[Castable]:
    found = [Castable(str(each.id), each.name, each.spell_level or 0, each.prepared) for each in sheet.spells]
    for spell in sheet.listed_spells:
        found.append(Castable(check_of(spell.entry.key), spell.entry.label, spell.cost, spell.prepared))
    return found


def listed(sheet: Character, check: str) -> SpellEntry | None:
    """Returns the character's listed spell that a key from `check_of` names, if any."""
    if not check.startswith(PREFIX):
        return None
    return next((spell.entry for spell in sheet.listed_spells if check_of(spell.entry.key) == check), None)


def spell_levels(spells: Iterable[Castable]) -> int:
    return sum(spell.cost for spell in spells)


def allowance(sheet: Character) -> int:
    """Returns the most that the levels of the prepared spells may add up to."""
    return sheet.caster_level + 1


def overprepared(sheet: Character) -> bool:
    return spell_levels(each for each in castable(sheet) if each.prepared) > allowance(sheet)


def preparable(sheet: Character) -> list[Castable]:
    """Lists the spells, cantrips apart, that can be prepared. A spellbook's may be one level above the caster's."""
    has_book = any(not held.effect.granted for held in sheet.effects(SpellList))
    found = []
    for spell in castable(sheet):
        highest = sheet.caster_level
        if has_book and spell.key.startswith(PREFIX):
            highest = allowance(sheet)
        if 0 < spell.cost <= highest:
            found.append(spell)
    return found


def prepare(sheet: Character, chosen: Iterable[str]) -> None:
    """Makes those spells the prepared ones, and gives back any cantrip that was lost."""
    keys = list(chosen)
    sheet.magic.prepared = [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
    sheet.magic.lost = []
    for spell in sheet.spells:
        spell.prepared = not spell.spell_level or str(spell.id) in keys


def lose(sheet: Character, spell: Castable) -> None:
    """Takes a spell away until the character next prepares spells."""
    if spell.key.startswith(PREFIX):
        sheet.magic.lost.append(spell.key.removeprefix(PREFIX))
    for written in sheet.spells:
        if str(written.id) == spell.key:
            written.prepared = False


def fit(sheet: Character, spell: CustomMove) -> None:
    """Leaves a newly written spell prepared only if there is room for it. It refuses one spell too many."""
    if sum(bool(each.spell_level) for each in sheet.spells) > limits.MENU:
        raise refuse("dw-too-many-spells", most=limits.MENU)
    if spell.spell_level and (spell.spell_level > sheet.caster_level or overprepared(sheet)):
        spell.prepared = False


def own_lists(sheet: Character) -> list[str]:
    return [held.effect.of for held in sheet.effects(SpellList)]


def own_list_first(sheet: Character | None, entries: Iterable[SpellEntry]) -> list[Named[SpellEntry]]:
    """Names the spells, those of the character's own class first, since two classes may share a name."""
    lists = own_lists(sheet) if sheet else []
    return [Named(entry, entry.label) for entry in sorted(entries, key=lambda entry: entry.of not in lists)]


def namesake(sheet: Character, written: CustomMove) -> SpellEntry | None:
    """Returns the listed spell that has a written spell's name, if any."""
    found = exactly(written.name, own_list_first(sheet, sheet.catalogue(SpellEntry).fitting(written.name)))
    return found.value if found else None


def upkeep(sheet: Character) -> list[tuple[Text, int]]:
    """Lists the −1 to casting of each spell that is kept up, and what the character's moves cancel of them."""
    terms: list[tuple[Text, int]] = [(each.entry.label, -1) for each in sheet.magic.kept if each.entry.upkeep]
    left = len(terms)
    for held in sheet.effects(IgnoreUpkeep):
        ignored = min(left, held.effect.value)
        left -= ignored
        if ignored:
            terms.append((held.label, ignored))
    return terms


def spendable(sheet: Character) -> list[Kept]:
    """Lists the ongoing spells that have a level, and so can be ended for a bonus."""
    return [each for each in sheet.magic.kept if each.entry.ongoing and each.entry.level]


def augmenting(sheet: Character) -> list[Kept]:
    """Lists the spells that the character may end to add their level to damage."""
    if sheet.magic.kept and sheet.following("spell_into_damage"):
        return spendable(sheet)
    return []


@dataclass(frozen=True)
class SpellPick:
    """A choice of spells that a character is owed."""

    source: str
    label: Text
    among: list[SpellEntry]
    count: int = 1
    cheapens: bool = False  # it lowers the level of the spell picked, in place of teaching it

    def take(self, sheet: Character, entry: SpellEntry) -> None:
        if self.cheapens:
            sheet.magic.cheaper[self.source] = entry.key
        else:
            sheet.learn_spell(entry, self.source)


def _unknown(sheet: Character, entries: Iterable[SpellEntry]) -> list[SpellEntry]:
    """Keeps the spells that are on some class's list and have no namesake on the sheet."""
    had = [spell.entry for spell in sheet.listed_spells]
    had += filter(None, (namesake(sheet, written) for written in sheet.spells))
    names = {entry.name for entry in had}
    return [entry for entry in entries if entry.of and entry.name not in names]


def _for_the_book(sheet: Character, entries: Iterable[SpellEntry]) -> list[SpellPick]:
    """Returns the next pick that the spellbook is owed, if any. Written spells count among those that it has."""
    had = sum(each.source == BOOK for each in sheet.magic.known) + sum(bool(each.spell_level) for each in sheet.spells)
    rules, gained_at = sheet.following("spell_each_level"), max(1, had - FIRST_SPELLS + 2)
    if not rules or gained_at > sheet.caster_level:
        return []
    lists = own_lists(sheet)
    among = [entry for entry in _unknown(sheet, entries) if entry.of in lists and entry.level <= gained_at]
    return [SpellPick(BOOK, rules[0].label, among, min(len(among), max(1, FIRST_SPELLS - had)))]


def _extra(sheet: Character, entries: Iterable[SpellEntry]) -> list[SpellPick]:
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
            entries = {entry.key: entry for entry in sheet.catalogue(SpellEntry) if entry.of in own_lists(sheet)}
            entries |= {entry.key: entry for entry in sheet.known_spells}
            among = [entry for entry in entries.values() if entry.level]
            among = [entry for entry in among if entry.key not in sheet.magic.cheaper.values()]
            found.append(SpellPick(held.key, held.label, among, cheapens=True))
    return found


def owed_picks(sheet: Character) -> list[SpellPick]:
    """Lists the picks that the character has yet to make. They are worked out from the sheet, so none is lost."""
    entries = sheet.catalogue(SpellEntry)
    return [pick for pick in (*_for_the_book(sheet, entries), *_extra(sheet, entries), *_cheaper(sheet)) if pick.among]


def source_for(sheet: Character, entry: SpellEntry) -> str:
    """Returns the source of the pick that learning this spell would use up, or GIFT if there is none."""
    picks = [*_for_the_book(sheet, [entry]), *_extra(sheet, [entry])]
    return next((pick.source for pick in picks if pick.among), GIFT)
