"""A sheet as pages with buttons."""

from collections.abc import Sequence

from bot.core.play.clicks import Who, handler
from bot.core.play.games import game_of
from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.ui.controls import Control
from bot.core.ui.forms import Answer
from bot.core.ui.layout import to_panels
from bot.core.ui.reply import Card, Mode, Reply
from bot.core.ui.text import Markup, T, Text, bold, join, spaced


def numbered_notes(notes: Sequence[str]) -> list[Text]:
    return [spaced(bold(Markup(f"{n}.")), note) for n, note in enumerate(notes, 1)]


def all_cards(ctx: Context, sheet: Sheet) -> list[Card]:
    """The game's pages, with the description, notes and macros that any sheet can have."""
    cards = game_of(sheet).pages(ctx, sheet)
    cards[0].lines.append(sheet.description)
    if sheet.notes:
        cards.append(sheet.card(T("sheet-notes"), *numbered_notes(sheet.notes)))
    if sheet.macros:
        cards.append(sheet.card(T("macros"), *(macro.line() for macro in sheet.macros)))
    return cards


def shown_cards(ctx: Context, sheet: Sheet) -> list[Card]:
    """On screen, the first page has the character as its title, and its own heading above that."""
    front, *others = all_cards(ctx, sheet)
    front.title, front.author = sheet.name, front.title
    return [front, *others]


def sheet_page(ctx: Context, sheet: Sheet, page: int = 0) -> Reply:
    here = ctx.is_here(sheet)
    language = ctx.table.language if here else ctx.caller.language
    pages = [panel for card in shown_cards(ctx, sheet) for panel in to_panels(card, language)]
    page %= len(pages)
    card = pages[page].as_card()
    controls: list[Control] = game_of(sheet).buttons(ctx, sheet) if here else []
    if len(pages) > 1:
        card.footer = join([card.footer, T("page", page=page + 1, pages=len(pages))], " · ")
        turns = (
            {"▶": (page + 1) % len(pages)}
            if len(pages) == 2
            else {"◀": (page - 1) % len(pages), "▶": (page + 1) % len(pages)}
        )
        for arrow, to in turns.items():
            label: Text = spaced(Markup(arrow), sheet.name if to == 0 else Markup(pages[to].title.replace("\\", "")))
            controls.append(turn_page.button(label, sheet, to))
    return Reply([card], controls, private=not here)


@handler("sheet.page", Sheet, Who.ANYONE, lasting=True)
def turn_page(ctx: Context, sheet: Sheet, answer: Answer) -> Reply:
    reply = sheet_page(ctx, sheet, int(answer.key))
    reply.mode = Mode.REPLACE
    return reply
