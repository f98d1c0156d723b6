"""Turns to a section, applies what it does on arrival, and restarts a chapter or the book."""

import re
from functools import partial

from bot.core.play import drop_questions, show, stale, waiting_on
from bot.core.state import Context, Sheet
from bot.core.ui import Card, Mode, Refusal, Reply, T, join, mention, refuse
from bot.features.gamebook.parsing.book import Section
from bot.features.gamebook.parsing.glossary import rules_of
from bot.features.gamebook.parsing.places import chapter_of, cited, key_of, number_of, read_place
from bot.features.gamebook.play import battles, pages, shelf
from bot.features.gamebook.play.changes import Restored
from bot.features.gamebook.play.options import met
from bot.features.gamebook.play.progress import TRAIL, Checkpoint, Progress, Visit
from bot.store.database import Connection
from bot.words import plain_signs


def turn_to(ctx: Context, progress: Progress, key: str, *, back: bool = False) -> Reply:
    """Have the engine read a section once the rule is over, and show it after the rule's reply.

    Rolls, fights and answers turn pages from synchronous rules, which cannot wait for the database themselves.
    """
    progress.visit.due = key
    ctx.continue_with(partial(_turn, progress, key, back))
    return Reply(mode=Mode.SUPERSEDE)


def turn_back(ctx: Context, progress: Progress) -> Reply:
    """Return to the previous section. What it did on arrival is not done again."""
    if len(progress.memory.trail) <= 1:
        raise stale(progress)
    battles.leave_fight(ctx, progress)
    return turn_to(ctx, progress, progress.memory.trail[-2], back=True)


async def _turn(progress: Progress, key: str, back: bool, ctx: Context, connection: Connection) -> Reply:
    found = await shelf.sections(ctx, connection, progress.book, [key])
    if key not in found:  # a refusal would take back the dice that led here
        close_vote(ctx, progress)
        return pages.missing_page(ctx, progress, key, book_here=await _book_is_here(ctx, connection, progress))
    if back:
        del progress.memory.trail[-2:]
    return arrive(ctx, progress, found[key], applied=back)


async def _book_is_here(ctx: Context, connection: Connection, progress: Progress) -> bool:
    """Whether the book can still be read. It may have been removed, or its campaign imported without it."""
    if progress.book == shelf.pasted_key(ctx):
        return True
    return bool(await shelf.sections(ctx, connection, progress.book, [shelf.PREFACE]))


def require_included(ctx: Context, progress: Progress) -> None:
    if not (ctx.is_gm or progress.includes(ctx, ctx.user)):
        raise pages.invitation(ctx, progress)


def require_open_reading(ctx: Context, progress: Progress | None = None) -> None:
    """Refuse unless the caller narrates, does so where the whole table sees it, and is in that reading."""
    ctx.require_narrator()
    if ctx.in_private:
        raise refuse("gamebook-in-public")
    if progress:
        require_included(ctx, progress)


def require_nothing_open(ctx: Context, progress: Progress) -> None:
    if fight := progress.fight(ctx):
        raise Refusal(T("gamebook-busy.fight"), [show.button(T("status-fight"), fight)])
    for question in progress.questions(ctx):
        raise waiting_on(question, T("gamebook-busy", name=ctx.get(Sheet, question.sheet).name))


def typed_place(progress: Progress, typed: str) -> tuple[int | None, int]:
    """Read a typed section as its chapter, if it has one, and its number. `-8` counts from the open section."""
    step = re.fullmatch(r"\s*([-+])\s*([0-9]{1,5})\s*", plain_signs(typed))
    if step and progress.section:
        return progress.chapter, int(number_of(progress.section.key)) + int(step[1] + step[2])
    place = read_place(typed)
    if place is None:
        raise refuse("gamebook-not-a-place", typed=typed[:100])
    return place


async def go(ctx: Context, connection: Connection, progress: Progress, chapter: int | None, number: int) -> Reply:
    """Turn to a section that someone typed. With no chapter, it is the open one's, or the only one of that number."""
    require_open_reading(ctx, progress)
    wanted = key_of(progress.chapter if chapter is None else chapter, number)
    keys = [wanted]
    if chapter is None:
        keys += [key_of(each, number) for each in progress.cover.chapters]
    found = await shelf.sections(ctx, connection, progress.book, keys)
    if wanted not in found and len(found) != 1:
        if not await _book_is_here(ctx, connection, progress):
            raise refuse("gamebook-missing.book", title=progress.cover.title)
        raise refuse("gamebook-missing.typed", place=cited(wanted))
    section = found.get(wanted) or next(iter(found.values()))
    ctx.tell(T("gamebook-went", user=mention(ctx.user), place=cited(section.key)))
    battles.leave_fight(ctx, progress)
    return arrive(ctx, progress, section)


def close_vote(ctx: Context, progress: Progress) -> None:
    if vote := progress.vote(ctx):
        ctx.remove(vote)


async def refresh(
    ctx: Context, connection: Connection, progress: Progress, cover: shelf.Cover, book: shelf.LoadedBook | None = None
) -> bool:
    """Replace the open section with the book's present one, and say whether it differs. Nothing is applied again."""
    if progress.section is None or cover.game != progress.cover.game:
        return False
    key, progress.cover = progress.section.key, cover
    section = (await shelf.sections(ctx, connection, progress.book, [key], book)).get(key)
    if section and section.battle:
        battles.settle_terms(cover.game, section.battle)
    if section is None or section == progress.section:
        return False
    close_vote(ctx, progress)
    visit = progress.visit
    visit.stamp, visit.agreed, visit.rolling, visit.left_out = ctx.caller.action, None, None, []
    _open(ctx, progress, section)
    return True


def _open(ctx: Context, progress: Progress, section: Section) -> None:
    """Take the reading's copy of a section, and settle which of its paragraphs the readers see."""
    progress.section = section
    if section.battle:
        battles.settle_terms(progress.cover.game, section.battle)
    if section.shown_if:
        shown = [place for place, needs in section.shown_if.items() if met(ctx, progress, needs)]
        progress.memory.paragraphs[section.key] = shown


def arrive(ctx: Context, progress: Progress, section: Section, *, applied: bool = False) -> Reply:
    """Make this the open section, apply its keywords, gains and losses unless they are `applied`, and show it."""
    close_vote(ctx, progress)
    on_the_way = ctx.take_told()
    readers = sorted(progress.living(ctx), key=lambda sheet: sheet.owner != ctx.user)
    _keep_checkpoint(progress, section, readers)
    progress.memory.trail = [*progress.memory.trail, section.key][-TRAIL:]
    progress.visit = Visit(stamp=ctx.caller.action)
    for sheet in readers:
        if progress.may_change(ctx, sheet):
            rules_of(sheet.GAME).mark_place(sheet, chapter_of(section.key), number_of(section.key))
    if not applied:
        keywords = dict.fromkeys(progress.memory.keywords, True) | section.keywords
        progress.memory.keywords = [word for word, kept in keywords.items() if kept]
        progress.bestow(ctx, readers, section.changes)
    _open(ctx, progress, section)
    if section.key not in progress.memory.visited:  # only now, so that a paragraph can ask if this is the first visit
        progress.memory.visited.append(section.key)
    progress.visit.held = bool(progress.questions(ctx)) or not (readers or progress.playable(ctx))
    changed = ctx.take_told()
    reply = pages.page(ctx, progress)
    if changed:
        reply.cards.insert(1, Card(lines=changed))
    if on_the_way:
        reply.cards.insert(0, Card(lines=on_the_way))
    reply.record = Card(join([progress.cover.title, cited(section.key)], " · "), [*on_the_way, *changed])
    if len(readers) > 1 and len(section.ways) > 1:
        reply.notify = [sheet.owner for sheet in readers if sheet.owner]
    return reply


def _keep_checkpoint(progress: Progress, section: Section, readers: list[Sheet]) -> None:
    """Take a checkpoint on entering another chapter, and keep the first one as the book's start."""
    if progress.checkpoint is None or chapter_of(progress.checkpoint.key) != chapter_of(section.key):
        progress.checkpoint = Checkpoint(key=section.key, memory=progress.memory.model_copy(deep=True))
    if progress.start is None:
        progress.start = progress.checkpoint.model_copy(deep=True)
    progress.keep_for_restart(readers)


def restart(ctx: Context, progress: Progress, *, whole_book: bool) -> Reply:
    """Put the memory and the sheets back as they were when the chapter or the book began, and turn there."""
    require_open_reading(ctx, progress)
    checkpoint = progress.start if whole_book else progress.checkpoint
    if checkpoint is None:
        raise refuse("gamebook-restart.not-begun")
    ctx.tell(T("gamebook-restart.book-again" if whole_book else "gamebook-restart", user=mention(ctx.user)))
    battles.leave_fight(ctx, progress)
    for key, saved in checkpoint.sheets.items():
        if sheet := ctx.find(Sheet, key):
            if progress.may_change(ctx, sheet):
                drop_questions(ctx, sheet.id)  # they belong to the play that is being taken back
            progress.affect(ctx, sheet, Restored(saved=saved))
    if absent := sum(ctx.find(Sheet, key) is None for key in checkpoint.sheets):
        ctx.tell(T("gamebook-restart-absent", n=absent))
    progress.checkpoint = checkpoint.model_copy(deep=True)
    progress.memory = checkpoint.memory.model_copy(deep=True)
    return turn_to(ctx, progress, checkpoint.key)
