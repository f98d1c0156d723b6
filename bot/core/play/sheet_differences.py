"""What differs between two states of a sheet, as anyone at its table could read it on the sheet's pages."""

import re
from collections import Counter

from bot.core.play.sheet_view import all_cards
from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.ui.text import Bilingual, Text, join, render
from bot.i18n import Language

_BAR = re.compile("[▰▱]+ ?")


def sheet_changes(ctx: Context, before: Sheet, after: Sheet) -> Text:
    """One line for each part of the sheet that differs, or "" if none does."""
    spanish = _changed_lines(ctx, before, after, "es")
    if not spanish:
        return ""
    return Bilingual(es="\n".join(spanish), en="\n".join(_changed_lines(ctx, before, after, "en")))


def _changed_lines(ctx: Context, before: Sheet, after: Sheet, language: Language) -> list[str]:
    old, new = _sections(ctx, before, language), _sections(ctx, after, language)
    lines = []
    for heading in {**old, **new}:
        was, now = Counter(old.get(heading, ())), Counter(new.get(heading, ()))
        lost, gained = "; ".join((was - now).elements()), "; ".join((now - was).elements())
        if lost and gained:
            lines.append(f"{heading}: {lost} → {gained}")
        elif gained:
            lines.append(f"{heading}: ＋ {gained}")
        elif lost:
            lines.append(f"{heading}: － {lost}")
    return lines


def _sections(ctx: Context, sheet: Sheet, language: Language) -> dict[str, list[str]]:
    """The lines under each title and each field's name."""
    sections: dict[str, list[str]] = {}
    for card in all_cards(ctx, sheet):
        parts: list[tuple[Text, Text]] = [(card.title, join([card.author, *card.lines, card.footer], "\n"))]
        parts += [(field.name, field.value) for field in card.fields]
        for heading, text in parts:
            lines = _BAR.sub("", render(text, language)).splitlines()
            sections.setdefault(render(heading, language), []).extend(lines)
    return sections
