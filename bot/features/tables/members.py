"""`/table invite`, `remove` and `away`: who plays at the table, and who is in the scene."""

from bot.core import limits
from bot.core.play import ADMIT, Combat, Decision, Who, game_of, let_story_go_on, story_of
from bot.core.state import Context, Sheet, Table, sheet_lookup
from bot.core.ui import Answer, Mode, Reply, T, mention, refuse
from bot.engine.handlers import database_handler
from bot.features.by_post.post_requests import PostRequest
from bot.features.sheets import moving
from bot.features.tables import links
from bot.features.tables.table_setup import require_table
from bot.store import lookups
from bot.store.database import Connection


async def invite(ctx: Context, connection: Connection, player: int, *, is_bot: bool = False) -> Reply:
    """Make someone a member. If they have a guest's sheet here, it takes its seat."""
    require_table(ctx)
    if ctx.table.gm is not None:
        ctx.require_narrator()
    elif not ctx.moderates:  # with no GM, only someone whom a moderator removed needs an invitation
        raise refuse("table-in-charge" if ctx.role_of(player) == "removed" else "members-no-gm")
    if is_bot:
        raise refuse("members-bot")
    is_new = not ctx.has_member(player)
    if is_new:
        ctx.set_role(player, "member")
    ctx.tell(T("members-invited" if is_new else "members-invited.already", user=mention(player)))
    ctx.documents.include(await lookups.of_owner(connection, ctx.caller.server_id, player))
    waiting = [sheet for sheet in ctx.documents.unplaced(Sheet, player) if sheet.visiting == ctx.table_id]
    sheet = max(waiting, key=lambda each: each.seated, default=None)
    if sheet and len(ctx.all(Sheet)) >= limits.SEATS:
        ctx.tell(T("table-full", most=limits.SEATS))
    elif sheet:
        await moving.arrive(ctx, connection, sheet)
        ctx.tell(T("sheet-created", name=sheet.name), *game_of(sheet).summary(sheet))
    for other in waiting:
        other.visiting = None
    return Reply([ctx.told_card(T("members"))], notify=[player] if is_new else [], mode=Mode.SUPERSEDE)


@database_handler(ADMIT, Table, Who.ANYONE)
async def admit(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    return await invite(ctx, connection, int(answer.key))


def _require_may_remove(ctx: Context, player: int | None) -> None:
    if not (ctx.is_gm or ctx.moderates):
        raise refuse("members-who-removes")
    if ctx.runs_table(player or 0):
        ctx.require_may_name_gm()


async def remove(ctx: Context, connection: Connection, player: int | None, character: str | None) -> Reply:
    """Take a player off the table with all their sheets, or take off one character, which stays with its owner."""
    require_table(ctx)
    if player and not character:
        return await _remove_player(ctx, connection, player)
    if not character:
        raise refuse("members-remove-whom")
    sheet = sheet_lookup.look_up(ctx, Sheet, character)
    if player not in (None, sheet.owner):
        raise refuse("members-not-theirs", name=sheet.name, user=mention(player or 0))
    if sheet.owner != ctx.user:
        _require_may_remove(ctx, sheet.owner)
    await _retire(ctx, connection, sheet)
    ctx.tell(T("members-unseated", name=sheet.name, user=mention(sheet.owner or 0)))
    return Reply([ctx.told_card(T("sheet-leaves", name=sheet.name), sheet)])


async def _remove_player(ctx: Context, connection: Connection, player: int) -> Reply:
    if player == ctx.table.gm:
        raise refuse("members-remove-gm")
    if player != ctx.user:
        _require_may_remove(ctx, player)
    else:
        ctx.require_member()
    for sheet in ctx.documents.select(Sheet, table=ctx.table_id, owner=player):
        await _retire(ctx, connection, sheet)
        ctx.tell(T("members-unseated.with-player", name=sheet.name, user=mention(player)))
    for decision in ctx.all(Decision):
        if decision.owner == player and not decision.PERSONAL and ctx.find(Sheet, decision.sheet):
            decision.owner = None  # it is about someone who stays, so the narrator answers it
    if player == ctx.user:  # someone who leaves is barred from nothing
        ctx.drop_role(player)
    else:
        ctx.set_role(player, "removed")
    ctx.tell(T("members-removed", user=mention(player)))
    await links.drop_those_of(ctx, connection, player)
    return Reply([ctx.told_card(T("members"))])


async def _retire(ctx: Context, connection: Connection, sheet: Sheet) -> None:
    ctx.involve(sheet)
    await moving.leave(ctx, connection, sheet, T("sheet-leaves", name=sheet.name))


def away(ctx: Context, character: str | None) -> Reply:
    """Take a character out of the scene, or bring them back.

    With no GM, readers of one gamebook can take each other out, so that one who is absent does not hold up the page.
    """
    ctx.require_member()
    sheet, story = sheet_lookup.look_up(ctx, Sheet, character), story_of(ctx, ctx.user)
    if ctx.table.gm is None and story and story.includes(ctx, sheet.owner) and not (sheet.away or ctx.in_private):
        ctx.involve(sheet)
    else:
        ctx.act_as(sheet)
    sheet.away = not sheet.away
    key = "members-away" if sheet.away else "members-back"
    ctx.tell(T(f"{key}.about"))
    fight = ctx.first(Combat)
    if fight and sheet.away:
        ctx.tell(T("members-away.in-fight"))
        fight.left_scene = sorted({*fight.left_scene, sheet.id})
        fight.pass_turn(ctx, sheet)
    title = T(key, name=sheet.name)
    reply = fight.report(ctx, title, sheet) if fight else Reply([ctx.told_card(title, sheet)])
    for request in ctx.all(PostRequest):
        request.end_if_complete(ctx)
    let_story_go_on(ctx)
    return reply
