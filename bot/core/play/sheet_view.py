"""Shows a sheet as pages with buttons, and says how the pages of two of its states differ."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.core.play.clicks import Who, handler
from bot.core.play.games import game_of
from bot.core.state import Context, Sheet
from bot.core.ui import (
    Answer,
    Bilingual,
    Card,
    Control,
    Field,
    Markup,
    Mode,
    Reply,
    T,
    Text,
    bold,
    join,
    render,
    spaced,
    to_panels,
)
from bot.i18n import Language

_BAR = re.compile("[▰▱]+ ?")
_BELOW = "+"


def numbered_notes(notes: Sequence[str]) -> list[Text]:
    return [spaced(bold(Markup(f"{n}.")), note) for n, note in enumerate(notes, 1)]


def all_cards(ctx: Context, sheet: Sheet) -> list[Card]:
    """Return the game's pages, with the description, counters, notes and macros that any sheet can have."""
    cards = game_of(sheet).pages(ctx, sheet)
    cards[0].lines.append(sheet.description)
    if sheet.counters:
        cards[0].fields.append(Field(T("counters"), join((each.line() for each in sheet.counters), "\n"), inline=False))
    if sheet.notes:
        cards.append(sheet.card(T("sheet-notes"), *numbered_notes(sheet.notes)))
    if sheet.macros:
        cards.append(sheet.card(T("macros"), *(macro.line() for macro in sheet.macros)))
    return cards


def shown_cards(ctx: Context, sheet: Sheet) -> list[Card]:
    """Return the pages for the screen, where the first has the character's name as its title."""
    front, *others = all_cards(ctx, sheet)
    front.title, front.author = sheet.name, front.title
    if not sheet.icon:
        front.picture = sheet.portrait
    return [front, *others]


def sheet_page(ctx: Context, sheet: Sheet, page: int = 0, *, stays: bool = False) -> Reply:
    """Show one page of a sheet, with its game's buttons and those that turn the page.

    If its message `stays` as it is, those post the other page below it.
    """
    here = ctx.is_here(sheet)
    language = ctx.table.language if here else ctx.caller.language
    pages = [panel for card in shown_cards(ctx, sheet) for panel in to_panels(card, language)]
    page %= len(pages)
    card = pages[page].as_card()
    controls: list[Control] = game_of(sheet).buttons(ctx, sheet) if here else []
    if len(pages) > 1:
        card.footer = join([card.footer, T("page", page=page + 1, pages=len(pages))], " · ")
        turns = {"▶": 1} if len(pages) == 2 else {"◀": -1, "▶": 1}
        for arrow, step in turns.items():
            to = (page + step) % len(pages)
            label: Text = spaced(Markup(arrow), sheet.name if to == 0 else Markup(pages[to].title.replace("\\", "")))
            controls.append(turn_page.button(label, sheet, f"{to}{_BELOW}" if stays else to))
    return Reply([card], controls, private=not here)


@handler("sheet.page", Sheet, Who.ANYONE, lasting=True)
def turn_page(ctx: Context, sheet: Sheet, answer: Answer) -> Reply:
    reply = sheet_page(ctx, sheet, int(answer.key.removesuffix(_BELOW)))
    if not answer.key.endswith(_BELOW):
        reply.mode = Mode.REPLACE
    return reply


def announce_sheet(ctx: Context, sheet: Sheet, title: Text) -> Reply:
    """Show what was told about a sheet that has just arrived, such as its dice, and the sheet in the same message."""
    news, page = ctx.told_card(title, sheet), sheet_page(ctx, sheet, stays=True)
    if page.private:  # a guest's
        return Reply([news], then=[sheet_page(ctx, sheet)])
    page.cards.insert(0, news)
    return page


def sheet_changes(ctx: Context, before: Sheet, after: Sheet) -> Text:
    """Return a line for each part of the sheet's pages that differs, or "" if none does."""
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
    """Return the lines of a sheet's pages, grouped by the title or the field that they are under."""
    sections: dict[str, list[str]] = {}
    for card in all_cards(ctx, sheet):
        parts: list[tuple[Text, Text]] = [(card.title, join([card.author, *card.lines, card.footer], "\n"))]
        parts += [(field.name, field.value) for field in card.fields]
        for heading, text in parts:
            lines = _BAR.sub("", render(text, language)).splitlines()
            sections.setdefault(render(heading, language), []).extend(lines)
    return sections
