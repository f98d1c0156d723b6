"""`/aquelarre chapter` and `bookmark`."""

from bot.core.play import Combat, affect, already_asked, waiting_on
from bot.core.state import Context, seats
from bot.core.ui import Reply, T, notice, refuse, require_short
from bot.systems.aquelarre.model.sheet import SECTION, Character
from bot.systems.aquelarre.play.chapters import ChapterEnds, Purchases
from bot.systems.aquelarre.views import labels


def end_chapter(ctx: Context, experience: int, characters: str | None) -> Reply:
    ctx.require_narrator()
    if ctx.first(Combat):
        raise refuse("aq-chapter-in-fight")
    for sheet in _finishing(ctx, characters):
        sheet.require_alive()
        open_one = already_asked(ctx, Purchases, sheet) or already_asked(ctx, ChapterEnds, sheet)
        if open_one:
            raise waiting_on(open_one, T("aq-chapter-open", name=sheet.name))
        affect(ctx, sheet, ChapterEnds(experience=experience))
    return ctx.told_reply(T("aq-chapter-end"))


def _finishing(ctx: Context, characters: str | None) -> list[Character]:
    """Those named; or else the whole party if the GM asks, and otherwise the reader's own character."""
    if characters:
        return seats.several(ctx, Character, characters)
    if not ctx.is_gm:
        return [seats.acting(ctx, Character, None)]
    party = seats.several(ctx, Character, None)
    living = [sheet for sheet in party if not sheet.dead]
    return living or party


def bookmark(ctx: Context, section: str | None, chapter: int | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Character, character)
    section = " ".join((section or "").split())
    if not section and not chapter:
        return notice(labels.bookmark(sheet))
    require_short(T("opt-aquelarre-bookmark-section"), section, SECTION)
    ctx.tell(T("aq-bookmark.before", place=labels.bookmark(sheet)))
    sheet.section = section
    sheet.chapter = chapter or sheet.chapter
    return Reply([ctx.told_card(labels.bookmark(sheet), sheet)])
