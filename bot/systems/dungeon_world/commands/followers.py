"""`/dw follower`."""

from typing import Literal, TypeAlias

from bot.core.state import Context, seats
from bot.core.ui import Reply, T
from bot.systems.dungeon_world.content.terms import FollowerClass, HirelingCost, Settlement
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.followers import handover, hirelings, roster
from bot.systems.dungeon_world.play.followers.card import view
from bot.systems.dungeon_world.play.inventory import Belongings

Verb: TypeAlias = Literal["add", "remove", "use", "edit"]


def add(ctx: Context, name: str, kind: FollowerClass, level: int, mentor: str | None) -> Reply:
    before = {member.ref for member in roster.everyone(ctx)}
    return _with_newcomer(ctx, before, roster.add(ctx, name, kind, level, mentor))


def hire(
    ctx: Context, name: str, skills: str, cost: HirelingCost, origin: Settlement, loyalty: int, employer: str | None
) -> Reply:
    before = {member.ref for member in roster.everyone(ctx)}
    return _with_newcomer(ctx, before, hirelings.hire(ctx, name, skills, cost, origin, loyalty, employer))


def _with_newcomer(ctx: Context, before: set[str], reply: Reply) -> Reply:
    reply.then = [view(ctx, member) for member in roster.everyone(ctx) if member.ref not in before]
    return reply


def show(ctx: Context, name: str | None) -> Reply:
    return view(ctx, roster.look_up(ctx, name)[0])


def _controlled(ctx: Context, name: str | None) -> Member:
    member = roster.look_up(ctx, name)[0]
    ctx.require_control(member.sheet)
    return member


def choose_mentor(ctx: Context, name: str, mentor: str | None) -> Reply:
    handover.set_mentor(ctx, _controlled(ctx, name), seats.look_up(ctx, Character, mentor) if mentor else None)
    return ctx.told_reply(T("dw-mentor"))


def item(ctx: Context, name: str, verb: Verb, thing: str, quantity: int) -> Reply:
    member = _controlled(ctx, name)
    belongings, thing = Belongings(ctx, member.sheet, member.follower), " ".join(thing.split())
    if verb == "add":
        return belongings.add(thing, quantity)
    if verb == "remove":
        return belongings.remove(thing, quantity)
    if verb == "use":
        return belongings.use(thing)
    return belongings.edit(thing)
