"""`/aquelarre`: healing, the end of a chapter, RR and IRR, and the reader's bookmark."""

from bot.core.play import Combat, affect, already_asked, waiting_on
from bot.core.state import Context, seats
from bot.core.ui import Reply, T, notice, refuse, require_short
from bot.systems.aquelarre.model.sheet import SECTION, Character
from bot.systems.aquelarre.play.chapters import ChapterEnds, Purchases
from bot.systems.aquelarre.views import labels


def end_chapter(ctx: Context, experience: int, characters: str | None) -> Reply:
    """For the whole party if the GM asks; otherwise for the reader's own character."""
    ctx.require_narrator()
    if ctx.first(Combat):
        raise refuse("aq-chapter-in-fight")
    sheets = (
        seats.several(ctx, Character, characters) if characters or ctx.is_gm else [seats.acting(ctx, Character, None)]
    )
    for sheet in [each for each in sheets if characters or not each.dead] or sheets:
        sheet.require_alive()
        if open_one := already_asked(ctx, Purchases, sheet) or already_asked(ctx, ChapterEnds, sheet):
            raise waiting_on(open_one, T("aq-chapter-open", name=sheet.name))
        affect(ctx, sheet, ChapterEnds(experience=experience))
    return ctx.told_reply(T("aq-chapter-end"))


def bookmark(ctx: Context, section: str | None, chapter: int | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Character, character)
    section = " ".join((section or "").split())
    if not section and not chapter:
        return notice(labels.bookmark(sheet))
    require_short(T("opt-aquelarre-bookmark-section"), section, SECTION)
    ctx.tell(T("aq-bookmark.before", place=labels.bookmark(sheet)))
    sheet.section, sheet.chapter = section, chapter or sheet.chapter
    return Reply([ctx.told_card(labels.bookmark(sheet), sheet)])
