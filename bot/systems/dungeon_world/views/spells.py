"""How spells look: one entry, those that are kept up, and a caster's page."""

from collections.abc import Sequence
from itertools import groupby

from bot.core import limits
from bot.core.ui import Card, Field, Markup, MenuItem, T, Text, bold, italic, join, signed, spaced
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.model.magic import Kept
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules import spells


def level(n: int) -> Text:
    return T("dw-spells.level", n=n)


def figures(entry: SpellEntry) -> Text:
    parts = [level(entry.level)]
    if entry.school:
        parts.append(T(f"dw-school.{entry.school}"))
    if entry.ongoing:
        parts.append(T("dw-spells.ongoing"))
    if entry.upkeep:
        parts.append(T("dw-spells.upkeep"))
    return join(parts, " · ")


def entry_lines(entry: SpellEntry) -> list[Text]:
    return [italic(figures(entry)), entry.text]


def name_and_level(entry: SpellEntry) -> Text:
    return join([entry.label, level(entry.level)], " · ")


def menus(entries: Sequence[SpellEntry]) -> list[list[MenuItem]]:
    """Returns the spells as menu items in order of level, split into as many menus as they need."""
    items = [MenuItem(each.key, name_and_level(each), each.text) for each in sorted(entries, key=lambda it: it.level)]
    return [items[at : at + limits.MENU] for at in range(0, len(items), limits.MENU)]


def kept_name(kept: Kept) -> Text:
    return join([kept.entry.label, join(each.name for each in kept.on)], " → ")


def kept_line(kept: Kept) -> Text:
    parts = [kept_name(kept)]
    if kept.stored:
        parts.append(kept.stored.entry.label)
    if kept.hold:
        parts.append(T("dw-hold.count", n=kept.hold))
    if kept.entry.upkeep:
        parts.append(spaced(signed(-1), T("dw-scope-casting")))
    if kept.entry.blocks_casting:
        parts.append(T("dw-spells.blocks"))
    return spaced(Markup("✨"), join(parts, " · "))


def page(sheet: Character) -> Card:
    """Draws a caster's page. Written spells are only named, since their text is on the page of moves."""
    everything = spells.castable(sheet)
    used = spells.spell_levels(each for each in everything if each.prepared)
    card = sheet.card(T("dw-spells"), T("dw-spells.levels", n=used, most=spells.allowance(sheet)))
    card.lines += map(kept_line, sheet.magic.kept)
    for spell in sheet.listed_spells:
        if spell.prepared:
            card.fields.append(Field(spell.entry.label, join(entry_lines(spell.entry), "\n"), inline=False))
    written = [each.name for each in sheet.spells if each.prepared]
    if written:
        card.fields.append(Field(T("dw-spells.written"), join(written), inline=False))
    unprepared = sorted((each for each in everything if not each.prepared), key=lambda each: each.cost)
    by_level = groupby(unprepared, key=lambda each: each.cost)
    lines = [join([bold(level(n)), join(each.label for each in group)], ": ") for n, group in by_level]
    if lines:
        card.fields.append(Field(T("dw-spells.unprepared"), join(lines, "\n"), inline=False))
    return card
