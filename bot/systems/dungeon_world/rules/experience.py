"""Marking and spending PX."""

from bot.core.ui import Markup, T, Text, change, join, spaced
from bot.systems.dungeon_world.model.sheet import MOST_XP, Character


def mark_xp(sheet: Character, points: int) -> Text:
    before, sheet.xp = sheet.xp, max(0, min(MOST_XP, sheet.xp + points))
    ready = T("dw-can-level") if points > 0 and sheet.xp >= sheet.level_cost else ""
    return join([spaced(Markup("⭐"), change(T("dw-xp"), before, sheet.xp)), ready], " · ")
