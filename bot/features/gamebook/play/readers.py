"""Who reads which book at a table, and the readings that are put away until their readers come back."""

from hashlib import sha256

from bot.core import limits
from bot.core.play import close_parent
from bot.core.state import Context, Document, Packed, Policy, Sheet
from bot.core.ui import Refusal, T, mention, refuse
from bot.features.gamebook.play import battles, pages, turning
from bot.features.gamebook.play.progress import Membership, Visit
from bot.features.gamebook.play.reading import BookProgress
from bot.features.gamebook.play.shelf import Cover
from bot.store import documents
from bot.store.database import Connection


class KeptReading(Document):
    """A reading is kept here when it is left for another book. One with no owner belongs to the table's GM."""

    KIND = "gamebook.kept"
    LOAD_ON_CLICK = True
    POLICY = Policy.SECRET_STAYS

    reading: Packed


def own_reading(ctx: Context) -> BookProgress | None:
    return next((reading for reading in ctx.all(BookProgress) if reading.includes(ctx, ctx.user)), None)


def require_reader(ctx: Context, reading: BookProgress, *, alive: bool = True) -> None:
    """Refuse a click in private, or from anyone but the GM and those who read. `alive` asks for a living character."""
    if not ctx.is_gm:
        if not ctx.admits(ctx.user):
            raise ctx.not_a_member()
        turning.require_included(ctx, reading)
        if alive and reading.cover.game and reading.own_sheet(ctx) is None:
            raise Refusal(T("gamebook-join.needed"), pages.join_buttons(reading))
        if not ctx.is_member:
            raise pages.invitation(ctx, reading)
    if ctx.in_private:
        raise refuse("gamebook-in-public")
    _mark(ctx, reading)  # whoever plays in a reading that was open to the whole table joins it


def acting_sheet(ctx: Context, reading: BookProgress) -> Sheet:
    """Act as the caller's character or, for a GM with a lone reader, as that reader's."""
    readers = reading.living(ctx)
    sheet = reading.own_sheet(ctx)
    if sheet is None and len(readers) != 1:
        raise refuse("gamebook-a-player")
    sheet = sheet or readers[0]
    ctx.act_as(sheet)
    return sheet


def take_seat(ctx: Context) -> None:
    """Make the caller a member of a table with no GM, as a sheet would. Some books need no sheet."""
    if ctx.table.gm is None and not ctx.is_member and ctx.admits(ctx.user):
        ctx.set_role(ctx.user, "member")


def _mark(ctx: Context, reading: BookProgress) -> None:
    """Record that the caller reads this. Under a GM the whole table does, so nothing is recorded."""
    if ctx.table.gm is None and ctx.user not in reading.joined(ctx):
        _unmark(ctx)
        ctx.add(Membership(owner=ctx.user, reading=reading.id))


def _unmark(ctx: Context) -> None:
    for mark in ctx.all(Membership):
        if mark.owner == ctx.user or ctx.is_gm:
            ctx.remove(mark)


async def join(ctx: Context, connection: Connection, reading: BookProgress) -> None:
    """Move the caller to someone else's reading."""
    take_seat(ctx)
    ctx.require_member()
    if not reading.includes(ctx, ctx.user):
        await _leave(ctx, connection)
        ctx.tell(T("gamebook-together.joins", user=mention(ctx.user)))
        own = [sheet for sheet in ctx.all(Sheet) if sheet.owner == ctx.user]
        for checkpoint in filter(None, (reading.checkpoint, reading.start)):
            for sheet in own:  # a restart must not take back what they did before they joined
                checkpoint.sheets.pop(sheet.id, None)
        reading.keep_for_restart(own)
    _mark(ctx, reading)


async def open_reading(ctx: Context, connection: Connection, book: str, cover: Cover) -> BookProgress:
    """Leave the caller's reading, and go back to the one that they had of this book or else begin one."""
    await _leave(ctx, connection)
    if len(ctx.all(BookProgress)) >= limits.SEATS:
        raise refuse("gamebook-together.full", most=limits.SEATS)
    reading = BookProgress(book=book, cover=cover, visit=Visit(stamp=ctx.caller.action))
    _, kept = await _kept(ctx, connection, book, None if ctx.is_gm else ctx.user)
    if kept and isinstance(earlier := kept.reading.unpack(), BookProgress):
        ctx.remove(kept)
        if earlier.cover.game == cover.game:
            reading = earlier
    reading.whole_table = ctx.is_gm
    _mark(ctx, ctx.add(reading))
    return reading


async def _leave(ctx: Context, connection: Connection) -> None:
    """Keep the caller's place, and close their reading unless others go on with it. A GM closes every reading."""
    for reading in ctx.all(BookProgress) if ctx.is_gm else filter(None, [own_reading(ctx)]):
        others = {*reading.joined(ctx), *(sheet.owner for sheet in reading.party(ctx))} - {ctx.user}
        closes = ctx.is_gm or not others
        if closes:
            battles.leave_fight(ctx, reading)
            turning.close_vote(ctx, reading)
            close_parent(ctx, reading)
        place = reading.model_copy(deep=True)
        place.visit.fight, place.visit.lent = None, []
        for keeper in [None, *reading.joined(ctx)] if ctx.is_gm else [ctx.user]:
            key, kept = await _kept(ctx, connection, reading.book, keeper)
            if closes or kept is None:
                ctx.add(KeptReading(id=key, owner=keeper, reading=place.pack()))
        ctx.tell(T("gamebook-kept", place=reading.place()))
    _unmark(ctx)


async def _kept(ctx: Context, connection: Connection, book: str, keeper: int | None) -> tuple[str, KeptReading | None]:
    """Return the id under which someone's reading of a book is kept at this table, and that reading if there is one."""
    key = "k" + sha256(f"{ctx.table_id} {keeper} {book}".encode()).hexdigest()[:20]
    ctx.documents.include(await documents.by_id(connection, ctx.caller.server_id, [key]))
    return key, ctx.find(KeptReading, key)
