"""`/aquelarre chapter`."""

from bot.core.play import Combat, affect, already_asked, waiting_on
from bot.core.state import Context, seats
from bot.core.ui import Reply, T, refuse
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play.chapters import ChapterEnds, Purchases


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
    return seats.party(ctx, Character) or seats.company(ctx, Character) or seats.several(ctx, Character, None)
